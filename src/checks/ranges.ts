// The ranges in an expectation. A file may hold anything in their place.
import type { Json } from "../../runtime/json";
import { words, type Value } from "../../runtime/words";

/** Both ends are inside it. */
export type Range = readonly [low: number, high: number];

export function rangeIn(value: Json | undefined): Range | undefined {
  if (!Array.isArray(value) || value.length !== 2) return undefined;
  const [low, high] = value as Json[];
  const isRange = typeof low === "number" && typeof high === "number" && low <= high;
  return isRange ? [low, high] : undefined;
}

/** A count may also be one number. */
export function countIn(value: Json | undefined): Range | undefined {
  return rangeIn(typeof value === "number" ? [value, value] : value);
}

export function isWithin([low, high]: Range, value: Json | undefined): boolean {
  return typeof value === "number" && low <= value && value <= high;
}

export function rangeText([low, high]: Range): Value {
  return low === high ? low : words("between {low} and {high}", { low, high });
}
