import type { Chip } from "../chips";
import { AVR, BLINKLIB, UNO } from "./avr";
import { ESP8266 } from "./esp8266";

export const CORE_NAMES: Readonly<Record<Chip["id"], string>> = {
  uno: AVR + UNO,
  blinks: AVR + BLINKLIB,
  "d1-mini": ESP8266,
};
