import TinyQueue from "tinyqueue";

/** The kernel counts whole microseconds; everything outside it speaks in milliseconds. */
export type Micros = number;

export function toMicros(ms: number): Micros {
  return Math.round(ms * 1000);
}

interface Appointment {
  readonly time: Micros;
  readonly order: number;
  readonly action: () => void;
}

/** Virtual time. Actions due at the same instant run in the order in which they were booked. */
export class Clock {
  now: Micros = 0;
  /** The rest of an action that was interrupted. Until it is resumed, time stands still. */
  interrupted: (() => void) | undefined;
  private booked: number = 0;
  private readonly agenda: TinyQueue<Appointment> = new TinyQueue<Appointment>(
    [],
    (a, b) => a.time - b.time || a.order - b.order,
  );

  at(time: Micros, action: () => void): void {
    this.agenda.push({ time: Math.max(time, this.now), order: this.booked++, action });
  }

  get nextDue(): Micros {
    return this.agenda.peek()?.time ?? Infinity;
  }

  /** Whether an action booked for now would be the very next to run. */
  get isClear(): boolean {
    return this.nextDue > this.now;
  }

  /** Runs all that is due up to and including `end`. */
  runUntil(end: Micros): void {
    for (let next = this.agenda.peek(); next && next.time <= end; next = this.agenda.peek()) {
      if (this.interrupted) return;
      this.agenda.pop();
      this.now = next.time;
      next.action();
    }
    if (!this.interrupted) this.now = Math.max(this.now, end);
  }

  resume(): void {
    const rest = this.interrupted;
    this.interrupted = undefined;
    rest?.();
  }
}
