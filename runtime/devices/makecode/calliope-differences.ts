// Where the libraries of the Calliope's editor (pxt-calliope 8.1.11) part from the micro:bit's.
import type { Declaration, Need } from "../../api/declaration";
import { forAll, withDifferences } from "../../api/differences";
import { words, type Words } from "../../words";
import { benchOnly, newerHardware } from "./board-versions";
import { calliopeConstants } from "./calliope-constants";

const MINI_3: Need = {
  versions: ["mini-3"],
  board: words("a Calliope mini 3"),
  otherwise: words("A mini 1 or 2 can't run it."),
  isFatal: true,
};

const OLDER: Need = {
  versions: ["mini-1", "mini-2"],
  board: words("a Calliope mini 1 or 2"),
  otherwise: words("A mini 3 can't run it."),
  isFatal: true,
};

const THREE_LEDS: Need = {
  ...MINI_3,
  otherwise: words("A mini 1 or 2 shows only the first colour."),
  isFatal: false,
};

const BACKWARD: Need = {
  ...MINI_3,
  otherwise: words("With a power below 0, a mini 1 or 2 stops the motor."),
  isFatal: false,
  when: (_motor: unknown, power: unknown) => typeof power === "number" && power < 0,
  note: words("Running backward needs a Calliope mini 3."),
};

const OLDER_DRIVER: Need = {
  ...OLDER,
  otherwise: words("On a mini 3 that does nothing."),
  isFatal: false,
};

/** Beyond the new hardware's calls, these are in the mini 3's packages alone. */
const inMini3Packages = [
  ...["music.setVolume", "music.volume", "music.setSilenceLevel", "music._onStopSound"],
  ...["music.createSoundEffect", "music.builtinSoundEffect"],
  ...["soundExpression.Sound", "soundExpression.InterpolationEffect"],
  ...["DetectedSound", "SoundThreshold", "TouchButtonEvent", "TouchTarget", "TouchTargetMode"],
  ...["WaveShape", "InterpolationCurve", "SoundExpressionEffect", "SoundExpressionPlayMode"],
];

const olderDrivers = [
  "basic.setLedColorDal",
  ...["motorPower", "dualMotorPower", "motorCommand"].map((name) => `motors.${name}Dal`),
];

const needs = new Map([
  ...forAll([...newerHardware, ...inMini3Packages], MINI_3),
  ...forAll(["basic.setLedColors", "basic.setLedColorsCodal"], THREE_LEDS),
  ["motors.dualMotorPower", BACKWARD],
  ...forAll(["input.clearCalibrationCompass", "input.assumeCalibrationCompass"], OLDER),
  ...forAll(olderDrivers, OLDER_DRIVER),
]);

function lacking(name: string, advice: Words): [string, Words] {
  return [name, words("The Calliope mini has no “{name}”. {advice}", { name, advice })];
}

function write(code: string): Words {
  return words("Write {code} instead.", { code });
}

const BY_SUM = words(
  "Work it out instead: radians are degrees * Math.PI / 180, and Fahrenheit is Celsius * 1.8 + 32.",
);

const BY_CODAL = words(
  "To tell its versions apart, use control.isCodal, which is true on a mini 3.",
);

const PINS_BY_NUMBER = { P16: "A1_RX", P19: "A0_SCL", P20: "A0_SDA" };

const refusals = new Map([
  ...benchOnly,
  ...["Shake", "LogoUp", "LogoDown", "ScreenUp", "ScreenDown"].map((gesture) =>
    lacking(`input.on${gesture}`, write(`input.onGesture(Gesture.${gesture}, …)`)),
  ),
  lacking("input.calibrate", write("input.calibrateCompass()")),
  ...["Math.convert", "UnitConversion"].map((name) => lacking(name, BY_SUM)),
  ...["hardwareVersion", "compareVersion"].map((name) => lacking(`control.${name}`, BY_CODAL)),
  lacking("colorHelpers", write("basic.rgb(red, green, blue)")),
  ...[
    "_startMelodyInternal",
    "MelodyReader",
    "MelodyStringReader",
    "MelodyArrayReader",
    "MelodyBufferReader",
  ].map((name) => lacking(`music.${name}`, write("music.startMelody(notes, options)"))),
  lacking("DigitalPin.MIC", write("AnalogPin.MIC")),
  lacking("SerialPin.A1_RX", write("SerialPin.C16")),
  lacking("SerialPin.A1_TX", write("SerialPin.C17")),
  lacking("AnalogReadWritePin.P19", write("AnalogReadWritePin.A0_SCL")),
  lacking("AnalogReadWritePin.P20", write("AnalogReadWritePin.A0_SDA")),
  ...Object.entries(PINS_BY_NUMBER).flatMap(([number, name]) =>
    ["EventBusSource", "DAL"].map((owner) =>
      lacking(`${owner}.MICROBIT_ID_IO_${number}`, write(`DAL.MICROBIT_ID_IO_${name}`)),
    ),
  ),
  lacking("DAL.FIFO_MAXIMUM_BUFFERS", write("256")),
  lacking("DAL.TRIGGER_PULL", write("1")),
  lacking("DAL.TRIGGER_REQUEST", write("2")),
]);

/** The objects of the other pins can't measure a voltage. */
const MEASURING_PINS = /^pins\.(P[012]|C(4|10|16|18))$/;

function reshaped(each: Declaration): Declaration {
  if (each.kind === "enum" && each.name === "DAL") {
    const shared = each.members.filter(({ name }) => !(name in calliopeConstants));
    const own = Object.entries(calliopeConstants).map(([name, value]) => ({ name, value }));
    return { ...each, members: [...shared, ...own] };
  }
  if (each.kind === "constant" && each.type === "PwmPin" && !MEASURING_PINS.test(each.name)) {
    return { ...each, type: "PwmOnlyPin" };
  }
  if (each.kind === "constructor" && each.name === "music.StringArrayPlayable") {
    const [notes, ...rest] = each.params!;
    return { ...each, params: [{ ...notes, type: "string[]" }, ...rest] };
  }
  return each;
}

export function asOnCalliope(api: readonly Declaration[]): Declaration[] {
  return withDifferences(api.map(reshaped), { needs, refusals });
}
