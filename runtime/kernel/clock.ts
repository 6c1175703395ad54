import { Agenda } from "./agenda";

/** The kernel counts whole microseconds; everything outside it speaks in milliseconds. */
export type Micros = number;

export function toMicros(ms: number): Micros {
  return Math.round(ms * 1000);
}

/** Virtual time. Actions due at the same instant run in the order in which they were booked. */
export class Clock {
  now: Micros = 0;
  /** The rest of an action that was interrupted. Until it is resumed, time stands still. */
  interrupted: (() => void) | undefined;
  private readonly agenda: Agenda = new Agenda();

  at(time: Micros, action: () => void): void {
    this.agenda.add(Math.max(time, this.now), action);
  }

  get nextDue(): Micros {
    return this.agenda.firstTime;
  }

  /** Whether an action booked for now would be the very next to run. */
  get isClear(): boolean {
    return this.nextDue > this.now;
  }

  /** Runs all that is due up to and including `end`. */
  runUntil(end: Micros): void {
    for (let due = this.nextDue; due <= end && due < Infinity; due = this.nextDue) {
      if (this.interrupted) return;
      this.now = due;
      this.agenda.takeFirst()();
    }
    if (!this.interrupted) this.now = Math.max(this.now, end);
  }

  resume(): void {
    const rest = this.interrupted;
    this.interrupted = undefined;
    rest?.();
  }
}
