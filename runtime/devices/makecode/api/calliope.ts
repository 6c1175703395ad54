// What a Calliope mini has that a micro:bit has not.
import type { Param } from "../../../api/declaration";
import { blocksIn, enumeration, handler, member, num, optional, param } from "../../../api/declare";
import type { Callback, Task } from "../../../kernel/task";
import { words } from "../../../words";
import type { Board } from "../board";
import { clamp } from "../clamp";
import { buttonEvents } from "../controls";
import { USUAL_BRIGHTNESS } from "../models";
import { basic, input, motors } from "./categories";
import { alsoNamed, constant, EVENT, fn, MORE, UNLISTED, type BoardApi } from "./common";
import { button, buttonsApi, onTouch, touchPin } from "./input";

const basicBlock = blocksIn(basic);
const inputBlock = blocksIn(input);
const motorBlock = blocksIn(motors);

const colour = (name: string, starter: string): Param => ({
  ...param(name, "number", starter),
  editor: "colour",
});
const event = param("event", "number", "ButtonEvent.Click");
const power = num("power", 100, [-100, 100]);

const BOTH_MOTORS = 2;
const BRAKE = 1;

const ONLY_BRAKE = words(
  "On a Calliope mini 3 the motors run on after “roll out” and “sleep”. To stop them, use “brake”.",
);

/** The bench has a mini 3, unless the program is for another. */
function isOlder(board: Board): boolean {
  const version = board.setup.program.board;
  return version === "mini-1" || version === "mini-2";
}

/** A mini 1 or 2 has one RGB LED, and takes no brightness. */
function lightAll(board: Board, colours: readonly number[], percent?: number): void {
  if (isOlder(board)) light(board, colours.slice(0, 1));
  else light(board, colours, percent);
}

/** A mini 3 dims each of red, green and blue in whole numbers, and keeps the result's last byte. */
function light(board: Board, colours: readonly number[], percent: number = USUAL_BRIGHTNESS): void {
  const dimmed = (rgb: number, shift: number): number =>
    ((Math.imul((rgb >> shift) & 0xff, percent) / 100) & 0xff) << shift;
  board.rgbLeds.forEach((_, i) => {
    const rgb = colours[i] ?? 0;
    board.rgbLeds[i] = dimmed(rgb, 16) | dimmed(rgb, 8) | dimmed(rgb, 0);
  });
  board.changed();
}

function drive(board: Board, motor: number, percent: number): void {
  const driven = motor === BOTH_MOTORS ? [0, 1] : [motor === 1 ? 1 : 0];
  board.motors[0] ??= 0;
  for (const each of driven) board.motors[each] = clamp(-100, 100, percent | 0);
  board.changed();
}

function driveForward(board: Board, motor: number, percent: number): void {
  drive(board, motor, Math.max(percent, 0));
}

function stop(board: Board): void {
  drive(board, board.motors.length > 1 ? BOTH_MOTORS : 0, 0);
}

const setColour = fn("basic.setLedColor", {
  help: words("Lights the RGB LED in a colour; on a Calliope mini 3, all three."),
  params: [optional(colour("colour", "0xff0000"))],
  block: basicBlock(words("set RGB LED to {colour}")),
  run: (board, rgb: number = 0xff0000) => lightAll(board, [rgb, rgb, rgb]),
});

const setColours = fn("basic.setLedColors", {
  help: words("Gives each RGB LED its own colour, at 20 % brightness unless you give another."),
  params: [
    colour("first", "0xff0000"),
    colour("second", "0x00ff00"),
    colour("third", "0x0000ff"),
    optional(num("brightness", USUAL_BRIGHTNESS, [0, 100])),
  ],
  block: basicBlock(words("set RGB LEDs to {first} {second} {third}")),
  run: (board, first: number, second: number, third: number, brightness?: number) =>
    lightAll(board, [first, second, third], brightness),
});

const motorCalls = [
  fn("motors.motorPower", {
    help: words("Runs the motor, from -100 (full back) to 100 (full ahead)."),
    params: [power],
    block: motorBlock(words("run motor at {power} %")),
    run: (board, percent: number) => drive(board, 0, percent),
  }),
  fn("motors.dualMotorPower", {
    help: words("Runs one of two motors, or both."),
    params: [param("motor", "Motor"), power],
    block: motorBlock(words("run motor {motor} at {power} %")),
    run: (board, motor: number, percent: number) =>
      (isOlder(board) ? driveForward : drive)(board, motor, percent),
  }),
  fn("motors.motorCommand", {
    help: words("Stops the motors; on a Calliope mini 3, only “brake” does."),
    params: [param("command", "MotorCommand", "MotorCommand.Break")],
    block: motorBlock(words("motor {command}")),
    run(board, command: number): void {
      if (command === BRAKE || isOlder(board)) stop(board);
      else board.warn("motor command", ONLY_BRAKE);
    },
  }),
];

const [motorPower, dualMotorPower, motorCommand] = motorCalls;

