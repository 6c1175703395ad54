// The moments of a run that the timeline marks.
import {
  faultInputsBetween,
  faultsAfter,
  isFaultInput,
  makesWorse,
} from "../../runtime/kernel/fault-inputs";
import type { Faults } from "../../runtime/kernel/faults";
import type { Input } from "../../runtime/kernel/plan";

/** Inputs that a drag or a slider sends many of. */
const STREAMED: readonly string[] = ["move", "tilt", "set"];
/** One that follows its like within this many milliseconds goes on with the same move. */
const STREAM_GAP_MS = 400;

export interface Moments {
  readonly moves: readonly number[];
  readonly faultsBegun: readonly number[];
  readonly faultsEnded: readonly number[];
}

export function momentsOf(start: Faults, inputs: readonly Input[]): Moments {
  const [moves, faultsBegun, faultsEnded]: number[][] = [[], [], []];
  const latest = new Map<string, number>();
  let faults = start;
  for (const input of inputs) {
    const { time, device, action } = input;
    if (isFaultInput(input)) {
      const before = faults;
      faults = faultsAfter(before, [input]);
      if (faultInputsBetween(before, faults).length === 0) continue;
      (makesWorse(input, before) ? faultsBegun : faultsEnded).push(time);
    } else if (STREAMED.includes(action)) {
      const stream = `${device} ${action}`;
      if (time - (latest.get(stream) ?? -Infinity) > STREAM_GAP_MS) moves.push(time);
      latest.set(stream, time);
    } else if (action !== "up") {
      moves.push(time);
    }
  }
  return { moves, faultsBegun, faultsEnded };
}
