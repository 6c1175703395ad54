import { SWITCH } from "../../../api/controls";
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
    help: words("Turns an LED on; x counts from the left and y from the top, from 0 to 4."),
    params: place,
    block: block(words("turn on x {x} y {y}")),
    run: (board, x: number, y: number) => board.display.set(x, y, FULL),
  }),
  fn("led.unplot", {
    help: words("Turns an LED off."),
    params: place,
    block: block(words("turn off x {x} y {y}")),
    run: (board, x: number, y: number) => board.display.set(x, y, 0),
  }),
  fn("led.toggle", {
    help: words("Turns an LED on if it is off, and off if it is on."),
    params: place,
    block: block(words("flip x {x} y {y}")),
    run: toggle,
  }),
  fn("led.point", {
    help: words("Whether an LED is on."),
    params: place,
    returns: "boolean",
    block: block(words("x {x} y {y} is on")),
    run: (board, x: number, y: number) => board.display.image.get(x, y) > 0,
  }),
  fn("led.plotBarGraph", {
    help: words("Fills the display from the bottom: the larger the value, the higher."),
    params: [num("value"), num("high", 255), optional(bool("print"))],
    block: block(words("bar graph of {value} up to {high}")),
    run: (board, value: number, high: number, ...print: [boolean?]) =>
      // MakeCode's compiler fills in false for an argument that is left out.
      board.state(BarGraph).plot(board, value, high, print.length > 0 && (print[0] ?? undefined)),
  }),
  constant("led.barGraphToConsole", {
    help: words("Whether bar graphs also print their values."),
    type: "boolean",
    get: (board) => board.state(BarGraph).prints,
    set: (board, prints: boolean) => (board.state(BarGraph).prints = prints),
  }),
  fn("led.plotBrightness", {
    help: words("Lights an LED, from 0 (dark) to 255 (brightest)."),
    params: [...place, brightness],
    block: block(words("turn on x {x} y {y} brightness {brightness}")),
    run: (board, x: number, y: number, level: number) => board.display.setDimmed(x, y, level),
  }),
  fn("led.pointBrightness", {
    help: words("How bright an LED is, from 0 to 255."),
    params: place,
    returns: "number",
    block: block(words("brightness of x {x} y {y}"), MORE),
    run: (board, x: number, y: number) => board.display.levelAt(x, y),
  }),
  fn("led.setBrightness", {
    help: words("Dims the whole display, from 0 (dark) to 255 (brightest)."),
    params: [brightness],
    block: block(words("set display brightness to {brightness}"), MORE),
    run: (board, level: number) => board.display.setBrightness(level),
  }),
  fn("led.brightness", {
    help: words("How bright the whole display is."),
    returns: "number",
    block: block(words("display brightness"), MORE),
    run: (board) => board.display.brightness,
  }),
  fn("led.stopAnimation", {
    help: words("Stops any text or picture that is scrolling."),
    block: block(words("stop scrolling"), MORE),
    run: (board) => board.display.stop(),
  }),
  fn("led.enable", {
    help: words("Switches the whole display on or off."),
    params: [{ ...bool("on", false), control: SWITCH }],
    block: block(words("display {on}"), MORE),
    run: (board, on: boolean) => board.display.animator.enable(Boolean(on)),
  }),
  enumeration("DisplayMode", words("Whether LEDs can be dimmed one by one."), [
    member("BlackAndWhite", 0, words("on or off")),
    member("Greyscale", 1, words("shades")),
    member("BackAndWhite", 0, words("on or off (old spelling)")),
  ]),
  fn("led.setDisplayMode", {
    help: words("Chooses whether LEDs can be dimmed one by one."),
    params: [param("mode", "DisplayMode")],
    block: block(words("set display mode to {mode}"), MORE),
    run: (board, mode: number) => board.display.setMode(mode & 0xff),
  }),
  fn("led.displayMode", {
    help: words("Whether LEDs can be dimmed one by one just now."),
    returns: "DisplayMode",
    run: (board) => board.display.mode,
  }),
  fn("led.screenshot", {
    help: words("A copy of what the display shows."),
    returns: "Image",
    run: (board) => keptImage(board, board.display.screenshot()),
  }),
  fn("led.plotAll", {
    help: words("Turns all LEDs on."),
    run: (board) => forEachLed((x, y) => board.display.set(x, y, FULL)),
  }),
  fn("led.toggleAll", {
    help: words("Flips every LED."),
    run: (board) => forEachLed((x, y) => toggle(board, x, y)),
  }),
  fn("led.fadeIn", {
    help: words("Slowly makes the display bright."),
    params: [maybe("ms")],
    *run(board: Board, ms: number = FADE_MS): Task {
      yield* fade(board, FULL, ms);
    },
  }),
  fn("led.fadeOut", {
    help: words("Slowly makes the display dark."),
    params: [maybe("ms")],
    *run(board: Board, ms: number = FADE_MS): Task {
      yield* fade(board, 0, ms);
    },
  }),
];
