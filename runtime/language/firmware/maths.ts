// Sums in which the firmware parts from JavaScript.
import exp from "@stdlib/math-base-special-exp";
import ln from "@stdlib/math-base-special-ln";

const LARGEST_INT = 2 ** 31 - 1;

/** Whether the firmware keeps a number as a whole one, in 31 bits. Any other is a double. */
export function isSmallWhole(x: number): boolean {
  return Object.is((x << 1) >> 1, x);
}

/** By repeated squaring, with a rounding at each step. */
export function wholePower(base: number, exponent: number): number {
  let result = 1;
  let square = base;
  const times = Math.abs(Math.max(-LARGEST_INT - 1, Math.min(exponent, LARGEST_INT)));
  for (let bits = times; bits > 0; bits >>>= 1) {
    if (bits & 1) result *= square;
    square *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

export function boardPower(base: number, exponent: number): number {
  if (Math.floor(exponent) === +exponent) return wholePower(+base, +exponent);
  if (+base === 0) return exponent < 0 ? Infinity : base;
  return exp(exponent * ln(+base));
}

export function boardRound(x: number): number {
  return Math.floor(+x + 0.5);
}

/** Among whole numbers there is no −0, but only short ones are multiplied as such. */
export function boardProduct(a: number, b: number): number {
  const isShort = (x: number): boolean => Object.is((x << 17) >> 17, x);
  return isShort(a) && isShort(b) ? (a * b) | 0 : a * b;
}

export function boardRemainder(a: number, b: number): number {
  return isSmallWhole(a) && isSmallWhole(b) && b !== 0 ? (a % b) | 0 : a % b;
}
