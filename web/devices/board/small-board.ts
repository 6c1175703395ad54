// A micro:bit or a Calliope mini on the floor.
import type { BoardView } from "../../../runtime/devices/makecode/view";
import { say } from "../../../speech/reader";
import { fillDisc, fillRounded, HELD_COLOUR } from "../small-picture";
import type { SmallButton, SmallLight, SmallPicture, Voice } from "../small-picture";
import { describeLeds, SWITCHED_OFF } from "./board-picture";
import { cssColour } from "./drawing";
import type { SmallLook } from "./small-looks";
import { Speaker } from "./speaker";

const DISPLAY = { y: -4, pitch: 11.6, led: 8.8 } as const;
const BUTTON_X = { A: -40, B: 40 } as const;

/** A real LED looks well lit at its lowest level already. */
const DIMMEST = 0.3;

const LIGHTS: readonly SmallLight[] = Array.from({ length: 25 }, (_, index) => {
  const [x, y] = [index % 5, Math.floor(index / 5)];
  const { pitch, led } = DISPLAY;
  const edge = (place: number): number => (place - 2) * pitch - led / 2;
  return { name: `${x},${y}`, area: [edge(x), DISPLAY.y + edge(y), led, led] };
});

const BUTTONS: readonly SmallButton[] = (["A", "B"] as const).map((name) => ({
  name,
  area: [name === "A" ? -56 : 24, -32, 32, 58],
  label: () => say("Button {name}", { name }),
}));

function paintLeds(pen: CanvasRenderingContext2D, { leds }: BoardView, isDetailed: boolean): void {
  const alpha = pen.globalAlpha;
  // From afar, LEDs that run together make a brighter picture.
  const spill = isDetailed ? 0.5 : 2;
  pen.fillStyle = "#ff5a4d";
  LIGHTS.forEach(({ area: [left, top, size] }, index) => {
    const level = leds[Math.floor(index / 5)][index % 5];
    if (level === 0) return;
    pen.globalAlpha = alpha * (DIMMEST + ((1 - DIMMEST) * level) / 255);
    pen.fillRect(left - spill, top - spill, size + 2 * spill, size + 2 * spill);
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
  const body = look.body.map(([path, colour]) => ({ path: new Path2D(path), colour }));
  const unlit = new Path2D();
  for (const { area } of LIGHTS) unlit.rect(...area);

  const paintBody = (pen: CanvasRenderingContext2D, { held, rgbLeds }: BoardView): void => {
    pen.strokeStyle = look.edge;
    pen.lineWidth = 3.5;
    pen.stroke(body[0].path);
    for (const { path, colour } of body) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
    pen.fillStyle = "#ffffff1c";
    pen.fill(unlit);
    for (const name of ["A", "B"] as const) {
      const at = { x: BUTTON_X[name], y: DISPLAY.y };
      const isHeld = held.includes(name);
      fillRounded(pen, [at.x - 8, at.y - 9, 16, 18], 3, isHeld ? HELD_COLOUR : "#c9ccd6");
      if (!isHeld) fillDisc(pen, at, 5.5, look.buttons[name]);
    }
    look.rgbLeds.forEach((at, i) =>
      fillDisc(pen, at, 4.5, rgbLeds[i] ? hueOf(rgbLeds[i]) : "#567"),
    );
  };

  return {
    switchedOff: SWITCHED_OFF,
    lights: LIGHTS,
    lightAttribute: "data-level",
    buttons: BUTTONS,
    keys: { left: "A", right: "B", both: "AB" },
    pins: look.pins,
    paint(pen, view, isDetailed): void {
      if (isDetailed) {
        paintBody(pen, view);
      } else {
        pen.fillStyle = body[0].colour;
        pen.fillRect(-50, -37, 100, 74);
      }
      paintLeds(pen, view, isDetailed);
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
