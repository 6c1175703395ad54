import type { Scheduler } from "./scheduler";
import { invoke, type Callback, type Task } from "./task";

/** As a source or a value: listens to all. */
export const ANY = 0;

/** A busy handler keeps this many events waiting, as a micro:bit does; later ones are lost. */
const QUEUE_LENGTH = 10;

export interface DeviceEvent {
  readonly source: number;
  readonly value: number;
}

export type EventHandler = Callback<[event: DeviceEvent]>;

interface Listener {
  handler: EventHandler;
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

  /** Replaces the handler that was there. */
  listen(source: number, value: number, handler: EventHandler): void {
    const key = keyOf(source, value);
    const listener = this.listeners.get(key) ?? { handler, waiting: [], busy: false };
    listener.handler = handler;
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
      for (const wake of this.sleepers.get(key)?.splice(0) ?? []) wake();
      const listener = this.listeners.get(key);
      if (listener) this.deliver(listener, { source, value });
    }
  }

  private deliver(listener: Listener, event: DeviceEvent): void {
    if (!listener.busy) {
      listener.busy = true;
      this.scheduler.spawn(serve(listener, event));
    } else if (listener.waiting.length < QUEUE_LENGTH) {
      listener.waiting.push(event);
    }
  }
}

function* serve(listener: Listener, first: DeviceEvent): Task {
  yield* invoke(listener.handler, first);
  for (let event = listener.waiting.shift(); event; event = listener.waiting.shift()) {
    // A handler that raises its own event is a loop, and must let the bench's clock move.
    yield undefined;
    yield* invoke(listener.handler, event);
  }
  listener.busy = false;
}

function keyOf(source: number, value: number): string {
  return `${source}:${value}`;
}

function keysHearing(source: number, value: number): string[] {
  return [...new Set([keyOf(ANY, ANY), keyOf(source, ANY), keyOf(source, value)])];
}
