// Reads the inputs that a board takes. Each reader throws if the arguments are wrong, and else
// gives what is to be done, so that an input is checked by the code that carries it out.
import { numberArg, numberWithin, oneOf } from "../../kernel/arguments";
import { keyOfWords, words } from "../../words";
import type { Board } from "./board";
import { sources } from "./event-sources";
import { pinNamed, type BoardModel } from "./models";
import { PIN_MAX } from "./pins";
import { Air } from "./radio/air";
import { readWave } from "./radio/outside";
import { buttons, gestures, sensors, type GestureName, type SensorName } from "./view";

type Reader = (model: BoardModel, args: readonly string[]) => (board: Board) => void;

const gestureNames = Object.keys(gestures) as GestureName[];
const sensorNames = Object.keys(sensors) as SensorName[];

const DISTANCE = "distance";
const FARTHEST_CM = 10_000;

export const actionReaders: Readonly<Record<string, Reader>> = {
  click(model, [name]) {
    const control = controlNamed(model, name);
    return (board) => click(board, control);
  },
  down(model, [name]) {
    const control = controlNamed(model, name);
    return (board) => press(board, control, true);
  },
  up(model, [name]) {
    const control = controlNamed(model, name);
    return (board) => press(board, control, false);
  },
  tilt(_model, args) {
    const [roll, pitch] = [numberArg(args[0]), numberArg(args[1])];
    return (board) => board.motion.tilt(roll, pitch);
  },
  gesture(_model, args) {
    // "tilt left", "tilt_left" and MakeCode's "TiltLeft" all mean "tilt-left".
    const bare = (text: string): string => text.replace(/[-_]/g, "").toLowerCase();
    const meant = gestureNames.find((name) => bare(name) === bare(args.join("")));
    const gesture = meant ?? oneOf(args[0], gestureNames);
    return (board) => board.motion.perform(gesture);
  },
  set(model, [name, value, at]) {
    const target = oneOf(name, [...sensorNames, DISTANCE, ...model.pins.values()]);
    if (target === DISTANCE) {
      const cm = numberWithin(value, 0, FARTHEST_CM);
      const pin = at === undefined ? undefined : oneOf(at, [...model.pins.values()]);
      return (board) => board.pins.connector.setReading(DISTANCE, cm, pin);
    }
    const sensor = sensorNames.find((each) => each === target);
    if (sensor) {
      const reading = numberWithin(value, sensors[sensor].min, sensors[sensor].max);
      return (board) => board.surroundings.set(sensor, reading);
    }
    const level = numberWithin(value, 0, PIN_MAX);
    return (board) => board.pins.drive(pinNamed(model, target), level);
  },
  radio(_model, args) {
    const wave = readWave(args);
    return (board) => board.bench.shared(Air).fromOutside(wave);
  },
  serial: (_model, args) => (board) => board.serialInput.type(`${args.join(" ")}\n`),
};

export function controlName(model: BoardModel, source: number): string {
  const fixed = ([...buttons, "logo"] as const).find((name) => sources[name] === source);
  return fixed ?? model.pins.get(source)!;
}

function controlNamed(model: BoardModel, arg: string | undefined): number {
  const name = oneOf(arg, [...buttons, "logo", ...model.pins.values()]);
  return name in sources ? sources[name as keyof typeof sources] : pinNamed(model, name);
}

function press(board: Board, control: number, isDown: boolean): void {
  if (board.pins.pressPart(control, isDown)) return board.changed();
  const pin = board.model.pins.get(control);
  if (pin && !board.model.touchPins.includes(pin)) return warnOfNoButton(board, pin);
  if (isDown) board.controls.press(control);
  else board.controls.release(control);
}

function warnOfNoButton({ bench, id }: Board, pin: string): void {
  const message = words("Device “{id}” has no button at {pin}, and can't sense a touch there.", {
    id,
    pin,
  });
  bench.warnings.set(keyOfWords(message), { severity: "warning", message });
}

function click(board: Board, control: number): void {
  press(board, control, true);
  board.afterClick((now) => {
    // Of two clicks that overlap, the first has let go already.
    press(now, control, true);
    press(now, control, false);
  });
}
