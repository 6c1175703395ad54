// What the bench needs to know, to tell whether a run would fit the real devices.
import type { Place } from "./problem";
import type { Words } from "./words";

/** One real device that a kind's programs go to. Sizes are in bytes, and the docs on memory give their sources. */
export interface Target {
  readonly id: string;
  readonly name: Words;
  /** What is left for the program, once the firmware has taken its share. */
  readonly room: number;
  /** What is left for calls under way, if that doesn't come out of `room`. */
  readonly stack?: number;
  /** The most that one list, text or buffer can take. */
  readonly largest?: number;
  /** How many fibers can be under way at once. */
  readonly fibers?: number;
  /** A program that is over by less than this share may still run, if the gaps fall its way. */
  readonly doubt?: number;
}

/** A function that calls itself, at once or by way of others. */
export interface Recursion {
  readonly place: Place;
  /** The calls on the way to it, which the bench counts too. */
  readonly callsBefore: number;
  /** How many calls deep it can go, by the target's id. */
  readonly depths: Readonly<Record<string, number>>;
}

export interface HeapBudget {
  /** The line that fills each variable of the top level. */
  readonly fillers: readonly (readonly [variable: string, place: Place])[];
  /** The texts and fractions that stand in the source. They stay in flash. */
  readonly literals: readonly (string | number)[];
}

export interface Budget {
  /** The smallest first. */
  readonly targets: readonly Target[];
  readonly recursions: readonly Recursion[];
  /** Absent unless only a run can tell whether the heap is large enough. */
  readonly heap?: HeapBudget;
}
