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
  /** Of a pulse, whose handler may run when later ones have come. */
  readonly length: Micros | undefined;
}

/** What becomes of an event whose handler is still running. */
export type WhenBusy = "queue" | "drop" | "overlap";

/** What `listen` did that the program's author won't expect. */
export type Surprise = "runs at once" | "freed twice" | "replaces others";

interface Listener extends DeviceEvent {
  /** Counts up with each new one. */
  readonly number: number;
  readonly handler: Callback;
  readonly whenBusy: WhenBusy;
  readonly waiting: RaisedEvent[];
  busy: boolean;
  /** It takes no new events, and goes once it has worked off those that wait for it. */
  replaced: boolean;
}

/** An event on its way down the list of listeners. */
interface Delivery {
  readonly event: RaisedEvent;
  last?: Listener;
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

  /** By source, then by value, then by age: the order in which they hear an event. */
  private listeners: Listener[] = [];
  private sleepers: Sleeper[] = [];
  /** A gap is the firmware's note to itself that something new is listened for. */
  private readonly queue: (RaisedEvent | undefined)[] = [];
  private delivery: Delivery | undefined;
  private listenersMade: number = 0;
  private hasReplaced: boolean = false;

  constructor(private readonly scheduler: Scheduler) {
    scheduler.onTurnEnd = (): void => this.handOut();
    scheduler.whenStopped(() => {
      this.listeners = [];
      this.sleepers = [];
      this.delivery = undefined;
    });
  }

  /** Replaces every handler that it covers: with `ANY` as its value, all those of its source. */
  listen(
    source: number,
    value: number,
    handler: Callback,
    whenBusy: WhenBusy = "queue",
  ): Surprise | undefined {
    const wanted = { source: source & MASK, value: value & MASK };
    if (this.listeners.length > MANY) this.dropReplaced();
    this.takeTime();
    const covered = this.listeners.filter((each) => hears(wanted, each));
    const freesTwice = covered.some((each) => each.replaced && hasCaptures(each.handler));
    const replacesOthers = covered.some((each) => !each.replaced && !hears(each, wanted));
    const same = covered.find((each) => hears(each, wanted) && this.isSame(each.handler, handler));
    for (const each of covered) {
      each.replaced = each !== same;
      this.hasReplaced ||= each.replaced;
    }
    const added = same ? undefined : this.add(wanted, handler, whenBusy);
    if (freesTwice) return "freed twice";
    if (replacesOthers) return "replaces others";
    return added && this.delivery && isAhead(this.delivery, added) ? "runs at once" : undefined;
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
  raise(source: number, value: number, length?: Micros): boolean {
    const event = { source: source & MASK, value: value & MASK, time: this.scheduler.now, length };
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

  /** On a board, a function that captures nothing is the same one each time that it is made. */
  private isSame(known: Callback, handler: Callback): boolean {
    const isPlain = handler === this.scheduler.callback && !hasCaptures(handler);
    return known === handler || (isPlain && String(known) === String(handler));
  }

  private add(wanted: DeviceEvent, handler: Callback, whenBusy: WhenBusy): Listener {
    const { listeners, scheduler } = this;
    // Made by spreading, listeners would not share one shape, and every event would be slow.
    const listener: Listener = {
      source: wanted.source,
      value: wanted.value,
      number: this.listenersMade++,
      handler,
      whenBusy,
      waiting: [],
      busy: false,
      replaced: false,
    };
    listeners.splice(listeners.findLastIndex((each) => precedes(each, listener)) + 1, 0, listener);
    scheduler.heldByNatives.set(listener, scheduler.callback);
    this.noteListening();
    return listener;
  }

  private enqueue(event: RaisedEvent | undefined): boolean {
    if (this.queue.length >= QUEUE_LENGTH) return false;
    this.queue.push(event);
    if (this.scheduler.isIdle) this.handOut();
    return true;
  }

  /** Goes on until a handler has something to do. Each runs up to its first pause before the next. */
  private handOut(): void {
    if (this.delivery && this.callsNextHandler(this.delivery)) return;
    if (this.scheduler.fiber) return;
    if (this.hasReplaced) this.dropReplaced();
    while (this.queue.length > 0) {
      const event = this.queue.shift();
      if (event && this.callsNextHandler({ event })) return;
    }
  }

  private callsNextHandler(delivery: Delivery): boolean {
    for (const listener of this.listeners) {
      if (listener.replaced || !isAhead(delivery, listener)) continue;
      delivery.last = listener;
      if (!listener.busy || listener.whenBusy === "overlap") {
        listener.busy = true;
        this.delivery = delivery;
        this.scheduler.spawnAhead(this.serve(listener, delivery.event));
        return true;
      }
      if (listener.whenBusy === "queue" && listener.waiting.length < QUEUE_LENGTH) {
        listener.waiting.push(delivery.event);
      }
    }
    this.delivery = undefined;
    return false;
  }

  private dropReplaced(): void {
    const isDone = ({ replaced, busy }: Listener): boolean => replaced && !busy;
    for (const listener of this.listeners.filter(isDone))
      this.scheduler.heldByNatives.delete(listener);
    this.listeners = this.listeners.filter((listener) => !isDone(listener));
    this.hasReplaced = this.listeners.some(({ replaced }) => replaced);
  }

  private *serve(listener: Listener, first: RaisedEvent): Task {
    let event: RaisedEvent | undefined = first;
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

function precedes(a: Listener, b: Listener): boolean {
  return (a.source - b.source || a.value - b.value || a.number - b.number) < 0;
}

function isAhead({ event, last }: Delivery, listener: Listener): boolean {
  return hears(listener, event) && (!last || precedes(last, listener));
}

/** Compiled code marks such functions, for the memory limit. */
function hasCaptures(handler: Callback): boolean {
  return "captured" in handler;
}
