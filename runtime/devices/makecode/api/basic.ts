import { blocksIn, handler, num, text } from "../../../api/declare";
import type { Callback, Task } from "../../../kernel/task";
import { boardText } from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import { SIDE } from "../image";
import { numberText } from "../number-text";
import { basic } from "./categories";
import { alsoNamed, EVENT, fn, givenOr, maybe, type BoardApi, type Optional } from "./common";
import { IMAGE_MS, leds, readPicture } from "./images";
import { lengthOfPause } from "./timers";

const block = blocksIn(basic);

const SCROLL_MS = 150;

const forever = fn("basic.forever", {
  help: words(
    "Runs some code again and again, for as long as the board is on.",
    "Führt Code immer wieder aus, solange die Platine an ist.",
  ),
  params: [handler("body")],
  block: block("forever", "dauerhaft", { ...EVENT, afterStart: true }),
  run: (board, body: Callback) => board.forever(body),
});

const pause = fn("basic.pause", {
  help: words(
    "Waits, while other code gets a turn; 1000 milliseconds are one second.",
    "Wartet, und anderer Code kommt dran; 1000 Millisekunden sind eine Sekunde.",
  ),
  params: [num("ms", 100)],
  block: block("pause {ms} ms", "warte {ms} ms"),
  givesTurn: true,
  *run(board: Board, ms: number): Task {
    yield board.pause(ms);
  },
});

export const basicApi: BoardApi = [
  fn("basic.showLeds", {
    help: words(
      "Shows a picture that you paint, and waits a moment.",
      "Zeigt ein Bild, das du malst, und wartet kurz.",
    ),
    params: [leds(SIDE), maybe("interval")],
    block: block("show LEDs {leds}", "zeige LEDs {leds}"),
    *run(board: Board, picture: string, ...interval: Optional): Task {
      yield* board.display.show(readPicture(board, picture), 0, givenOr(IMAGE_MS, interval));
    },
  }),
  fn("basic.showNumber", {
    help: words(
      "Shows a number; one with several digits scrolls past.",
      "Zeigt eine Zahl; eine mit mehreren Ziffern läuft durch.",
    ),
    params: [num("value"), maybe("interval")],
    block: block("show number {value}", "zeige Zahl {value}"),
    *run(board: Board, value: number, ...interval: Optional): Task {
      const ms = isNaN(value) ? SCROLL_MS : givenOr(SCROLL_MS, interval);
      yield* board.display.showText(numberText(value), ms);
    },
  }),
  fn("basic.showString", {
    help: words("Scrolls text across the display.", "Lässt Text über die Anzeige laufen."),
    params: [text("text", "Hello!"), maybe("interval")],
    block: block("show text {text}", "zeige Text {text}"),
    *run(board: Board, shown: string | undefined, ...interval: Optional): Task {
      yield* board.display.showText(boardText(shown), givenOr(SCROLL_MS, interval));
    },
  }),
  fn("basic.clearScreen", {
    help: words("Turns all LEDs off.", "Schaltet alle LEDs aus."),
    block: block("clear the display", "lösche die Anzeige"),
    run: (board) => board.display.clear(),
  }),
  forever,
  pause,
  alsoNamed("forever", forever),
  alsoNamed("pause", {
    ...pause,
    *run(board: Board, ms: number): Task {
      yield board.pause(lengthOfPause(ms));
    },
  }),
  fn("basic.showAnimation", {
    help: words(
      "Shows pictures that are painted side by side, one after another.",
      "Zeigt nebeneinander gemalte Bilder nacheinander.",
    ),
    params: [leds(2 * SIDE), maybe("interval")],
    *run(board: Board, picture: string, ...interval: Optional): Task {
      yield* board.display.scroll(readPicture(board, picture), SIDE, givenOr(IMAGE_MS, interval));
    },
  }),
  fn("basic.plotLeds", {
    help: words("Shows a picture without waiting.", "Zeigt ein Bild, ohne zu warten."),
    params: [leds(SIDE)],
    *run(board: Board, picture: string): Task {
      yield* board.display.plot(readPicture(board, picture), 0);
    },
  }),
];
