import type { DeviceKind } from "../../kernel/device-kind";
import { numberArg, oneOf } from "../../kernel/arguments";
import { staticTypeScriptApi } from "../../language/api";
import { wiringViewApi } from "../../signals/wiring-view";
import { words } from "../../words";
import { cloud, display, sensors, time } from "./categories";
import { checkName, checkPayload } from "./cloud";
import { cloudApi } from "./cloud-api";
import { displayApi } from "./display-api";
import { SenseHat } from "./sense-hat";
import { SENSORS } from "./sensors";
import { sensorsApi } from "./sensors-api";
import { timeApi } from "./time-api";
import { nameOf } from "../../links/cloud-topics";
import { JOYSTICK_KEYS, SIZE } from "./view";

const STARTER = `sense.showPixels(\`
    . . . . . . . .
    . R R . . R R .
    R R R R R R R R
    R R R R R R R R
    . R R R R R R .
    . . R R R R . .
    . . . R R . . .
    . . . . . . . .
    \`)
`;

function checkKey([key]: readonly string[]): void {
  oneOf(key, JOYSTICK_KEYS);
}

export const senseHat: DeviceKind = {
  id: "sensehat",
  name: words("Sense HAT"),
  dialect: "static-typescript",
  javaScriptValues: true,
  api: [
    ...displayApi,
    ...sensorsApi,
    ...timeApi,
    ...cloudApi,
    ...wiringViewApi,
    ...staticTypeScriptApi,
  ],
  categories: [display, sensors, time, cloud],
  starter: STARTER,
  lights: { rows: SIZE, columns: SIZE, colours: "rgb", full: 255 },
  links: ["cloud"],
  actions: {
    click: checkKey,
    down: checkKey,
    up: checkKey,
    tilt: ([roll, pitch]) => [roll, pitch].forEach(numberArg),
    set: ([sensor, value]) => {
      oneOf(sensor, SENSORS);
      numberArg(value);
    },
    command: ([level = "", ...payload]) => {
      checkName(nameOf(level));
      checkPayload(payload.join(" "));
    },
  },
  groupInputs: [{ input: "click enter", label: words("Joystick") }],
  formats: ["flow"],
  lasting: ["down", "up", "tilt", "set"],
  create: (setup, before) => new SenseHat(setup, before as SenseHat | undefined),
};
