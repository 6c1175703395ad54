// Counts how many devices have each value of each variable, at set moments of virtual time.
import type { Json } from "./json";
import type { Bench } from "./kernel/bench";
import type { Choices } from "./kernel/choices";
import type { BenchPlan, Input } from "./kernel/plan";
import type { Code } from "./kernel/program";
import { toJson, type JsonBounds } from "./language/plain-data";
import { createBench } from "./session";

/** A variable's further values are counted together. */
export const MOST_VALUES = 12;
/** Of each program. */
const MOST_VARIABLES = 60;

const FIRST_INTERVAL_MS = 100;
/** The interval doubles whenever a run is this many of them long, so that a long run stays small. */
const MOST_INTERVALS = 6000;

/** Texts and lists are told apart by as much of them as a legend has room for. */
const SHORT: JsonBounds = { items: 6, depth: 2, characters: 40, total: 10 };

export interface CountedValue {
  readonly value: Json;
  /** If it is a member of an enum. */
  readonly name?: string;
}

/** From this moment on. `counts` follows the variable's values, and may stop short of new ones. */
export interface Count {
  readonly time: number;
  readonly counts: readonly number[];
  readonly others: number;
}

export interface VariableReport {
  readonly name: string;
  /** In order of appearance, so each keeps its place. */
  readonly values: readonly CountedValue[];
  /** Those since the last report that differ from the one before. */
  readonly changes: readonly Count[];
}

export interface CensusReport {
  /** All is counted up to this moment. */
  readonly time: number;
  readonly variables: readonly VariableReport[];
}

type Members = readonly (readonly [name: string, value: number])[];

/** Where one program keeps a variable. */
interface Holding {
  readonly counter: Counter;
  readonly key: string;
  readonly members: Members | undefined;
}

class Counter {
  private readonly values: CountedValue[] = [];
  private readonly places: Map<unknown, number> = new Map();
  private readonly changes: Count[] = [];
  private latest: Omit<Count, "time"> = { counts: [], others: 0 };
  private counts: number[] = [];
  private others: number = 0;

  constructor(private readonly name: string) {}

  /** Gives a value its place before any device has it. */
  expect(value: unknown, name?: string): number | undefined {
    const isShort = typeof value === "number" || typeof value === "boolean";
    const key = name ?? (isShort ? value : JSON.stringify([toJson(value, SHORT)]));
    if (!this.places.has(key) && this.values.length < MOST_VALUES) {
      this.places.set(key, this.values.length);
      this.values.push({ value: toJson(value, SHORT), name });
      this.counts.push(0);
    }
    return this.places.get(key);
  }

  add(value: unknown, members: Members | undefined): void {
    if (value === undefined || typeof value === "function") return;
    if (typeof value === "boolean") for (const each of [false, true]) this.expect(each);
    const place = this.expect(value, members?.find(([, number]) => number === value)?.[0]);
    if (place === undefined) this.others++;
    else this.counts[place]++;
  }

  close(time: number): void {
    const { counts, others, latest } = this;
    if (others !== latest.others || counts.some((n, place) => n !== (latest.counts[place] ?? 0))) {
      this.changes.push({ time, counts, others });
      this.latest = { counts, others };
    }
    this.counts = counts.map(() => 0);
    this.others = 0;
  }

  takeReport(): VariableReport {
    return { name: this.name, values: [...this.values], changes: this.changes.splice(0) };
  }
}

/**
 * Plays a run again on a bench of its own. So it can begin at 0 however late it is asked for, and
 * the run that people watch pays nothing for it.
 */
export class Census {
  private readonly bench: Bench;
  private readonly counters: Map<string, Counter> = new Map();
  /** By program. */
  private readonly holdings: Map<string, Holding[]> = new Map();
  private readonly inputs: Input[] = [];
  private inputsDone: number = 0;
  private interval: number = FIRST_INTERVAL_MS;
  private nextCount: number = 0;

  constructor(plan: BenchPlan) {
    this.bench = createBench(plan);
  }

  get time(): number {
    return this.bench.time;
  }

  /** In order of time, and none before the present. */
  expect(inputs: readonly Input[]): void {
    for (const input of inputs) this.inputs.push(input);
  }

  /** Runs a little way towards a moment, and says whether it is there. */
  stepTowards(until: number): boolean {
    const { bench, inputs } = this;
    const end = Math.min(until, this.nextCount);
    // One at the very moment comes after the count: a live run may not have had it yet.
    while (inputs[this.inputsDone]?.time < end) bench.schedule(inputs[this.inputsDone++]);
    const reached = Math.min(end, Math.floor(bench.nextDue) + 1);
    bench.runUntil(reached);
    if (reached === this.nextCount) this.count();
    return reached === until;
  }

  takeReport(): CensusReport {
    const variables = [...this.counters.values()].map((counter) => counter.takeReport());
    return { time: this.time, variables };
  }

  private count(): void {
    for (const { powered, instance, setup } of this.bench.devices.values()) {
      if (!powered || !instance) continue;
      const { id, choices = [] } = setup.program;
      if (!this.holdings.has(id)) this.holdings.set(id, this.hold(instance.code.names, choices));
      for (const { counter, key, members } of this.holdings.get(id)!) {
        counter.add(instance.globals[key], members);
      }
    }
    for (const counter of this.counters.values()) counter.close(this.nextCount);
    if (this.nextCount >= this.interval * MOST_INTERVALS) this.interval *= 2;
    this.nextCount += this.interval;
  }

  private hold(names: Code["names"], choices: Choices): Holding[] {
    const enums = new Map(choices);
    const enumsFirst = [
      ...names.filter(([name]) => enums.has(name)),
      ...names.filter(([name]) => !enums.has(name)),
    ];
    return enumsFirst.slice(0, MOST_VARIABLES).map(([name, key]) => {
      if (!this.counters.has(name)) this.counters.set(name, new Counter(name));
      const [counter, members] = [this.counters.get(name)!, enums.get(name)];
      if (members && members.length <= MOST_VALUES) {
        for (const [member, value] of members) counter.expect(value, member);
      }
      return { counter, key, members };
    });
  }
}
