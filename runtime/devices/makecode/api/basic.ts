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
  help: words("Runs some code again and again, for as long as the board is on."),
  params: [handler("body")],
  block: block(words("forever"), { ...EVENT, afterStart: true }),
  run: (board, body: Callback) => board.forever(body),
});

const pause = fn("basic.pause", {
  help: words("Waits, while other code gets a turn; 1000 milliseconds are one second."),
  params: [num("ms", 100)],
  block: block(words("pause {ms} ms")),
  givesTurn: true,
  *run(board: Board, ms: number): Task {
    yield board.pause(ms);
  },
});

export const basicApi: BoardApi = [
  fn("basic.showLeds", {
    help: words("Shows a picture that you paint, and waits a moment."),
    params: [leds(SIDE), maybe("interval")],
    block: block(words("show LEDs {leds}")),
    *run(board: Board, picture: string, ...interval: Optional): Task {
      yield* board.display.show(readPicture(board, picture), 0, givenOr(IMAGE_MS, interval));
    },
  }),
  fn("basic.showNumber", {
    help: words("Shows a number; one with several digits scrolls past."),
    params: [num("value"), maybe("interval")],
    block: block(words("show number {value}")),
    *run(board: Board, value: number, ...interval: Optional): Task {
      const ms = isNaN(value) ? SCROLL_MS : givenOr(SCROLL_MS, interval);
      yield* board.display.showText(numberText(value), ms);
    },
  }),
  fn("basic.showString", {
    help: words("Scrolls text across the display."),
    params: [text("text", "Hello!"), maybe("interval")],
    block: block(words("show text {text}")),
    *run(board: Board, shown: string | undefined, ...interval: Optional): Task {
      yield* board.display.showText(boardText(shown), givenOr(SCROLL_MS, interval));
    },
  }),
  fn("basic.clearScreen", {
    help: words("Turns all LEDs off."),
    block: block(words("clear the display")),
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
    help: words("Shows pictures that are painted side by side, one after another."),
    params: [leds(2 * SIDE), maybe("interval")],
    *run(board: Board, picture: string, ...interval: Optional): Task {
      yield* board.display.scroll(readPicture(board, picture), SIDE, givenOr(IMAGE_MS, interval));
    },
  }),
  fn("basic.plotLeds", {
    help: words("Shows a picture without waiting."),
    params: [leds(SIDE)],
    *run(board: Board, picture: string): Task {
      yield* board.display.plot(readPicture(board, picture), 0);
    },
  }),
];
