// The least and the most that a step of arithmetic can give, before anything wraps.
import { fits, typeRanges, type NumberType, type Range } from "./number-types";

const ANY = typeRanges.float32;

export function only(value: number): Range {
  return { min: value, max: value };
}

export function around(...values: readonly number[]): Range {
  return values.some(Number.isNaN) ? ANY : { min: Math.min(...values), max: Math.max(...values) };
}

export function joined(a: Range, b: Range): Range {
  return { min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) };
}

export function includes({ min, max }: Range, value: number): boolean {
  return min <= value && value <= max;
}

export function within(range: Range, min: number, max: number): boolean {
  return range.min >= min && range.max <= max;
}

function sizeOf({ min, max }: Range): number {
  return Math.max(-min, max);
}

/** What is left of a range once its numbers are stored as a type. */
export function stored(range: Range, type: NumberType): Range {
  if (type !== "float32") {
    const whole = around(Math.trunc(range.min), Math.trunc(range.max));
    return fits(whole, type) ? whole : typeRanges[type];
  }
  const rounded = around(Math.fround(range.min), Math.fround(range.max));
  return Number.isFinite(sizeOf(rounded)) ? rounded : ANY;
}

function corners(a: Range, b: Range, step: (x: number, y: number) => number): Range {
  return around(step(a.min, b.min), step(a.min, b.max), step(a.max, b.min), step(a.max, b.max));
}

function bitwise(operator: string, a: Range, b: Range): Range {
  const masks = [a, b].filter(({ min }) => min >= 0);
  if (operator === "&" && masks.length > 0) {
    return { min: 0, max: Math.min(...masks.map(({ max }) => max)) };
  }
  let power = 1;
  while (power <= Math.max(a.max, b.max) || -power > Math.min(a.min, b.min)) power *= 2;
  return { min: masks.length === 2 ? 0 : -power, max: power - 1 };
}

function remainder(a: Range, b: Range): Range {
  const most = includes(b, 0) ? Infinity : sizeOf(b) - 1;
  return { min: Math.max(Math.min(a.min, 0), -most), max: Math.min(Math.max(a.max, 0), most) };
}

function quotient(a: Range, b: Range): Range {
  if (!includes(b, 0)) return corners(a, b, (x, y) => Math.trunc(x / y));
  return b.min < 0 ? around(-sizeOf(a), sizeOf(a)) : joined(a, only(0));
}

/** `%` and `idiv` are those of whole numbers, and `/` that of floats. */
export function rangeOf(operator: string, a: Range, b: Range = a): Range {
  switch (operator) {
    case "+":
      return around(a.min + b.min, a.max + b.max);
    case "-":
      return around(a.min - b.max, a.max - b.min);
    case "*":
      return corners(a, b, (x, y) => x * y);
    case "/":
      return includes(b, 0) ? ANY : corners(a, b, (x, y) => x / y);
    case "%":
      return remainder(a, b);
    case "idiv":
      return quotient(a, b);
    case "&":
    case "|":
    case "^":
      return bitwise(operator, a, b);
    case "<<":
      return corners(a, within(b, 0, 31) ? b : around(0, 31), (x, y) => x * 2 ** y);
    case ">>":
    case ">>>":
      return corners(a, within(b, 0, 31) ? b : around(0, 31), (x, y) => Math.floor(x / 2 ** y));
    case "negate":
      return around(-a.min, -a.max);
    case "~":
      return around(-a.min - 1, -a.max - 1);
    case "abs":
      return {
        min: includes(a, 0) ? 0 : Math.min(Math.abs(a.min), Math.abs(a.max)),
        max: sizeOf(a),
      };
    case "min":
      return { min: Math.min(a.min, b.min), max: Math.min(a.max, b.max) };
    case "max":
      return { min: Math.max(a.min, b.min), max: Math.max(a.max, b.max) };
    default:
      return ANY;
  }
}
