// What a part of the benchmark reports.

export interface Goal {
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface Figure extends Goal {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
}

/** A part yields each figure as soon as it has it. */
export type Part = () => AsyncIterable<Figure> | Iterable<Figure>;

export function figure(what: string, value: number, unit: string, goal: Goal = {}): Figure {
  return { what, value, unit, ...goal };
}

export function meetsGoal({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

export function formatFigure(measured: Figure): string {
  const { what, value, unit, atLeast, atMost } = measured;
  const number = value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const line = `  ${what.padEnd(66)}${number.padStart(9)} ${unit}`;
  if (atLeast === undefined && atMost === undefined) return line;
  const goal = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  return `${line.padEnd(92)}${meetsGoal(measured) ? "meets" : "MISSES"} ${goal}`;
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const MEGABYTE = 1e6;
