// The help's examples for the Arduino panel.
import { words } from "../../../runtime/words";
import { braced, countTo, ifElse, ifThen, repeat, withHandler } from "../../targets/example-book";
import type { ExampleBook, Lines } from "../../targets/example-book";

const setup = (...body: Lines): string => braced("function setup()", ...body);
const loop = (...body: Lines): string => braced("function loop()", ...body);
const onButton = (button: number, ...body: Lines): string =>
  withHandler(`onButtonPressed(${button}, `, "", ...body);
const led = (mode: string, which: number = 0): string => `setLed(${which}, LedMode.${mode})`;

const BLINK = [led("On"), "delay(300)", led("Off"), "delay(300)"];

export const panelBook: ExampleBook = {
  device: "panel",
  stage: {
    onStart: setup,
    onPress: (...body) => onButton(0, ...body),
    forever: loop,
    showNumber: (value) => `Serial.println(${value})`,
    showText: (value) => `Serial.println(${value})`,
    yes: led("On"),
    no: led("Off"),
    isHeld: "buttonHeld(0)",
  },
  written: {
    onButtonPressed: [onButton(0, led("On")), onButton(1, led("Off"))],
    "setLed LedMode entry:setup": [setup(led("Fade"), led("Flicker", 1))],
    buttonPressed: [loop(ifThen("buttonPressed(0)", ...BLINK))],
    buttonHeld: [loop(ifElse("buttonHeld(0)", led("On"), led("Off")))],
    "setLedBrightness random": [onButton(0, "setLedBrightness(0, random(10, 255))")],
    "delay entry:loop": [loop(...BLINK)],
    "pinMode digitalWrite OUTPUT LED_0 HIGH LOW": [
      setup("pinMode(LED_0, OUTPUT)"),
      loop("digitalWrite(LED_0, LOW)", "delay(500)", "digitalWrite(LED_0, HIGH)", "delay(500)"),
    ],
    "digitalRead INPUT_PULLUP BUTTON_0": [
      setup("pinMode(BUTTON_0, INPUT_PULLUP)"),
      loop(ifElse("digitalRead(BUTTON_0) == LOW", led("On"), led("Off"))),
    ],
    "analogWrite LED_1": [
      setup("pinMode(LED_1, OUTPUT)"),
      loop(countTo("level", 255, "analogWrite(LED_1, level)", "delay(5)")),
    ],
    "Serial.begin": [setup("Serial.begin(9600)"), onButton(0, 'Serial.println("Hi!")')],
    repeat: [onButton(0, repeat(3, ...BLINK))],
  },
  prompts: [
    [/onButtonPressed\(1/, words("Press the left button, then the right one.")],
    [/buttonHeld|digitalRead/, words("Hold the left button down.")],
    [/[bB]uttonPressed/, words("Press the left button.")],
  ],
};
