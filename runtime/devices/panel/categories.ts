import type { Category } from "../../api/declaration";
import { group } from "../../api/declare";
import { palette } from "../../api/palette";
import { words } from "../../words";

export const buttons: Category = {
  id: "panel-buttons",
  name: words("Buttons"),
  colour: palette.violet,
  groups: [
    group(words("Events"), "onButtonPressed"),
    group(words("Questions"), "buttonPressed buttonHeld"),
  ],
};

export const lights: Category = {
  id: "panel-leds",
  name: words("LEDs"),
  colour: palette.crimson,
  groups: [group(words("One LED"), "setLed setLedBrightness")],
};

export const time: Category = {
  id: "panel-time",
  name: words("Time"),
  colour: palette.sky,
  groups: [group(words("Wait"), "delay delayMicroseconds"), group(words("Clock"), "millis micros")],
};

export const arduino: Category = {
  id: "panel-arduino",
  name: words("Arduino"),
  colour: palette.indigo,
  groups: [
    group(words("Pins"), "digitalWrite digitalRead pinMode analogWrite analogRead"),
    group(
      words("Values for pins"),
      "HIGH LOW OUTPUT INPUT_PULLUP INPUT BUTTON_0 BUTTON_1 LED_0 LED_1 LED_BUILTIN A0",
    ),
    group(words("Numbers"), "random randomSeed map constrain"),
    group(words("Bits"), "bitRead bit lowByte highByte"),
    group(
      words("Print out"),
      "Serial.println Serial.print Serial.write DEC HEX OCT BIN Serial.begin",
    ),
  ],
};
