// Reads the inputs that a board takes. Each reader throws if the arguments are wrong, and else
// gives what is to be done, so that an input is checked by the code that carries it out.
import { numberArg, numberWithin, oneOf } from "../../kernel/arguments";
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

export const actionReaders: Readonly<Record<string, Reader>> = {
  click(model, [name]) {
    const control = controlNamed(model, name);
    return (board) => click(board, control);
  },
  down(model, [name]) {
    const control = controlNamed(model, name);
    return (board) => board.controls.press(control);
  },
  up(model, [name]) {
    const control = controlNamed(model, name);
    return (board) => board.controls.release(control);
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
  set(model, [name, value]) {
    const target = oneOf(name, [...sensorNames, ...model.pins.values()]);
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
  const name = oneOf(arg, [...buttons, "logo", ...model.touchPins]);
  return name in sources ? sources[name as keyof typeof sources] : pinNamed(model, name);
}

function click(board: Board, control: number): void {
  board.controls.press(control);
  board.afterClick(({ controls }) => {
    // Of two clicks that overlap, the first has let go already.
    controls.press(control);
    controls.release(control);
  });
}
