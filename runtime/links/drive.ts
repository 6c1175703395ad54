// How something pushes a wire's voltage up or down.
import type { Micros } from "../kernel/clock";
import type { Words } from "../words";

export const FULL_LEVEL = 1023;

/** The strongest drive on a net sets its level. */
export const strengths = { pull: 0, hand: 1, part: 2, output: 3, supply: 4 } as const;

/** A square wave. Each period begins with its high part. */
export interface Wave {
  readonly since: Micros;
  readonly period: Micros;
  readonly high: Micros;
}

export interface Drive {
  readonly strength: number;
  /** From 0 to `FULL_LEVEL`, averaged over time. */
  readonly level: number;
  readonly wave?: Wave;
  /** Marks the call that began it. */
  readonly blame?: (message: Words) => void;
}

/** Gives nothing where the level would never change. */
export function squareWave(since: Micros, period: Micros, high: Micros): Wave | undefined {
  return high > 0 && high < period ? { since, period, high } : undefined;
}

export function isHighAt({ level, wave }: Drive, time: Micros): boolean {
  return wave ? (time - wave.since) % wave.period < wave.high : level > 0;
}

export function edgeAfter({ since, period, high }: Wave, time: Micros): Micros {
  const phase = (time - since) % period;
  return time - phase + (phase < high ? high : period);
}

/** A wave that is written again goes on in its stride, so `since` doesn't count. */
export function isSameDrive(a: Drive | undefined, b: Drive | undefined): boolean {
  return (
    a?.strength === b?.strength &&
    a?.level === b?.level &&
    a?.wave?.period === b?.wave?.period &&
    a?.wave?.high === b?.wave?.high
  );
}

/** Of two outputs the low one wins, as chips sink more than they give. Of two pulls, the high one. */
export function beats(a: Drive, b: Drive): boolean {
  if (a.strength !== b.strength) return a.strength > b.strength;
  return a.strength === strengths.pull ? a.level > b.level : a.level < b.level;
}
