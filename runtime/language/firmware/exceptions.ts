// The firmware has one place in each fiber for what was thrown. Only a `catch` with a variable
// empties it, and the end of any `finally` throws whatever it holds.
import type { Thrown } from "../../kernel/crash";
import type { Scheduler } from "../../kernel/scheduler";

const unhandled = new WeakMap<object, { readonly thrown: Thrown; readonly site: number }>();

const ownerOf = (scheduler: Scheduler): object => scheduler.fiber ?? scheduler;

export function keepThrown(scheduler: Scheduler, thrown: Thrown): void {
  unhandled.set(ownerOf(scheduler), { thrown, site: scheduler.site });
}

export function dropThrown(scheduler: Scheduler): void {
  unhandled.delete(ownerOf(scheduler));
}

export function endFinally(scheduler: Scheduler): void {
  const kept = unhandled.get(ownerOf(scheduler));
  if (!kept) return;
  dropThrown(scheduler);
  scheduler.site = kept.site;
  throw kept.thrown;
}
