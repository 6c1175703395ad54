import atan2 from "@stdlib/math-base-special-atan2";
import type { BlockWording } from "../../../api/declaration";
import { blocksIn, enumeration, handler, member, num, optional, param } from "../../../api/declare";
import type { Callback } from "../../../kernel/task";
import { words, type Words } from "../../../words";
import type { Board } from "../board";
import { sources } from "../event-sources";
import { RADIANS_PER_DEGREE, type Vector } from "../motion";
import { soundEvents } from "../surroundings";
import type { SensorName } from "../view";
import { input } from "./categories";
import { alsoNamed, EVENT, fn, MORE, unsimulated, type BoardApi, type BoardCall } from "./common";

const block = blocksIn(input);
const dimension = param("dimension", "Dimension", "Dimension.X");
const loudness = [
  member("Loud", soundEvents.loud, words("loud")),
  member("Quiet", soundEvents.quiet, words("quiet")),
];

const STRENGTH = 3;
const PITCH = 0;

function reading(name: string, sensor: SensorName, help: Words, wording: BlockWording): BoardCall {
  return fn(name, {
    help,
    returns: "number",
    block: wording,
    run: (board) => board.surroundings.read(sensor),
  });
}

function acceleration(board: Board): Vector {
  board.use("tilt");
  return board.motion.acceleration();
}

function rotation(board: Board, kind: number): number {
  const [x, y, z] = acceleration(board);
  const radians = kind === PITCH ? atan2(y, Math.sqrt(x * x + z * z)) : atan2(x, 0 - z);
  return Math.round(radians / RADIANS_PER_DEGREE) | 0;
}

const calibrate = unsimulated("input.calibrateCompass", {
  help: words("Has the player tilt the board all round, so that the compass is true."),
  block: block(words("calibrate the compass"), MORE),
});

export const sensorsApi: BoardApi = [
  enumeration("Dimension", words("A direction, or all three together."), [
    member("X", 0, words("x")),
    member("Y", 1, words("y")),
    member("Z", 2, words("z")),
    member("Strength", STRENGTH, words("strength")),
  ]),
  fn("input.acceleration", {
    help: words("How hard the board is pulled in a direction; gravity alone is 1023."),
    params: [dimension],
    returns: "number",
    block: block(words("acceleration {dimension}")),
    run: (board, which: number) => {
      board.motion.offerShake();
      const [x, y, z] = acceleration(board);
      return which === STRENGTH
        ? Math.floor(Math.sqrt(x * x + y * y + z * z))
        : ([x, y, z][+which] ?? 0);
    },
  }),
  enumeration("Rotation", words("A way to tilt."), [
    member("Pitch", PITCH, words("forward and back")),
    member("Roll", 1, words("left and right")),
  ]),
  fn("input.rotation", {
    help: words("How far the board is tilted, in degrees."),
    params: [param("kind", "Rotation")],
    returns: "number",
    block: block(words("tilt (°) {kind}")),
    run: rotation,
  }),
  reading(
    "input.lightLevel",
    "light",
    words("How bright it is, from 0 to 255."),
    block(words("light level")),
  ),
  reading(
    "input.temperature",
    "temperature",
    words("How warm it is, in degrees Celsius."),
    block(words("temperature (°C)")),
  ),
  reading(
    "input.compassHeading",
    "heading",
    words("Where the board points: 0 is north and 90 is east."),
    block(words("compass (°)")),
  ),
  reading(
    "input.soundLevel",
    "sound",
    words("How loud it is, from 0 to 255."),
    block(words("sound level")),
  ),
  enumeration("DetectedSound", words("What the microphone notices."), loudness),
  enumeration("SoundThreshold", words("One of the microphone's two limits."), loudness),
  fn("input.onSound", {
    help: words("Runs some code when it gets loud, or quiet."),
    params: [param("sound", "DetectedSound"), handler("body")],
    block: block(words("when it gets {sound}"), EVENT),
    listensTo: (event: number) => ({ event: [sources.microphone, event] }),
    run: (board, event: number, body: Callback) => board.listen(sources.microphone, event, body),
  }),
  fn("input.setSoundThreshold", {
    help: words("Sets which sound level counts as loud, or as quiet."),
    params: [param("sound", "SoundThreshold"), optional(num("level", 128, [0, 255]))],
    block: block(words("{sound} starts at {level}"), MORE),
    run: (board, event: number, level: number = 128) =>
      board.surroundings.setThreshold(event, level),
  }),
  fn("input.magneticForce", {
    help: words("How strong the magnetic field is, in microtesla."),
    params: [dimension],
    returns: "number",
    block: block(words("magnetic field (µT) {dimension}"), MORE),
    run: (board, which: number) => {
      const field = board.surroundings.read("magnet");
      return which === STRENGTH ? Math.abs(field) : field;
    },
  }),
  fn("input.runningTime", {
    help: words("How many milliseconds the board has been on."),
    returns: "number",
    block: block(words("running time (ms)")),
    run: (board) => board.millis,
  }),
  fn("input.runningTimeMicros", {
    help: words("How many microseconds the board has been on."),
    returns: "number",
    block: block(words("running time (µs)"), MORE),
    run: (board) => board.micros,
  }),
  enumeration("AcceleratorRange", words("The most that the board can measure."), [
    member("OneG", 1, words("1g")),
    member("TwoG", 2, words("2g")),
    member("FourG", 4, words("4g")),
    member("EightG", 8, words("8g")),
  ]),
  fn("input.setAccelerometerRange", {
    help: words("Sets the strongest acceleration that can be measured."),
    params: [param("range", "AcceleratorRange")],
    block: block(words("measure acceleration up to {range}"), MORE),
    run: (board, range: number) => void (board.motion.range = Math.max(1, range | 0)),
  }),
  calibrate,
  alsoNamed("input.calibrate", calibrate),
];
