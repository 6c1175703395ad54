import type { Category, Declaration } from "../../api/declaration";
import type { DeviceKind } from "../../kernel/device-kind";
import { staticTypeScriptApi } from "../../language/api";
import { wiringViewApi } from "../../signals/wiring-view";
import { words } from "../../words";
import { actionReaders } from "./actions";
import { basicApi } from "./api/basic";
import { bufferApi } from "./api/buffer";
import { calliopeButtonsApi, calliopeOutputsApi } from "./api/calliope";
import { calliopeCompassApi } from "./api/calliope-compass";
import * as drawers from "./api/categories";
import { controlApi } from "./api/control";
import { diagnosticsApi } from "./api/diagnostics";
import { fixedPointApi } from "./api/fixed-point";
import { flashLogApi } from "./api/flash-log";
import { gameApi } from "./api/game";
import { calliopeIcons, iconsApi, microbitIcons } from "./api/icons";
import { imagesApi } from "./api/images";
import { buttonsApi, inputApi } from "./api/input";
import { ledApi } from "./api/led";
import { melodyClassesApi } from "./api/melody-classes";
import { musicApi } from "./api/music";
import { packingApi } from "./api/packing";
import { pinBusesApi } from "./api/pin-buses";
import { pinNamesApi } from "./api/pin-names";
import { pinsApi } from "./api/pins";
import { radioApi } from "./api/radio";
import { radioPacketsApi } from "./api/radio-packets";
import { sensorsApi } from "./api/sensors";
import { serialApi } from "./api/serial";
import { soundEffectsApi } from "./api/sound-effects";
import { spriteApi } from "./api/sprite";
import { timersApi } from "./api/timers";
import { Board } from "./board";
import { calliopeBoards, microbitBoards } from "./board-versions";
import { asOnCalliope } from "./calliope-differences";
import { asOnMicrobit } from "./microbit-differences";
import { calliopeModel, microbitModel, type BoardModel } from "./models";

const STARTER = `basic.forever(function () {
})
`;

const sharedApi: readonly Declaration[] = [
  ...inputApi,
  ...sensorsApi,
  ...musicApi,
  ...soundEffectsApi,
  ...melodyClassesApi,
  ...ledApi,
  ...radioApi,
  ...radioPacketsApi,
  ...gameApi,
  ...spriteApi,
  ...imagesApi,
  ...pinsApi,
  ...pinBusesApi,
  ...serialApi,
  ...controlApi,
  ...timersApi,
  ...diagnosticsApi,
  ...bufferApi,
  ...packingApi,
  ...fixedPointApi,
  ...flashLogApi,
  ...wiringViewApi,
  ...staticTypeScriptApi,
];

function boardKind(
  own: Pick<DeviceKind, "id" | "name" | "formats" | "boards" | "defaultBoard">,
  model: BoardModel,
  api: readonly Declaration[],
  ownDrawers: readonly Category[] = [],
): DeviceKind {
  const { basic, input, music, led, radio, game, images, pins, serial, control } = drawers;
  const checks = Object.entries(actionReaders).map(
    ([action, read]) =>
      [action, (args: readonly string[]): void => void read(model, args)] as const,
  );
  return {
    ...own,
    dialect: "static-typescript",
    api,
    categories: [
      basic,
      input,
      music,
      led,
      ...ownDrawers,
      radio,
      game,
      images,
      pins,
      serial,
      control,
    ],
    starter: STARTER,
    lights: { rows: 5, columns: 5, colours: "red", full: 255 },
    links: ["radio"],
    terminals: model.terminals,
    keepsOwnTime: true,
    family: "makecode",
    actions: Object.fromEntries(checks),
    passesOn: ["radio"],
    lasting: ["down", "up", "tilt", "set"],
    groupInputs: [
      { input: "click A", label: "A" },
      { input: "click B", label: "B" },
      { input: "click AB", label: "A+B" },
      { input: "gesture shake", label: words("Shake") },
    ],
    trialInputs: [
      { input: "click A" },
      { input: "click B" },
      // Unless the program listens for both buttons, that would be a second press of each.
      { input: "click AB", ifSourceHas: "Button.AB" },
      { input: "gesture shake" },
    ],
    partsOf: (device) => (device as Board).pins.parts(),
    create: (setup, before) => new Board(setup, model, before as Board | undefined),
  };
}

export const microbit = boardKind(
  { id: "microbit", name: words("micro:bit"), formats: ["hex", "mkcd"], boards: microbitBoards },
  microbitModel,
  asOnMicrobit([
    ...iconsApi(microbitIcons),
    ...basicApi,
    ...buttonsApi,
    ...pinNamesApi(microbitModel),
    ...sharedApi,
  ]),
);

export const calliope = boardKind(
  {
    id: "calliope",
    name: words("Calliope mini"),
    formats: ["mkcd"],
    boards: calliopeBoards,
    defaultBoard: "suiting",
  },
  calliopeModel,
  asOnCalliope([
    ...iconsApi(calliopeIcons),
    ...basicApi,
    ...calliopeOutputsApi,
    ...calliopeButtonsApi,
    ...calliopeCompassApi,
    ...pinNamesApi(calliopeModel),
    ...sharedApi,
  ]),
  [drawers.motors],
);
