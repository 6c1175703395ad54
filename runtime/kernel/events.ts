import type { Micros } from "./clock";
import type { Scheduler } from "./scheduler";
import { invoke, type Callback, type Task } from "./task";

/** As a source or a value: listens to all. */
export const ANY = 0;

/** So many events wait for the board to be idle, and again for each busy handler. Later ones are lost. */
export const QUEUE_LENGTH = 10;

/** Going through this many listeners takes a step. */
const MANY = 32;

/** Sources and values have 16 bits. */
const MASK = 0xffff;

export interface DeviceEvent {
  readonly source: number;
  readonly value: number;
}

interface RaisedEvent extends DeviceEvent {
  readonly time: Micros;
}

/** What becomes of an event whose handler is still running. */
export type WhenBusy = "queue" | "drop" | "overlap";

interface Listener extends DeviceEvent {
  readonly handler: Callback;
  readonly whenBusy: WhenBusy;
  readonly waiting: RaisedEvent[];
  busy: boolean;
  /** It takes no new events, and goes once it has worked off those that wait for it. */
  replaced: boolean;
}

interface Sleeper extends DeviceEvent {
  readonly wake: () => void;
}

/**
 * Events as the micro:bit's firmware delivers them. A fiber that waits for one wakes at once. Handlers
 * get it only when no fiber is ready to run: one event at a time, each handler on a fiber of its own.
 */
export class EventBus {
  /** The event that a handler was last called for. */
  latest: RaisedEvent | undefined;

  /** By source, and then by value: the order in which they hear an event. */
  private listeners: Listener[] = [];
  private sleepers: Sleeper[] = [];
  /** A gap is the firmware's note to itself that something new is listened for. */
  private readonly queue: (RaisedEvent | undefined)[] = [];
  private hasReplaced: boolean = false;

  constructor(private readonly scheduler: Scheduler) {
    scheduler.onIdle = (): void => this.handOut();
    scheduler.whenStopped(() => {
      this.listeners = [];
      this.sleepers = [];
    });
  }

  /** Replaces every handler that it covers: with `ANY` as its value, all those of its source. */
  listen(source: number, value: number, handler: Callback, whenBusy: WhenBusy = "queue"): void {
    const wanted = { source: source & MASK, value: value & MASK };
    if (this.listeners.length > MANY) this.dropReplaced();
    this.takeTime();
    let isKnown = false;
    for (const each of this.listeners) {
      if (!hears(wanted, each)) continue;
      each.replaced = each.handler !== handler || !hears(each, wanted);
      this.hasReplaced ||= each.replaced;
      isKnown ||= !each.replaced;
    }
    if (!isKnown)
      this.add({ ...wanted, handler, whenBusy, waiting: [], busy: false, replaced: false });
  }

  hasListener(source: number, value: number): boolean {
    const event = { source: source & MASK, value: value & MASK };
    return this.listeners.some((listener) => hears(listener, event));
  }

  *waitFor(source: number, value: number): Task {
    const wanted = { source: source & MASK, value: value & MASK };
    const isKnown = this.sleepers.some((each) => hears(each, wanted) && hears(wanted, each));
    this.takeTime();
    if (!isKnown) this.noteListening();
    yield (wake): void => void this.sleepers.push({ ...wanted, wake });
  }

  /** Takes a place in the queue until the board is next idle. */
  noteListening(): void {
    this.enqueue(undefined);
  }

  /** Gives false if a handler would have heard the event, but the queue is full. */
  raise(source: number, value: number): boolean {
    const event = { source: source & MASK, value: value & MASK, time: this.scheduler.now };
    this.takeTime();
    const woken = this.sleepers.filter((sleeper) => hears(sleeper, event));
    if (woken.length > 0) this.sleepers = this.sleepers.filter((each) => !hears(each, event));
    for (const { wake } of woken) wake();
    return !this.hasListener(source, value) || this.enqueue(event);
  }

  /** So that a program with ever more handlers can't hang the host. */
  private takeTime(): void {
    this.scheduler.fuel -= Math.floor((this.listeners.length + this.sleepers.length) / MANY);
  }

  private add(listener: Listener): void {
    const { listeners, scheduler } = this;
    const before = listeners.findLastIndex(
      ({ source, value }) => (source - listener.source || value - listener.value) <= 0,
    );
    listeners.splice(before + 1, 0, listener);
    scheduler.kept.set(listener, scheduler.callback);
    this.noteListening();
  }

  private enqueue(event: RaisedEvent | undefined): boolean {
    if (this.queue.length >= QUEUE_LENGTH) return false;
    this.queue.push(event);
    if (this.scheduler.isIdle) this.handOut();
    return true;
  }

  /** Works off the queue, until a handler has something to do. */
  private handOut(): void {
    if (this.hasReplaced) this.dropReplaced();
    while (this.queue.length > 0 && !this.scheduler.fiber) {
      const event = this.queue.shift();
      if (!event) continue;
      for (const listener of this.listeners) {
        if (!listener.replaced && hears(listener, event)) this.deliver(listener, event);
      }
    }
  }

  private dropReplaced(): void {
    const isDone = ({ replaced, busy }: Listener): boolean => replaced && !busy;
    for (const listener of this.listeners.filter(isDone)) this.scheduler.kept.delete(listener);
    this.listeners = this.listeners.filter((listener) => !isDone(listener));
    this.hasReplaced = this.listeners.some(({ replaced }) => replaced);
  }

  private deliver(listener: Listener, event: RaisedEvent): void {
    if (!listener.busy || listener.whenBusy === "overlap") {
      listener.busy = true;
      this.scheduler.spawn(this.serve(listener, event));
    } else if (listener.whenBusy === "queue" && listener.waiting.length < QUEUE_LENGTH) {
      listener.waiting.push(event);
    }
  }

  private *serve(listener: Listener, first: RaisedEvent): Task {
    // A handler that heard the same event before this one may have replaced it.
    let event = listener.replaced ? undefined : first;
    while (event) {
      this.latest = event;
      yield* invoke(listener.handler);
      event = listener.waiting.shift();
      if (event) yield* this.scheduler.giveWay();
    }
    listener.busy = false;
  }
}

function hears(listening: DeviceEvent, { source, value }: DeviceEvent): boolean {
  return (
    (listening.source === source || listening.source === ANY) &&
    (listening.value === value || listening.value === ANY)
  );
}
