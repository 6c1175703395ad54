import { blocksIn, bool, enumeration, member, num, optional, param } from "../../../api/declare";
import type { Task } from "../../../kernel/task";
import { words } from "../../../words";
import { BarGraph } from "../bar-graph";
import type { Board } from "../board";
import { FULL, SIDE } from "../image";
import { led } from "./categories";
import { constant, fn, maybe, MORE, type BoardApi } from "./common";
import { keptImage } from "./images";

const block = blocksIn(led);
const place = [num("x", 0, [0, 4]), num("y", 0, [0, 4])];
const brightness = num("brightness", FULL, [0, FULL]);

const FADE_MS = 700;
const FADE_STEP_MS = 50;
const SHORTEST_FADE_MS = 20;

function toggle({ display }: Board, x: number, y: number): void {
  display.set(x, y, display.image.get(x, y) > 0 ? 0 : FULL);
}

function forEachLed(action: (x: number, y: number) => void): void {
  for (let i = 0; i < SIDE * SIDE; i++) action(i % SIDE, Math.floor(i / SIDE));
}

function* fade(board: Board, target: number, ms: number): Task {
  const { display, millis: start } = board;
  const from = display.brightness;
  while (ms >= SHORTEST_FADE_MS && board.millis - start < ms) {
    display.setBrightness(from + ((target - from) * (board.millis - start)) / ms);
    yield board.ticks(FADE_STEP_MS);
  }
  display.setBrightness(target);
}

