// Sums as MakeCode does them.
import pow from "@stdlib/math-base-special-pow";
import type { Device } from "../kernel/device";
import { boardRound, wholePower } from "./firmware/maths";

/** `**` and `Math.pow`. Small whole powers are multiplied out, so that they are exact. */
export function power(base: number, exponent: number): number {
  if (Number.isInteger(base) && Number.isInteger(exponent) && exponent >= 0 && exponent <= 53) {
    let result = 1;
    for (let i = 0; i < exponent; i++) result *= base;
    if (Number.isSafeInteger(result)) return result;
  }
  return pow(+base, +exponent);
}

/** Whole if both ends are whole; the ends may come in either order. */
export function randomRange(
  device: Device,
  from: number,
  to: number,
  isWhole: (end: number) => boolean = Number.isInteger,
): number {
  if (from === to) return from;
  const [low, high] = from > to ? [to, from] : [from, to];
  if (isWhole(low) && isWhole(high)) return device.random.between(low, high);
  return low + device.random.fraction() * (high - low);
}

/** Uses more digits where the result would otherwise be 0. */
function withPrecision(round: typeof boardRound, raise: typeof power): typeof power {
  return (x, digits) => {
    if ((digits | 0) <= 0) return round(x);
    if (x === 0) return 0;
    let places = digits | 0;
    let rounded: number;
    do {
      const scale = raise(10, places);
      rounded = round(x * scale) / scale;
    } while (rounded === 0 && ++places < 21);
    return rounded;
  };
}

export const roundWithPrecision = withPrecision(Math.round, power);
export const boardRoundWithPrecision = withPrecision(boardRound, wholePower);

// Unlike JavaScript's, these give the second number when the two can't be compared.
export const min = (a: number, b: number): number => (a <= b ? a : b);
export const max = (a: number, b: number): number => (a >= b ? a : b);

export function clamp(low: number, high: number, value: number): number {
  return min(high, max(low, value));
}

/** A quarter wave in four straight pieces, each a start and a slope in sixteenths. */
const SINE_PIECES = [
  [0, 49],
  [49, 41],
  [90, 27],
  [117, 10],
];

/** FastLED's sine, which MakeCode and blinklib both have. A turn is 256, and 128 is level. */
export function byteSine(theta: number): number {
  const falling = (theta & 64) !== 0;
  const along = (falling ? 255 - theta : theta) & 63;
  const [start, slope] = SINE_PIECES[along >> 4];
  const height = start + ((slope * ((along & 15) + Number(falling))) >> 4);
  return theta & 128 ? 128 - height : 128 + height;
}
