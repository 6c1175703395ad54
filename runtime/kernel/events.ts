import type { Scheduler } from "./scheduler";
import { invoke, type Callback, type Task } from "./task";

/** As a source or a value: listens to all. */
export const ANY = 0;

/** A busy handler keeps this many events waiting, as in MakeCode's simulator; later ones are lost. */
const QUEUE_LENGTH = 6;

export interface DeviceEvent {
  readonly source: number;
  readonly value: number;
}

export type EventHandler = Callback<[event: DeviceEvent]>;

/** What becomes of an event whose handler is still running. */
export type WhenBusy = "queue" | "drop" | "overlap";

interface Registration {
  readonly handler: EventHandler;
  readonly whenBusy: WhenBusy;
}

interface Listener {
  latest: Registration;
  readonly waiting: DeviceEvent[];
  busy: boolean;
}

/** Events as MakeCode delivers them: one handler a source and value, each on a fiber of its own. */
export class EventBus {
  private readonly listeners: Map<string, Listener> = new Map();
  private readonly sleepers: Map<string, (() => void)[]> = new Map();

  constructor(private readonly scheduler: Scheduler) {
    scheduler.whenStopped(() => {
      this.listeners.clear();
      this.sleepers.clear();
    });
  }

  /** Replaces the handler that was there, which first works off the events that wait for it. */
  listen(source: number, value: number, handler: EventHandler, whenBusy: WhenBusy = "queue"): void {
    const latest = { handler, whenBusy };
    const key = keyOf(source, value);
    const listener = this.listeners.get(key) ?? { latest, waiting: [], busy: false };
    listener.latest = latest;
    this.listeners.set(key, listener);
    this.scheduler.kept.set(listener, this.scheduler.callback);
  }

  hasListener(source: number, value: number): boolean {
    return keysHearing(source, value).some((key) => this.listeners.has(key));
  }

  *waitFor(source: number, value: number): Task {
    const key = keyOf(source, value);
    const sleepers = this.sleepers.get(key) ?? [];
    this.sleepers.set(key, sleepers);
    yield (wake): void => void sleepers.push(wake);
  }

  raise(source: number, value: number): void {
    for (const key of keysHearing(source, value)) {
      for (const wake of this.sleepers.get(key) ?? []) wake();
      this.sleepers.delete(key);
      const listener = this.listeners.get(key);
      if (listener) this.deliver(listener, { source, value });
    }
  }

  private deliver(listener: Listener, event: DeviceEvent): void {
    const { handler, whenBusy } = listener.latest;
    if (whenBusy === "overlap") {
      this.scheduler.spawn(invoke(handler, event));
    } else if (!listener.busy) {
      listener.busy = true;
      this.scheduler.spawn(serve(listener, handler, event));
    } else if (whenBusy === "queue" && listener.waiting.length < QUEUE_LENGTH) {
      listener.waiting.push(event);
    }
  }
}

function* serve(listener: Listener, handler: EventHandler, first: DeviceEvent): Task {
  yield* invoke(handler, first);
  while (listener.waiting.length > 0) {
    for (const event of listener.waiting.splice(0)) {
      // A handler that raises its own event is a loop, and must let the bench's clock move.
      yield undefined;
      yield* invoke(handler, event);
    }
  }
  listener.busy = false;
}

function keyOf(source: number, value: number): string {
  return `${source}:${value}`;
}

function keysHearing(source: number, value: number): string[] {
  const keys = [keyOf(ANY, ANY), keyOf(ANY, value), keyOf(source, ANY), keyOf(source, value)];
  return [...new Set(keys)];
}
