// A micro:bit or a Calliope mini on the floor.
import type { BoardView } from "../../../runtime/devices/makecode/view";
import { say } from "../../../speech/reader";
import { fillDisc, fillRounded, HELD_COLOUR } from "../small-picture";
import type { Area, SmallButton, SmallLight, SmallPicture, Voice } from "../small-picture";
import { describeLeds, SWITCHED_OFF } from "./board-picture";
import { cssColour } from "./drawing";
import type { SmallLook } from "./small-looks";
import { Speaker } from "./speaker";

const DISPLAY = { y: -4, pitch: 11.6, led: 8.8 } as const;
const RGB_RADIUS = 4.5;
const SIDES = ["A", "B"] as const;
const BUTTON_X = { A: -40, B: 40 } as const;

/** A real LED looks well lit at its lowest level already. */
const DIMMEST = 0.3;

const LIGHTS: readonly SmallLight[] = Array.from({ length: 25 }, (_, index) => {
  const [x, y] = [index % 5, Math.floor(index / 5)];
  const { pitch, led } = DISPLAY;
  const edge = (place: number): number => (place - 2) * pitch - led / 2;
  return { name: `${x},${y}`, area: [edge(x), DISPLAY.y + edge(y), led, led] };
});

const BUTTONS: readonly SmallButton[] = SIDES.map((name) => ({
  name,
  area: [name === "A" ? -56 : 24, -32, 32, 58],
  label: () => say("Button {name}", { name }),
}));

function capOf(button: "A" | "B"): Area {
  return [BUTTON_X[button] - 8, DISPLAY.y - 9, 16, 18];
}

function paintBody(pen: CanvasRenderingContext2D, look: SmallLook): void {
  pen.strokeStyle = look.edge;
  pen.lineWidth = 3.5;
  pen.stroke(new Path2D(look.body[0][0]));
  for (const [path, colour] of look.body) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  }
  pen.fillStyle = "#ffffff1c";
  for (const { area } of LIGHTS) pen.fillRect(...area);
  for (const name of SIDES) {
    fillRounded(pen, capOf(name), 3, "#c9ccd6");
    fillDisc(pen, { x: BUTTON_X[name], y: DISPLAY.y }, 5.5, look.buttons[name]);
  }
  for (const at of look.rgbLeds) fillDisc(pen, at, RGB_RADIUS, "#556677");
}

function paintLeds(pen: CanvasRenderingContext2D, { leds }: BoardView): void {
  const alpha = pen.globalAlpha;
  pen.fillStyle = "#ff5a4d";
  LIGHTS.forEach(({ area: [left, top, size] }, index) => {
    const level = leds[Math.floor(index / 5)][index % 5];
    if (level === 0) return;
    pen.globalAlpha = alpha * (DIMMEST + ((1 - DIMMEST) * level) / 255);
    pen.fillRect(left - 0.5, top - 0.5, size + 1, size + 1);
  });
  pen.globalAlpha = alpha;
}

/** At its full strength, since the usual brightness would look black. */
function hueOf(rgb: number): string {
  const parts = [16, 8, 0].map((shift) => (rgb >> shift) & 0xff);
  const level = Math.max(...parts);
  return cssColour(parts.reduce((all, part) => (all << 8) | Math.round((part * 255) / level), 0));
}

export function smallBoard(look: SmallLook): SmallPicture<BoardView> {
  return {
    switchedOff: SWITCHED_OFF,
    lights: LIGHTS,
    lightAttribute: "data-level",
    buttons: BUTTONS,
    keys: { left: "A", right: "B", both: "AB" },
    pins: look.pins,
    paintBody: (pen) => paintBody(pen, look),
    paintView(pen, view): void {
      paintLeds(pen, view);
      for (const name of SIDES) {
        if (view.held.includes(name)) fillRounded(pen, capOf(name), 3, HELD_COLOUR);
      }
      look.rgbLeds.forEach((at, index) => {
        if (view.rgbLeds[index]) fillDisc(pen, at, RGB_RADIUS, hueOf(view.rgbLeds[index]));
      });
    },
    readLights: ({ leds }) => leds.flat(),
    describeLights: ({ leds }) => describeLeds(leds),
    range: ({ radioRange }) => radioRange,
    isWaiting: ({ isYetToStart }) => !!isYetToStart,
    isSounding: ({ sound }) => sound !== null,
    voice(): Voice<BoardView> {
      const speaker = new Speaker();
      return { play: (view) => speaker.play(view?.sound ?? null) };
    },
  };
}
