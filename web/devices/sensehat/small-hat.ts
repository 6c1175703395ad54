// A Sense HAT on the floor. Its joystick is too small for five ways, so only its middle is pressed.
import { SIZE, type SenseHatView } from "../../../runtime/devices/sensehat/view";
import { say } from "../../../speech/reader";
import { cssColour } from "../board/drawing";
import { fillDisc, fillRounded, HELD_COLOUR } from "../small-picture";
import type { SmallLight, SmallPicture } from "../small-picture";
import { FLAT } from "./tilting";

const DISPLAY = { left: -45, top: -32, pitch: 8 } as const;
const STICK = { x: 35, y: 18 } as const;

const LIGHTS: readonly SmallLight[] = Array.from({ length: SIZE * SIZE }, (_, index) => {
  const [x, y] = [index % SIZE, Math.floor(index / SIZE)];
  const { left, top, pitch } = DISPLAY;
  return { name: `${x},${y}`, area: [left + x * pitch, top + y * pitch, pitch - 1, pitch - 1] };
});

export const SWITCHED_OFF: SenseHatView = {
  pixels: LIGHTS.map(() => 0),
  lowLight: false,
  ...FLAT,
  held: [],
  temperature: 0,
  humidity: 0,
  pressure: 0,
};

export function describePixels(pixels: readonly number[]): string {
  const lit = pixels.filter(Boolean).length;
  return say("Display with {lit} of 64 pixels lit", { lit });
}

export const smallHat: SmallPicture<SenseHatView> = {
  switchedOff: SWITCHED_OFF,
  lights: LIGHTS,
  lightAttribute: "data-colour",
  buttons: [{ name: "enter", area: [22, 0, 32, 37], label: () => say("Joystick middle") }],
  paintBody(pen): void {
    fillRounded(pen, [-50, -37, 100, 74], 6, "#16794a");
    fillRounded(pen, [-47, -34, 67, 67], 2, "#0d1014");
    fillRounded(pen, [28, -28, 14, 14], 1, "#16181f");
    fillDisc(pen, STICK, 11, "#dfe2ea");
    fillDisc(pen, STICK, 5, "#16181f");
  },
  paintView(pen, { pixels, held }): void {
    if (held.length > 0) fillDisc(pen, STICK, 11, HELD_COLOUR);
    LIGHTS.forEach(({ area }, index) => {
      if (pixels[index] === 0) return;
      pen.fillStyle = cssColour(pixels[index]);
      pen.fillRect(...area);
    });
  },
  readLights: ({ pixels }) => pixels.map(cssColour),
  describeLights: ({ pixels }) => describePixels(pixels),
};
