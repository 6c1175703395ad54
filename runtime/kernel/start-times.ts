// When each device of a bench is switched on.
import { toMicros, type Micros } from "./clock";
import { Random } from "./random";

/** For those of `ids` that come late: all but the first. Each has a stream of its own. */
export function lateStarts(
  ids: readonly string[],
  seed: number,
  startSpread: number = 0,
): Map<string, Micros> {
  const latest = toMicros(startSpread);
  const late = latest > 0 ? ids.slice(1) : [];
  return new Map(late.map((id) => [id, new Random(seed, `start ${id}`).between(1, latest)]));
}
