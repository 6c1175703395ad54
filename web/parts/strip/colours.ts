// A pixel as the eye takes it, and in words.
import { say } from "../../../speech/reader";

type Pixel = readonly number[];

const MOST_RUNS = 8;

/** Each name holds up to a hue, in degrees. */
const HUES: readonly (readonly [upTo: number, name: () => string])[] = [
  [15, (): string => say("red")],
  [45, (): string => say("orange")],
  [75, (): string => say("yellow")],
  [160, (): string => say("green")],
  [200, (): string => say("turquoise")],
  [255, (): string => say("blue")],
  [310, (): string => say("purple")],
  [345, (): string => say("pink")],
  [360, (): string => say("red")],
];

function mixed([red, green, blue, white = 0]: Pixel): number[] {
  return [red + white, green + white, blue + white];
}

/** These LEDs are so strong that a low level already looks like the full colour, only fainter. */
export function lightOf(pixel: Pixel): { colour: string; strength: number } | undefined {
  const rgb = mixed(pixel);
  const level = Math.max(...rgb);
  if (level <= 0) return undefined;
  const hue = rgb.map((channel) => Math.round(255 * (channel / level) ** 0.7));
  return { colour: `rgb(${hue.join(" ")})`, strength: Math.min(1, 0.2 + (level / 200) ** 0.5) };
}

function nameOf(pixel: Pixel): () => string {
  const [red, green, blue] = mixed(pixel);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most <= 0) return off;
  if (least > 0.7 * most) return white;
  const degrees =
    (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return HUES.find(([upTo]) => (degrees + 360) % 360 <= upTo)![1];
}

const off = (): string => say("off");
const white = (): string => say("white");

/** "0–3 red; 4 off" */
export function describePixels(pixels: readonly Pixel[]): string {
  const runs: { first: number; last: number; name: () => string }[] = [];
  for (let index = 0; index < pixels.length && runs.length <= MOST_RUNS; index++) {
    const [name, run] = [nameOf(pixels[index]), runs.at(-1)];
    if (run?.name === name) run.last = index;
    else runs.push({ first: index, last: index, name });
  }
  const texts = runs.map(({ first, last, name }, index) =>
    index === MOST_RUNS ? "…" : `${first === last ? first : `${first}–${last}`} ${name()}`,
  );
  return say("{count, plural, one {# LED} other {# LEDs}}: {colours}", {
    count: pixels.length,
    colours: texts.join("; "),
  });
}
