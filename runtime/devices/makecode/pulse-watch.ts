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

/** Notices when a program puts out a pulse and then waits for an answer. It is on every pin call's path. */
export class PulseWatch {
  /** The first pin that was told to report pulses. */
  listener: Pin | undefined = undefined;
  /** The pin whose pulse was the last thing written. */
  private pulsed: Pin | undefined = undefined;
  private polled: Pin | undefined = undefined;
  private polls: number = 0;

  constructor(private readonly board: Board) {}

  rose(pin: Pin): void {
    pin.roseAt = this.board.scheduler.now;
    pin.fellBefore = pin.fellAt;
    this.pulsed = undefined;
  }

  fell(pin: Pin): void {
    pin.fellAt = this.board.scheduler.now;
    this.pulsed = pin;
    this.polled = undefined;
    if (this.listener) this.listenAfter(pin, this.listener);
  }

  read(pin: Pin): void {
    if (!this.pulsed) return;
    this.polls = pin === this.polled ? this.polls + 1 : 1;
    this.polled = pin;
    if (this.polls === POLLS) this.waitsAt("poll", pin);
  }

  waitsAt(type: Extract<Sign, { after: Pulse }>["type"], pin: Pin): void {
    const { pulsed, board } = this;
    this.pulsed = undefined;
    if (!pulsed || board.scheduler.now - pulsed.fellAt > SOON) return;
    if (pulsed.clip || pin.clip || pin.driven !== undefined) return;
    const { name, roseAt, fellAt, fellBefore } = pulsed;
    const { connector } = board.pins;
    if (connector.isTaken(name) || connector.isTaken(pin.name)) return;
    const quiet = fellBefore < 0 ? Infinity : roseAt - fellBefore;
    const after = { pin: name, length: fellAt - roseAt, end: fellAt, quiet };
    connector.guess({ type, pin: pin.name, after });
  }

  private listenAfter(pulsed: Pin, listener: Pin): void {
    if (listener.reports !== "pulses" || listener.clip) return;
    const { fellAt } = pulsed;
    this.board.after(LISTEN_AFTER_MS, () => {
      if (this.pulsed === pulsed && pulsed.fellAt === fellAt) this.waitsAt("listen", listener);
    });
  }
}
