import type { Category } from "../../api/declaration";
import { group } from "../../api/declare";
import { palette } from "../../api/palette";
import { words } from "../../words";

export const display: Category = {
  id: "sense-display",
  name: words("Display"),
  colour: palette.pink,
  groups: [
    group(words("Show"), "sense.showPixels sense.showText sense.fill sense.clear sense.draw"),
    group(words("One LED"), "sense.setPixel sense.pixel"),
    group(words("Colours"), "sense.colour sense.rgb"),
    group(words("Settings"), "sense.setRotation sense.flip sense.setLowLight"),
  ],
};

export const sensors: Category = {
  id: "sense-sensors",
  name: words("Sensors"),
  colour: palette.violet,
  groups: [
    group(words("Joystick"), "sense.onJoystick sense.joystickIsPressed"),
    group(
      words("Movement"),
      "sense.onMotion sense.roll sense.pitch sense.yaw sense.acceleration sense.gyroscope",
    ),
    group(words("Weather"), "sense.temperature sense.humidity sense.pressure sense.onEnvironment"),
  ],
};

export const time: Category = {
  id: "sense-time",
  name: words("Time"),
  colour: palette.sky,
  groups: [
    group(words("Repeat and wait"), "sense.forever sense.pause sense.inBackground"),
    group(words("Clock"), "sense.runningTime"),
  ],
};

export const cloud: Category = {
  id: "cloud",
  name: words("Cloud"),
  colour: palette.indigo,
  groups: [group(words("Send"), "cloud.publish"), group(words("Receive"), "cloud.onCommand")],
};
