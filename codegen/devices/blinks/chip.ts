import { AVR_NAMES } from "../../targets/avr-names";
import { AVR_PROCESSOR, type Chip } from "../../targets/chip";
import { blinksHelpers } from "./helpers";
import { BLINKLIB } from "./names";

export const tile: Chip = {
  device: "blinks",
  id: "blinks",
  name: "Blinks tiles",
  int: "int16",
  processor: { ...AVR_PROCESSOR, serial: 12 },
  flash: { room: 5888, base: 1580, operation: 6.1, call: 9.8, deviceCall: 48, fractions: 440 },
  coreNames: AVR_NAMES + BLINKLIB,
  helpers: blinksHelpers,
  tellingNames: ["FOREACH_FACE", "ServicePortSerial"],
};
