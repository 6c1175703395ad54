// A panel on the floor.
import type { PanelView } from "../../../runtime/devices/panel/view";
import { say } from "../../../speech/reader";
import { fillDisc, fillRounded, HELD_COLOUR, type SmallPicture } from "../small-picture";

const SIDE_X = [-28, 28] as const;
const LED = { y: -17, radius: 10 } as const;
const BUTTON = { y: 15, radius: 14 } as const;

export const SWITCHED_OFF: PanelView = { leds: [0, 0], builtInLed: 0, held: [false, false] };

export function describeLed(side: number, level: number): string {
  return level > 0 ? say("LED {side} is on", { side }) : say("LED {side} is off", { side });
}

export const smallPanel: SmallPicture<PanelView> = {
  switchedOff: SWITCHED_OFF,
  lights: SIDE_X.map((x, side) => ({
    name: String(side),
    area: [x - LED.radius, LED.y - LED.radius, 2 * LED.radius, 2 * LED.radius],
  })),
  lightAttribute: "data-level",
  buttons: SIDE_X.map((x, side) => ({
    name: String(side),
    area: [x - 18, -4, 36, 40],
    label: () => say("Button {side}", { side }),
  })),
  keys: { left: "0", right: "1" },
  paintBody(pen): void {
    fillRounded(pen, [-50, -37, 100, 74], 7, "#b9834a");
    fillRounded(pen, [-46.5, -33.5, 93, 67], 4, "#343a4a");
    fillRounded(pen, [-7, -22, 14, 44], 2, "#00818a");
    for (const x of SIDE_X) {
      fillDisc(pen, { x, y: LED.y }, LED.radius - 1, "#1d4430");
      fillDisc(pen, { x, y: BUTTON.y }, BUTTON.radius, "#f3f4fb");
    }
  },
  paintView(pen, { leds, held }): void {
    SIDE_X.forEach((x, side) => {
      // An LED at a tenth of its power looks about a third as bright.
      const glow = `rgb(110 255 155 / ${Math.sqrt(leds[side] / 255)})`;
      fillDisc(pen, { x, y: LED.y }, LED.radius, glow);
      if (held[side]) fillDisc(pen, { x, y: BUTTON.y }, BUTTON.radius, HELD_COLOUR);
    });
  },
  readLights: ({ leds }) => leds,
  describeLights: ({ leds }) => leds.map((level, side) => describeLed(side, level)).join(", "),
};
