import type { CensusReport, Count, CountedValue } from "../../runtime/census";

/** How many devices have had each value of one variable. */
export class VariableTally {
  values: readonly CountedValue[] = [];
  /** The moments at which a count changed, in milliseconds. */
  readonly times: number[] = [0];
  /** For each value, its count from each of those moments on. */
  readonly counts: number[][] = [];
  /** The same for all further values together. */
  readonly others: number[] = [0];
  /** The most devices that have had the variable at once. */
  holders: number = 0;
  hasOthers: boolean = false;
  private readonly seen: Set<number> = new Set();
  /** Whether the devices differ at the last of `times`, and for how long they did before it. */
  private isSplit: boolean = false;
  private splitMs: number = 0;

  constructor(readonly name: string) {}

  /** Higher for a better chart: its values have names, have changed, and differ between devices. */
  meritAt(time: number): number {
    if (this.hasOthers || this.values.some(({ value }) => typeof value === "object")) return 0;
    const isEnum = this.values.some(({ name }) => name !== undefined);
    const isBoolean = this.values.every(({ value }) => typeof value === "boolean");
    const splitMs = this.splitMs + (this.isSplit ? time - this.times.at(-1)! : 0);
    const change = (this.seen.size > 1 ? 4 : 0) + (2 * splitMs) / Math.max(1, time);
    return (isEnum ? 6 : isBoolean ? 3 : 1) + change;
  }

  add(values: readonly CountedValue[], changes: readonly Count[]): void {
    this.values = values;
    while (this.counts.length < values.length) this.counts.push(this.times.map(() => 0));
    for (const { time, counts, others } of changes) {
      if (this.isSplit) this.splitMs += time - this.times.at(-1)!;
      this.isSplit = counts.filter((count) => count > 0).length > 1;
      const row = time === 0 ? 0 : this.times.length;
      this.times[row] = time;
      this.others[row] = others;
      for (const [place, column] of this.counts.entries()) {
        column[row] = counts[place] ?? 0;
        if (column[row] > 0) this.seen.add(place);
      }
      const holders = counts.reduce((sum, count) => sum + count, others);
      this.holders = Math.max(this.holders, holders);
      this.hasOthers ||= others > 0;
    }
  }
}

/** A census's reports, put together. */
export class Tally {
  /** All is counted up to this moment. */
  time: number = 0;
  private readonly byName: Map<string, VariableTally> = new Map();

  /** Those that some device has had, as the programs declare them. */
  get variables(): VariableTally[] {
    return [...this.byName.values()].filter(({ holders }) => holders > 0);
  }

  /** The one to show unasked. `shown` stays unless another is better. */
  best(shown?: string): VariableTally | undefined {
    const { variables } = this;
    const most = variables.reduce((high, { holders }) => Math.max(high, holders), 0);
    const rank = (each: VariableTally): number =>
      (each.holders > most / 2 ? 100 : 0) +
      each.meritAt(this.time) +
      (each.name === shown ? 0.5 : 0);
    return variables.toSorted((a, b) => rank(b) - rank(a))[0];
  }

  add({ time, variables }: CensusReport): void {
    this.time = time;
    for (const { name, values, changes } of variables) {
      if (!this.byName.has(name)) this.byName.set(name, new VariableTally(name));
      this.byName.get(name)!.add(values, changes);
    }
  }
}
