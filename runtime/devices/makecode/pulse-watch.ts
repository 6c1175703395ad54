import type { Micros } from "../../kernel/clock";
import type { Pulse, Sign } from "../../kernel/part";
import type { Board } from "./board";
import type { Pin } from "./pins";

/** What a program does later than this has nothing to do with the pulse. */
const SOON: Micros = 1000;
/** A program that is going to measure or to poll has begun by then. */
const LISTEN_AFTER_MS = 0.2;
/** So many reads of one pin in a row are a loop that waits for it. */
const POLLS = 20;

/** Notices when a program puts out a pulse and then waits for an answer. */
export class PulseWatch {
  /** The first pin that was told to report pulses. */
  listener: Pin | undefined;
  private last: Pulse | undefined;
  private polled: Pin | undefined;
  private polls: number = 0;

  constructor(private readonly board: Board) {}

  rose(pin: Pin): void {
    pin.roseAt = this.board.scheduler.now;
    this.last = undefined;
  }

  fell(pin: Pin): void {
    const { now } = this.board.scheduler;
    const { name, roseAt, fellAt } = pin;
    pin.fellAt = now;
    if (pin.clip) return;
    const pulse = { pin: name, length: now - roseAt, end: now, quiet: roseAt - fellAt };
    this.last = pulse;
    this.polled = undefined;
    if (this.listener?.reports === "pulses") this.listenFor(pulse, this.listener);
  }

  read(pin: Pin): void {
    if (!this.last) return;
    this.polls = pin === this.polled ? this.polls + 1 : 1;
    this.polled = pin;
    if (this.polls === POLLS) this.waitsAt("poll", pin);
  }

  waitsAt(type: Extract<Sign, { after: Pulse }>["type"], pin: Pin): void {
    const { last: after, board } = this;
    this.last = undefined;
    if (!after || board.scheduler.now - after.end > SOON) return;
    if (pin.clip || pin.driven !== undefined) return;
    const { connector } = board.pins;
    if (connector.isTaken(after.pin) || connector.isTaken(pin.name)) return;
    connector.guess({ type, pin: pin.name, after });
  }

  private listenFor(pulse: Pulse, pin: Pin): void {
    this.board.after(LISTEN_AFTER_MS, () => this.last === pulse && this.waitsAt("listen", pin));
  }
}
