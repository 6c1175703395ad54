import type { DeviceKind } from "../../kernel/device-kind";
import { oneOf } from "../../kernel/inputs";
import { cppApi } from "../../language/api";
import { words } from "../../words";
import { serialApi } from "../serial-port";
import { arduino, buttons, lights, time } from "./categories";
import { numbersApi } from "./numbers-api";
import { Panel } from "./panel";
import { pinsApi } from "./pins-api";
import { serialBegin } from "./serial-begin";
import { simpleApi } from "./simple-api";
import { timeApi } from "./time-api";

const STARTER = `function setup() {
    setLed(1, LedMode.Fade)
}

function loop() {
    if (buttonHeld(0)) {
        setLed(0, LedMode.On)
    } else {
        setLed(0, LedMode.Off)
    }
}
`;

function checkButton([button]: readonly string[]): void {
  oneOf(button, ["0", "1"]);
}

export const panel: DeviceKind = {
  id: "panel",
  name: words("Arduino panel"),
  dialect: "cpp",
  api: [
    ...simpleApi,
    ...timeApi,
    ...pinsApi,
    ...numbersApi,
    ...serialApi(arduino),
    serialBegin,
    ...cppApi,
  ],
  categories: [buttons, lights, time, arduino],
  entryPoints: {
    setup: words("set up"),
    loop: words("loop"),
  },
  starter: STARTER,
  actions: { click: checkButton, down: checkButton, up: checkButton },
  create: (setup, before) => new Panel(setup, before as Panel | undefined),
};
