import type { DeviceKind } from "../../kernel/device-kind";
import { oneOf } from "../../kernel/arguments";
import { cppApi } from "../../language/api";
import { verbatim, words } from "../../words";
import { serialApi } from "../serial-port";
import { arduino, buttons, lights, time } from "./categories";
import { numbersApi } from "./numbers-api";
import { Panel } from "./panel";
import { pinsApi } from "./pins-api";
import { serialBegin } from "./serial-begin";
import { simpleApi } from "./simple-api";
import { timeApi } from "./time-api";
import { LAST_PIN, pinNumber } from "./wiring";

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
  pinNames: { numberOf: pinNumber, last: LAST_PIN },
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
  lights: { rows: 1, columns: 2, colours: "red", full: 255 },
  actions: { click: checkButton, down: checkButton, up: checkButton },
  trialInputs: [{ input: "click 0" }, { input: "click 1" }],
  groupInputs: [
    { input: "click 0", label: "0" },
    { input: "click 1", label: "1" },
  ],
  formats: ["ino"],
  boards: [
    { id: "uno", name: verbatim("Arduino Uno"), room: 1980 },
    { id: "d1-mini", name: verbatim("D1 mini"), room: 50_000, stack: 3800, doubt: 0.1 },
  ],
  defaultBoard: "first",
  lasting: ["down", "up"],
  create: (setup, before) => new Panel(setup, before as Panel | undefined),
};
