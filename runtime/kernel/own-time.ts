// When each board of a bench is switched on, and how fast its clock runs. Each has streams of its
// own, so adding a board changes nothing for the others.
import { toMicros, type Micros } from "./clock";
import type { DeviceKind } from "./device-kind";
import type { BenchPlan } from "./plan";
import { Random } from "./random";

/**
 * In millionths. The micro:bit V1's firmware loses between 1.5 and 4.5 ms a second, as reported in
 * https://github.com/lancaster-university/microbit-dal/issues/451. Only the spread is simulated.
 */
export const MOST_DRIFT = 1500;

/** For each device whose kind keeps its own time. The first has 0, and so have all without a spread. */
export function startTimes(
  { devices, seed, startSpread = 0 }: BenchPlan,
  kindOf: (program: string) => DeviceKind,
): Map<string, Micros> {
  const latest = toMicros(startSpread);
  const timeOf = (id: string, index: number): Micros =>
    index > 0 && latest > 0 ? new Random(seed, `start ${id}`).between(1, latest) : 0;
  const boards = devices.filter(({ program }) => kindOf(program).keepsOwnTime);
  return new Map(boards.map(({ id }, index) => [id, timeOf(id, index)]));
}

/** How many microseconds a second this board's clock gains. */
export function driftOf(id: string, seed: number): number {
  return new Random(seed, `drift ${id}`).between(-MOST_DRIFT, MOST_DRIFT);
}

/** What a clock that gains `drift` shows after this long. */
export function shownAfter(elapsed: Micros, drift: number): Micros {
  return elapsed + Math.floor((elapsed * drift) / 1_000_000);
}

/** The least time after which it shows this much. */
export function neededToShow(shown: Micros, drift: number): Micros {
  return shown - Math.floor((shown * drift) / (1_000_000 + drift));
}
