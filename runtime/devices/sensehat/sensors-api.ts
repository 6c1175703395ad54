import type { BlockWording, Declaration } from "../../api/declaration";
import { blocksIn, declarersFor, enumeration, handler, member, param } from "../../api/declare";
import type { Callback } from "../../kernel/task";
import { verbatim, words, wordsAs, type Words } from "../../words";
import { sensors } from "./categories";
import { KEY_STATES, type SenseHat } from "./sense-hat";
import type { Sensor } from "./sensors";
import { JOYSTICK_KEYS } from "./view";

const { fn } = declarersFor<SenseHat>();
const block = blocksIn(sensors);

const AXES = ["X", "Y", "Z"] as const;
const key = param("key", "JoystickKey", "JoystickKey.Enter");

function reading(sensor: Sensor, help: Words, wording: BlockWording): Declaration<SenseHat> {
  return fn(`sense.${sensor}`, {
    help,
    returns: "number",
    block: wording,
    run: (hat): number => hat.readings[sensor],
  });
}

function readingAlongAxis(
  sensor: "acceleration" | "gyroscope",
  help: Words,
  wording: BlockWording,
): Declaration<SenseHat> {
  return fn(`sense.${sensor}`, {
    help,
    params: [param("axis", "Axis", "Axis.X")],
    returns: "number",
    block: wording,
    run: (hat, axis: number): number => hat.readings[`${sensor}${AXES[axis] ?? "X"}`],
  });
}

/** One of Node-RED's two streams of readings. */
function stream(
  name: string,
  source: { mailbox: "motion" | "environment"; everyMs: number; of: [Sensor, Sensor, Sensor] },
  help: Words,
  wording: BlockWording,
): Declaration<SenseHat> {
  const values = source.of.map((sensor) => param(sensor, "number"));
  const run = (hat: SenseHat, body: Callback<[number, number, number]>): void => {
    const { readings, [source.mailbox]: mailbox } = hat;
    const [a, b, c] = source.of;
    const report = (): void => void mailbox.post(readings[a], readings[b], readings[c]);
    if (!mailbox.isOpen) hat.every(source.everyMs, report);
    mailbox.listen(body);
  };
  return fn(name, {
    help,
    params: [handler("handler", values)],
    block: wording,
    listensTo: () => ({ event: [source.mailbox] }),
    run,
  });
}

const motionApi: readonly Declaration<SenseHat>[] = [
  stream(
    "sense.onMotion",
    { mailbox: "motion", everyMs: 100, of: ["roll", "pitch", "yaw"] },
    words("Runs ten times a second with the board's three angles, each from 0 to 360."),
    block(words("on motion {roll} {pitch} {yaw}"), { event: true }),
  ),
  reading(
    "roll",
    words("Grows from 0 as the bottom edge dips, and falls from 360 as the top edge dips."),
    block(words("roll (°)")),
  ),
  reading(
    "pitch",
    words("Grows from 0 as the left edge dips, and falls from 360 as the right edge dips."),
    block(words("pitch (°)")),
  ),
  reading(
    "yaw",
    words("The compass direction, from 0 to 360."),
    block(words("compass (°)"), { listing: "more" }),
  ),
  enumeration(
    "Axis",
    words("The board's three directions."),
    AXES.map((axis, index) => member(axis, index, verbatim(axis.toLowerCase()))),
  ),
  readingAlongAxis(
    "acceleration",
    words("How hard the board is pushed along an axis; gravity is 1."),
    block(words("acceleration {axis} (g)"), { listing: "more" }),
  ),
  readingAlongAxis(
    "gyroscope",
    words("How fast the board turns round an axis, in radians a second."),
    block(words("turning speed {axis}"), { listing: "more" }),
  ),
];

const joystickApi: readonly Declaration<SenseHat>[] = [
  enumeration("JoystickKey", words("The joystick's five ways."), [
    member("Up", 0, wordsAs("joystick", "up")),
    member("Down", 1, wordsAs("joystick", "down")),
    member("Left", 2, words("left")),
    member("Right", 3, words("right")),
    member("Enter", 4, words("middle")),
  ]),
  enumeration("KeyState", words("What happens to a key."), [
    member("Pressed", KEY_STATES.Pressed, words("pressed")),
    member("Released", KEY_STATES.Released, words("released")),
    member("Held", KEY_STATES.Held, words("held")),
  ]),
  fn("sense.onJoystick", {
    help: words(
      "Runs when the joystick is pressed or released, or again and again while it is held.",
    ),
    params: [key, param("state", "KeyState", "KeyState.Pressed"), handler("handler")],
    block: block(words("when joystick {key} is {state}"), {
      event: true,
    }),
    listensTo: (index: number, state: number) => ({ event: ["joystick", index, state] }),
    run: (hat, index: number, state: number, body: Callback): void => {
      const isKnown = index in JOYSTICK_KEYS && Object.values<number>(KEY_STATES).includes(state);
      if (isKnown) hat.keyMailbox(JOYSTICK_KEYS[index], state).listen(body);
    },
  }),
  fn("sense.joystickIsPressed", {
    help: words("True as long as the joystick is pushed this way."),
    params: [key],
    returns: "boolean",
    block: block(words("joystick {key} is pressed")),
    run: (hat, index: number): boolean => hat.held.has(JOYSTICK_KEYS[index]),
  }),
];

const environmentApi: readonly Declaration<SenseHat>[] = [
  stream(
    "sense.onEnvironment",
    { mailbox: "environment", everyMs: 1000, of: ["temperature", "humidity", "pressure"] },
    words("Runs once a second with the temperature, the humidity and the air pressure."),
    block(words("on weather {temperature} {humidity} {pressure}"), { event: true }),
  ),
  reading(
    "temperature",
    words("How warm it is, in degrees Celsius."),
    block(words("temperature (°C)")),
  ),
  reading("humidity", words("How damp the air is, in per cent."), block(words("humidity (%)"))),
  reading("pressure", words("The air pressure, in millibar."), block(words("air pressure (mbar)"))),
];

export const sensorsApi: readonly Declaration<SenseHat>[] = [
  ...motionApi,
  ...joystickApi,
  ...environmentApi,
];
