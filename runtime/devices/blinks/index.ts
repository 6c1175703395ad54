import { CLICK_MS } from "../../kernel/device";
import type { DeviceKind } from "../../kernel/device-kind";
import { numberArg } from "../../kernel/arguments";
import { cppApi } from "../../language/api";
import { UserError, words, wordsAs } from "../../words";
import { serialApi } from "../serial-port";
import { buttonApi } from "./api/button";
import { coloursApi } from "./api/colours";
import { drawers } from "./api/categories";
import { datagramsApi } from "./api/datagrams";
import { buttonEventsApi, faceEventsApi } from "./api/events";
import { facesApi } from "./api/faces";
import { macrosApi } from "./api/macros";
import { tileApi } from "./api/tile";
import { timeApi } from "./api/time";
import { press } from "./firmware";
import { Tile } from "./tile";

const STARTER = `onClicked(function () {
    setColor(makeColorHSB(random(255), 255, 255))
})

function setup() {
    setColor(CYAN)
}

function loop() {
}
`;

/** Checks that an action has from `least` to `most` arguments, all of them whole numbers. */
function wholeNumbers(least: number, most: number): (args: readonly string[]) => void {
  return (args) => {
    if (args.length > most) {
      const extra = args.slice(most).join(" ");
      throw new UserError(words("“{extra}” is too much: leave it out.", { extra }));
    }
    for (let i = 0; i < Math.max(least, args.length); i++) {
      if (Number.isSafeInteger(numberArg(args[i]))) continue;
      throw new UserError(words("“{args}” is not a whole number.", { args: args[i] }));
    }
  };
}

const SETTLING_MS = press.debounce + 5;

const nothing = wholeNumbers(0, 0);

export const blinks: DeviceKind = {
  id: "blinks",
  name: words("Blinks tile"),
  dialect: "cpp",
  lacksTexts: true,
  api: [
    ...coloursApi,
    ...buttonEventsApi,
    ...buttonApi,
    ...facesApi,
    ...faceEventsApi,
    ...timeApi,
    ...datagramsApi,
    ...tileApi,
    ...macrosApi,
    ...serialApi(drawers.tile, "more"),
    ...cppApi,
  ],
  categories: Object.values(drawers),
  entryPoints: { setup: words("set up"), loop: words("main loop") },
  starter: STARTER,
  lights: { rows: 1, columns: 6, colours: "rgb", full: 31 },
  links: ["face"],
  tiled: true,
  actions: {
    click: nothing,
    down: nothing,
    up: nothing,
    move: wholeNumbers(2, 2),
    lift: nothing,
    turn: wholeNumbers(0, 1),
  },
  settling: { down: SETTLING_MS, up: SETTLING_MS, click: CLICK_MS + SETTLING_MS },
  groupInputs: [{ input: "click", label: words("Press") }],
  trialInputs: [{ input: "click" }],
  formats: ["ino"],
  boards: [{ id: "blinks", name: wordsAs("after “the”", "Blinks tile"), room: 240, doubt: 0.15 }],
  create: (setup, before) => new Tile(setup, before as Tile | undefined),
};
