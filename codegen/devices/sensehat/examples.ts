// The help's examples for the Sense HAT.
import { words } from "../../../runtime/words";
import { asText, countTo, ifElse, picture, repeat, withHandler } from "../../targets/example-book";
import type { ExampleBook, Lines } from "../../targets/example-book";

const onKey = (key: string, ...body: Lines): string =>
  withHandler(`sense.onJoystick(JoystickKey.${key}, KeyState.Pressed, `, "", ...body);
const onPress = (...body: Lines): string => onKey("Enter", ...body);
const forever = (...body: Lines): string => withHandler("sense.forever(", "", ...body);
const showNumber = (value: string): string => `sense.showText(${asText(value)})`;

const [RED, GREEN, BLUE] = ["0xff0000", "0x00ff00", "0x0000ff"].map((rgb) => `sense.fill(${rgb})`);
const TREE = [
  "...GG...",
  "..GGGG..",
  ".GGRGGG.",
  "GGGGGRGG",
  ".GRGGGG.",
  "...OO...",
  "...OO...",
  "BBBBBBBB",
];
const BLINK = [RED, "sense.pause(500)", BLUE, "sense.pause(500)"];

export const senseHatBook: ExampleBook = {
  device: "sensehat",
  stage: {
    onStart: (...body) => body.join("\n"),
    onPress,
    forever,
    showNumber,
    showText: (value) => `sense.showText(${value})`,
    yes: GREEN,
    no: RED,
    isHeld: "sense.joystickIsPressed(JoystickKey.Enter)",
  },
  written: {
    "sense.showPixels picture": [`sense.showPixels(${picture(...TREE)})`],
    "sense.setPixel": [
      forever("sense.setPixel(randint(0, 7), randint(0, 7), 0xffff00)", "sense.pause(200)"),
    ],
    "sense.pixel": [
      onPress(
        ifElse(
          "sense.pixel(3, 3) == 0",
          "sense.setPixel(3, 3, 0xff0000)",
          "sense.setPixel(3, 3, 0x000000)",
        ),
      ),
    ],
    "sense.fill sense.forever sense.pause": [forever(...BLINK)],
    "sense.clear": [BLUE, onPress("sense.clear()")],
    "sense.colour": ["let colour = sense.colour(0x00ff00)", onPress("sense.fill(colour)")],
    "sense.rgb": [onPress("sense.fill(sense.rgb(randint(0, 255), 0, 255))")],
    "sense.onJoystick": [onKey("Left", RED), onKey("Right", GREEN)],
    "sense.joystickIsPressed": [
      forever(ifElse("sense.joystickIsPressed(JoystickKey.Enter)", GREEN, RED)),
    ],
    "sense.onMotion": [
      withHandler("sense.onMotion(", "roll, pitch, yaw", ifElse("roll > 0", GREEN, RED)),
    ],
    "sense.roll": [forever(ifElse("sense.roll() > 0", GREEN, RED))],
    "sense.pitch": [forever(ifElse("sense.pitch() > 0", GREEN, RED))],
    "sense.temperature": [forever(ifElse("sense.temperature() > 25", RED, BLUE))],
    "sense.inBackground": [withHandler("sense.inBackground(", "", repeat(3, ...BLINK))],
    "cloud.publish cloud.onCommand": [
      onPress('cloud.publish("score", { points: randint(1, 6) })'),
      withHandler('cloud.onCommand("score", ', "data", showNumber("data.points")),
    ],
    repeat: [onPress(repeat(3, ...BLINK))],
    for_range: [
      onPress(
        "sense.clear()",
        countTo("x", 7, "sense.setPixel(x, 3, 0xffff00)", "sense.pause(200)"),
      ),
    ],
  },
  settings: [
    { names: /^sense\.(setRotation|flip|setLowLight)/, stacks: ['sense.draw("0-2,0-4,red")'] },
  ],
  talks: /\bcloud\./,
  prompts: [
    [/cloud\.publish/, words("Press the middle of one joystick, and watch the other board.")],
    [/JoystickKey\.Left/, words("Push the joystick left, then right.")],
    [/joystickIsPressed/, words("Hold the middle of the joystick down.")],
    [/JoystickKey\.Enter/, words("Press the middle of the joystick.")],
    [/onMotion|roll\(|pitch\(/, words("Drag the board to tilt it.")],
    [/onEnvironment|temperature/, words("Move the slider.")],
  ],
};
