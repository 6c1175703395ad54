/** What a plot draws. The lists may grow between drawings, and `xs` never falls. */
export interface Line {
  /** Stays the same from one drawing to the next. */
  readonly key: string;
  readonly label: string;
  /** The legend lists lines of one group together, under this heading. */
  readonly group?: string;
  /** A place in the palette, which repeats itself with dashes. */
  readonly colour: number;
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

export type Points = [xs: number[], ys: number[]];
export type Range = readonly [from: number, to: number];

/** How many of the numbers, which never fall, are `x` or less. */
export function countUpTo(xs: readonly number[], x: number): number {
  let [low, high] = [0, xs.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (xs[middle] <= x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The latest value at `x`, if the line has begun by then. */
export function valueAt({ xs, ys }: Line, x: number): number | undefined {
  return ys[countUpTo(xs, x) - 1];
}

/**
 * The points in a range, with one more on either side. Where there are too many to see, each of
 * `slices` equal parts keeps its lowest and its highest, so that no spike is lost.
 */
export function thinned({ xs, ys }: Line, [from, to]: Range, slices: number): Points {
  const first = Math.max(0, countUpTo(xs, from) - 1);
  const end = Math.min(xs.length, countUpTo(xs, to) + 1);
  if (end - first <= 2 * slices) return [xs.slice(first, end), ys.slice(first, end)];
  // A power of two, counted from 0, so that the slices stay put while the range moves.
  const width = 2 ** Math.ceil(Math.log2((to - from) / slices));
  const kept = [first];
  for (let index = first + 1; index < end - 1;) {
    const limit = (Math.floor(xs[index] / width) + 1) * width;
    let [lowest, highest] = [index, index];
    for (index++; index < end - 1 && xs[index] < limit; index++) {
      if (ys[index] < ys[lowest]) lowest = index;
      if (ys[index] > ys[highest]) highest = index;
    }
    kept.push(Math.min(lowest, highest));
    if (lowest !== highest) kept.push(Math.max(lowest, highest));
  }
  kept.push(end - 1);
  return [kept.map((index) => xs[index]), kept.map((index) => ys[index])];
}

/** Each line on top of those before it. They share their `xs`, and all keep the same of them. */
export function stacked(lines: readonly Line[], [from, to]: Range, slices: number): Points[] {
  const all = lines[0]?.xs ?? [];
  const kept: number[] = [];
  const end = Math.min(all.length, countUpTo(all, to) + 1);
  const sliceOf = (index: number): number => Math.floor((all[index] * slices) / (to - from));
  for (let index = Math.max(0, countUpTo(all, from) - 1); index < end; index++) {
    if (kept.length === 0 || index === end - 1 || sliceOf(index) !== sliceOf(index + 1)) {
      kept.push(index);
    }
  }
  const xs = kept.map((index) => all[index]);
  let tops = kept.map(() => 0);
  return lines.map(({ ys }) => [xs, (tops = kept.map((index, at) => tops[at] + ys[index]))]);
}

/** The lowest and the highest, if there are any. */
export function extentOf(values: readonly number[]): Range | undefined {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return low <= high ? [low, high] : undefined;
}