export const ledApi: BoardApi = [
  fn("led.plot", {
    help: words(
      "Turns an LED on; x counts from the left and y from the top, from 0 to 4.",
      "Schaltet eine LED an; x zählt von links und y von oben, von 0 bis 4.",
    ),
    params: place,
    block: block("turn on x {x} y {y}", "schalte an x {x} y {y}"),
    run: (board, x: number, y: number) => board.display.set(x, y, FULL),
  }),
  fn("led.unplot", {
    help: words("Turns an LED off.", "Schaltet eine LED aus."),
    params: place,
    block: block("turn off x {x} y {y}", "schalte aus x {x} y {y}"),
    run: (board, x: number, y: number) => board.display.set(x, y, 0),
  }),
  fn("led.toggle", {
    help: words(
      "Turns an LED on if it is off, and off if it is on.",
      "Schaltet eine LED an, wenn sie aus ist, und sonst aus.",
    ),
    params: place,
    block: block("flip x {x} y {y}", "schalte um x {x} y {y}"),
    run: toggle,
  }),
  fn("led.point", {
    help: words("Whether an LED is on.", "Ob eine LED an ist."),
    params: place,
    returns: "boolean",
    block: block("x {x} y {y} is on", "x {x} y {y} ist an"),
    run: (board, x: number, y: number) => board.display.image.get(x, y) > 0,
  }),
  fn("led.plotBarGraph", {
    help: words(
      "Fills the display from the bottom: the larger the value, the higher.",
      "Füllt die Anzeige von unten: je größer der Wert, desto höher.",
    ),
    params: [num("value"), num("high", 255), optional(bool("print"))],
    block: block("bar graph of {value} up to {high}", "Säule für {value} bis {high}"),
    run: (board, value: number, high: number, ...print: [boolean?]) =>
      // MakeCode's compiler fills in false for an argument that is left out.
      board.state(BarGraph).plot(board, value, high, print.length > 0 && (print[0] ?? undefined)),
  }),
  constant("led.barGraphToConsole", {
    help: words(
      "Whether bar graphs also print their values.",
      "Ob Säulen ihre Werte auch ausgeben.",
    ),
    type: "boolean",
    get: (board) => board.state(BarGraph).prints,
    set: (board, prints: boolean) => (board.state(BarGraph).prints = prints),
  }),
  fn("led.plotBrightness", {
    help: words(
      "Lights an LED, from 0 (dark) to 255 (brightest).",
      "Lässt eine LED leuchten, von 0 (dunkel) bis 255 (ganz hell).",
    ),
    params: [...place, brightness],
    block: block(
      "turn on x {x} y {y} brightness {brightness}",
      "schalte an x {x} y {y} Helligkeit {brightness}",
    ),
    run: (board, x: number, y: number, level: number) => board.display.setDimmed(x, y, level),
  }),
  fn("led.pointBrightness", {
    help: words("How bright an LED is, from 0 to 255.", "Wie hell eine LED ist, von 0 bis 255."),
    params: place,
    returns: "number",
    block: block("brightness of x {x} y {y}", "Helligkeit von x {x} y {y}", MORE),
    run: (board, x: number, y: number) => board.display.levelAt(x, y),
  }),
  fn("led.setBrightness", {
    help: words(
      "Dims the whole display, from 0 (dark) to 255 (brightest).",
      "Dimmt die ganze Anzeige, von 0 (dunkel) bis 255 (ganz hell).",
    ),
    params: [brightness],
    block: block(
      "set display brightness to {brightness}",
      "setze Helligkeit der Anzeige auf {brightness}",
      MORE,
    ),
    run: (board, level: number) => board.display.setBrightness(level),
  }),
  fn("led.brightness", {
    help: words("How bright the whole display is.", "Wie hell die ganze Anzeige ist."),
    returns: "number",
    block: block("display brightness", "Helligkeit der Anzeige", MORE),
    run: (board) => board.display.brightness,
  }),
  fn("led.stopAnimation", {
    help: words(
      "Stops any text or picture that is scrolling.",
      "Stoppt Text und Bilder, die gerade durchlaufen.",
    ),
    block: block("stop scrolling", "stoppe das Durchlaufen", MORE),
    run: (board) => board.display.stop(),
  }),
  fn("led.enable", {
    help: words(
      "Switches the whole display on or off.",
      "Schaltet die ganze Anzeige ein oder aus.",
    ),
    params: [bool("on", false)],
    block: block("display on {on}", "Anzeige an {on}", MORE),
    run: (board, on: boolean) => board.display.animator.enable(Boolean(on)),
  }),
  enumeration(
    "DisplayMode",
    words("Whether LEDs can be dimmed one by one.", "Ob sich LEDs einzeln dimmen lassen."),
    [
      member("BlackAndWhite", 0, "on or off", "an oder aus"),
      member("Greyscale", 1, "shades", "Abstufungen"),
      member("BackAndWhite", 0, "on or off (old spelling)", "an oder aus (alte Schreibweise)"),
    ],
  ),
  fn("led.setDisplayMode", {
    help: words(
      "Chooses whether LEDs can be dimmed one by one.",
      "Wählt, ob sich LEDs einzeln dimmen lassen.",
    ),
    params: [param("mode", "DisplayMode")],
    block: block("set display mode to {mode}", "setze Anzeigeart auf {mode}", MORE),
    run: (board, mode: number) => board.display.setMode(mode & 0xff),
  }),
  fn("led.displayMode", {
    help: words(
      "Whether LEDs can be dimmed one by one just now.",
      "Ob sich LEDs gerade einzeln dimmen lassen.",
    ),
    returns: "DisplayMode",
    run: (board) => board.display.mode,
  }),
  fn("led.screenshot", {
    help: words("A copy of what the display shows.", "Eine Kopie dessen, was die Anzeige zeigt."),
    returns: "Image",
    run: (board) => keptImage(board, board.display.screenshot()),
  }),
  fn("led.plotAll", {
    help: words("Turns all LEDs on.", "Schaltet alle LEDs an."),
    run: (board) => forEachLed((x, y) => board.display.set(x, y, FULL)),
  }),
  fn("led.toggleAll", {
    help: words("Flips every LED.", "Schaltet jede LED um."),
    run: (board) => forEachLed((x, y) => toggle(board, x, y)),
  }),
  fn("led.fadeIn", {
    help: words("Slowly makes the display bright.", "Macht die Anzeige langsam hell."),
    params: [maybe("ms")],
    *run(board: Board, ms: number = FADE_MS): Task {
      yield* fade(board, FULL, ms);
    },
  }),
  fn("led.fadeOut", {
    help: words("Slowly makes the display dark.", "Macht die Anzeige langsam dunkel."),
    params: [maybe("ms")],
    *run(board: Board, ms: number = FADE_MS): Task {
      yield* fade(board, 0, ms);
    },
  }),
];
