import FlatQueue from "flatqueue";

/** The kernel counts whole microseconds; everything outside it speaks in milliseconds. */
export type Micros = number;

export function toMicros(ms: number): Micros {
  return Math.round(ms * 1000);
}

/** Something to do at a set time. Once that is done, it may be booked again. */
export interface Appointment {
  /** Its place among all bookings. The clock sets it. */
  order: number;
  whenDue(): void;
}

/** Virtual time. Appointments for the same instant come up in the order in which they were booked. */
export class Clock {
  now: Micros = 0;
  /** The rest of an action that was interrupted. Until it is resumed, time stands still. */
  interrupted: (() => void) | undefined;
  private booked: number = 0;
  /** By time. A flat queue sorts without looking at the appointments, which lie all over the memory. */
  private readonly later: FlatQueue<Appointment> = new FlatQueue();
  /** What is left of this instant, by order. */
  private readonly due: FlatQueue<Appointment> = new FlatQueue();

  book(time: Micros, appointment: Appointment): void {
    appointment.order = this.booked++;
    if (time > this.now) this.later.push(appointment, time);
    else this.due.push(appointment, appointment.order);
  }

  at(time: Micros, action: () => void): void {
    this.book(time, { order: 0, whenDue: action });
  }

  get nextDue(): Micros {
    return this.isClear ? (this.later.peekValue() ?? Infinity) : this.now;
  }

  /** Whether an appointment booked for now would be the very next to come up. */
  get isClear(): boolean {
    return this.due.length === 0;
  }

  /** Runs all that is due up to and including `end`. */
  runUntil(end: Micros): void {
    while (!this.interrupted && this.nextDue <= end) {
      if (this.isClear) this.advance();
      this.due.pop()!.whenDue();
    }
    if (!this.interrupted) this.now = Math.max(this.now, end);
  }

  /** A queue's freed slots still hold past appointments, and with a fiber all of its variables. */
  forgetPast(): void {
    this.later.shrink();
    this.due.shrink();
  }

  resume(): void {
    const rest = this.interrupted;
    this.interrupted = undefined;
    rest?.();
  }

  /** Goes to the next instant that has appointments. */
  private advance(): void {
    this.now = this.later.peekValue()!;
    while (this.later.peekValue() === this.now) {
      const appointment = this.later.pop()!;
      this.due.push(appointment, appointment.order);
    }
  }
}