/** They do nothing on a mini 3, so a program with one is for an older board, and runs as on that. */
const olderBoardCalls = [
  alsoNamed("basic.setLedColorDal", {
    ...setColour,
    params: [colour("colour", "0xff0000")],
    run: (board, rgb: number) => light(board, [rgb]),
  }),
  alsoNamed("motors.motorPowerDal", motorPower),
  alsoNamed("motors.dualMotorPowerDal", {
    ...dualMotorPower,
    run: driveForward,
  }),
  alsoNamed("motors.motorCommandDal", { ...motorCommand, run: stop }),
];

export const calliopeOutputsApi: BoardApi = [
  setColour,
  setColours,
  alsoNamed("basic.setLedColorsCodal", setColours),
  fn("basic.turnRgbLedOff", {
    help: words("Turns the RGB LEDs off."),
    block: basicBlock(words("turn RGB LED off")),
    run: (board) => light(board, []),
  }),
  fn("basic.rgb", {
    help: words("Mixes a colour of red, green and blue, each from 0 to 255."),
    params: ["red", "green", "blue"].map((name) => num(name, 255, [0, 255])),
    returns: "number",
    block: basicBlock(words("red {red} green {green} blue {blue}"), MORE),
    run: (_, red: number, green: number, blue: number) =>
      ((red & 0xff) << 16) | ((green & 0xff) << 8) | (blue & 0xff),
  }),
  enumeration("Colors", words("Colours with names."), [
    member("Red", 0xff0000, words("red")),
    member("Orange", 0xffa500, words("orange")),
    member("Yellow", 0xffff00, words("yellow")),
    member("Green", 0x00ff00, words("green")),
    member("Blue", 0x0000ff, words("blue")),
    member("Indigo", 0x4b0082, words("indigo")),
    member("Violet", 0x8a2be2, words("violet")),
    member("Purple", 0xff00ff, words("purple")),
    member("White", 0xffffffff, words("white")),
    member("Off", 0, words("off")),
  ]),
  fn("basic.color", {
    help: words("A colour by its name."),
    params: [param("colour", "Colors")],
    returns: "number",
    block: basicBlock(words("colour {colour}"), MORE),
    run: (_, value: number) => value,
  }),
  fn("music.speakerPlayTone", {
    help: words("Plays a tone on the speaker."),
    hidden: true,
    params: [num("frequency", 440), num("ms", 500)],
    *run(board: Board, hertz: number, ms: number): Task {
      yield* board.speaker.playTone(hertz, ms);
    },
  }),
  enumeration("Motor", words("A motor, or both."), [
    member("M0", 0, words("M0")),
    member("M1", 1, words("M1")),
    member("M0_M1", BOTH_MOTORS, words("M0 + M1")),
  ]),
  enumeration("MotorCommand", words("A way to stop."), [
    member("Coast", 0, words("roll out")),
    member("Break", 1, words("brake")),
    member("Sleep", 2, words("sleep")),
  ]),
  ...motorCalls,
  ...olderBoardCalls,
  constant("control.isCodal", {
    help: words("Whether this is a Calliope mini 3."),
    type: "boolean",
    get: (board) => !isOlder(board),
  }),
];

const buttonEvent = enumeration("ButtonEvent", words("What a finger does to a button."), [
  member("Click", buttonEvents.click, words("clicked")),
  member("Down", buttonEvents.down, words("pushed down")),
  member("Up", buttonEvents.up, words("let go")),
  member("LongClick", buttonEvents.longClick, words("clicked long")),
  member("Hold", buttonEvents.hold, words("held")),
]);

export const calliopeButtonsApi: BoardApi = [
  buttonEvent,
  { ...buttonEvent, name: "ButtonEvents", hidden: true },
  fn("input.onButtonEvent", {
    help: words("Runs some code when a button is clicked, pushed down, let go or held."),
    params: [button, event, handler("body")],
    block: inputBlock(words("when button {button} is {event}"), EVENT),
    listensTo: (source: number, value: number) => ({ event: [source, value] }),
    run: (board, source: number, value: number, body: Callback) =>
      board.listen(source, value, body),
  }),
  fn("input.onPinTouchEvent", {
    help: words("Runs some code when a pin is touched or let go."),
    params: [touchPin, event, handler("body")],
    block: inputBlock(words("when pin {pin} is {event}"), EVENT),
    listensTo: (pin: number, value: number) => ({ event: [pin, value] }),
    run: onTouch,
  }),
  fn("input.buttonEventValue", {
    help: words("The number of a button's event."),
    params: [{ ...event, type: "ButtonEvent" }],
    returns: "number",
    block: inputBlock(words("{event}"), UNLISTED),
    isFixed: true,
    run: (_, value: number) => value,
  }),
  fn("input.buttonEventClick", {
    help: words("The event of a click."),
    returns: "number",
    block: inputBlock(words("clicked"), UNLISTED),
    isFixed: true,
    run: () => buttonEvents.click,
  }),
  fn("input.buttonEventDown", {
    help: words("The event of a button going down."),
    returns: "number",
    block: inputBlock(words("pushed down"), UNLISTED),
    isFixed: true,
    run: () => buttonEvents.down,
  }),
  ...buttonsApi.map((call) => alsoNamed(call.name, call)),
];
