// Arithmetic on the C++ devices that JavaScript's operators don't give. Each of these has a twin
// in codegen/cpp/helpers.ts, which does the same steps on the chip.
import pow from "@stdlib/math-base-special-pow";

const { fround } = Math;

/** Up to here a whole exponent is multiplied out, which is exact where `pow` on a chip is not. */
const MULTIPLIED_OUT = 64;

function whole(x: number): number {
  return x >= -(2 ** 31) && x < 2 ** 32 ? x | 0 : 0;
}

function smaller(a: number, b: number): number {
  return a < b ? a : b;
}

function larger(a: number, b: number): number {
  return a > b ? a : b;
}

function power(base: number, exponent: number): number {
  const times = Math.abs(exponent);
  if (!(times <= MULTIPLIED_OUT && Number.isInteger(times))) return fround(pow(base, exponent));
  let result = 1;
  for (let i = 0; i < times; i++) result = fround(result * base);
  return exponent < 0 ? fround(1 / result) : result;
}

function rescale(x: number, fromLow: number, fromHigh: number, low: number, high: number): number {
  const stretched = fround(fround(x - fromLow) * fround(high - low));
  return fround(fround(stretched / fround(fromHigh - fromLow)) + low);
}

/** With at most three decimals. */
function text(x: number): string {
  if (Number.isNaN(x)) return "NaN";
  const size = Math.abs(x);
  if (size >= 2 ** 32) return (x < 0 ? "-" : "") + (size === Infinity ? "Infinity" : "overflow");
  const units = Math.trunc(size);
  const thousandths = Math.trunc(fround(fround((size - units) * 1000) + 0.5));
  const rounded = (units * 1000 + thousandths) / 1000;
  return String(x < 0 ? -rounded : rounded);
}

export const sizedNumbers = {
  float: fround,
  multiply: Math.imul,
  absolute: Math.abs,
  square: (x: number): number => x * x,
  wholeSquare: (x: number): number => Math.imul(x, x),
  whole,
  smaller,
  larger,
  power,
  rescale,
  text,
  quotient: (a: number, b: number): number => (b === 0 ? 0 : a / b),
  remainder: (a: number, b: number): number => (b === 0 ? a : a % b),
  constrain: (x: number, low: number, high: number): number => smaller(larger(x, low), high),
  clamp: (low: number, high: number, x: number): number => smaller(larger(x, low), high),
  sign: (x: number): number => Number(x > 0) - Number(x < 0),
  floor: (x: number): number => whole(Math.floor(x)),
  ceil: (x: number): number => whole(Math.ceil(x)),
  round: (x: number): number => whole(Math.floor(fround(x + 0.5))),
};
