import { DEFAULT_BAUD } from "../../../runtime/devices/panel/serial-begin";
import { AVR_NAMES } from "../../targets/avr-names";
import { AVR_PROCESSOR, type Chip } from "../../targets/chip";
import { ESP8266 } from "./d1-mini-names";
import { d1MiniHelpers, LONGEST_UNO_WAIT, unoHelpers } from "./helpers";
import { pinProblems } from "./pin-problems";
import { UNO } from "./uno-names";

const shared = {
  device: "panel",
  usualBaud: DEFAULT_BAUD,
  // It keeps fades going and notes presses.
  tending: { helper: "panel", statement: "tendPanel();" },
} as const;

export const uno: Chip = {
  ...shared,
  id: "uno",
  name: "an Arduino Uno",
  int: "int16",
  processor: { ...AVR_PROCESSOR, serial: 175 },
  coreNames: AVR_NAMES + UNO,
  helpers: unoHelpers,
  mostMicroseconds: LONGEST_UNO_WAIT,
  ownPins: { names: /^A[1-5]$/ },
  differences: (facts, ranges, benchBoard) => pinProblems(facts, ranges, "uno", benchBoard),
};

export const d1Mini: Chip = {
  ...shared,
  id: "d1-mini",
  name: "a Wemos D1 mini",
  int: "int32",
  hasUnsignedChar: true,
  hasWideDouble: true,
  hasMathsFunctions: true,
  processor: { pointer: 4, register: 4, spare: 0, frame: 16, serial: 0 },
  coreNames: ESP8266,
  helpers: d1MiniHelpers,
  // Its system must get a turn within some seconds. This gives one every 10 ms.
  giveWay: "optimistic_yield(10000);",
  ownPins: { names: /^D[0-8]$/, overrule: true },
  differences: (facts, ranges, benchBoard) => pinProblems(facts, ranges, "d1-mini", benchBoard),
};
