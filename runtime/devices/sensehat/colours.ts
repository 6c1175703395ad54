// Colours are numbers, 0xRRGGBB.
import htmlColours from "color-name";

export type Rgb = [red: number, green: number, blue: number];

export const OFF = 0x000000;
export const WHITE = 0xffffff;

/** Amounts outside 0 to 255 are clamped. */
export function fromRgb(red: number, green: number, blue: number): number {
  const byte = (amount: number): number => Math.min(Math.max(amount, 0), 255) | 0;
  return (byte(red) << 16) | (byte(green) << 8) | byte(blue);
}

export function toRgb(colour: number): Rgb {
  return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
}

/** The HTML names, and the three that Node-RED's Sense HAT node adds. */
const named: ReadonlyMap<string, number> = new Map([
  ...Object.entries(htmlColours).map(([name, rgb]) => [name, fromRgb(...rgb)] as const),
  ["off", OFF],
  ["warmwhite", 0xfdf5e6],
  ["amber", 0xffd200],
]);

/** Reads a name, `#rgb` or `#rrggbb`. */
export function readColour(text: string): number | undefined {
  const lower = text.toLowerCase();
  if (/^#[\da-f]{6}$/.test(lower)) return parseInt(lower.slice(1), 16);
  if (/^#[\da-f]{3}$/.test(lower)) return parseInt(lower.slice(1).replace(/./g, "$&$&"), 16);
  return named.get(lower);
}
