// Pure functions run ahead of the bench's clock, since nothing can see them do it.
// codegen/sandbox/pure.ts writes the code that calls these.
import type { Scheduler } from "../kernel/scheduler";
import type { Task } from "../kernel/task";

/** How many steps past the end of its slice a pure function may take before it is given up. */
export const HASTE_STEPS = 200_000;

/** Lets the bench catch up, before the program does anything that can be seen. */
export function* caughtUp<T>(result: T): Task<T> {
  yield;
  return result;
}

/** For a call that was given up. Calls as shallow as this one are not tried again until it ends. */
export function unhurried<T>(scheduler: Scheduler, call: Task<T>): Task<T> {
  const isOutermost = scheduler.unhurriedDepth === 0;
  scheduler.unhurriedDepth = scheduler.depth + 1;
  return isOutermost ? hurryingAfter(scheduler, call) : call;
}

function* hurryingAfter<T>(scheduler: Scheduler, call: Task<T>): Task<T> {
  const result = yield* call;
  scheduler.unhurriedDepth = 0;
  return result;
}

/** For the debugger: a call that could be hurried, step by step but with the very same timing. */
export function* retraced<T>(scheduler: Scheduler, call: Task<T>): Task<T> {
  const { unhurriedDepth } = scheduler;
  scheduler.unhurriedDepth = Infinity;
  scheduler.fuel += HASTE_STEPS;
  const result = yield* call;
  scheduler.fuel -= HASTE_STEPS;
  scheduler.unhurriedDepth = unhurriedDepth;
  if (scheduler.fuel < 0) yield;
  return result;
}
