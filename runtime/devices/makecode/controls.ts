import type { Board } from "./board";
import { sources } from "./event-sources";

export const buttonEvents = { down: 1, up: 2, click: 3, longClick: 4, hold: 5 } as const;

const LONG_CLICK_MS = 1000;
const HOLD_MS = 1500;

interface Press {
  readonly since: number;
  /** It gives no click of its own: it was half of an A+B click, or began before a reset. */
  spent: boolean;
}

/** The buttons, the logo and the pins that sense touch, each known by its source of events. */
export class Controls {
  /** Once the program listens for A+B, pressing both no longer clicks each. */
  paired: boolean = false;
  private readonly presses: Map<number, Press> = new Map();
  /** A pin is down while a finger or a lead holds it, or both. */
  private readonly fingers: Set<number>;
  private readonly grounded: Set<number> = new Set();

  constructor(
    private readonly board: Board,
    before?: Controls,
  ) {
    this.fingers = new Set(before?.fingers);
    for (const source of this.fingers) {
      this.presses.set(source, { since: board.time, spent: !before?.board.isYetToStart });
    }
  }

  held(): number[] {
    return [...this.presses.keys()];
  }

  isDown(source: number): boolean {
    return partsOf(source).every((part) => this.presses.has(part));
  }

  press(source: number): void {
    for (const part of partsOf(source)) {
      this.fingers.add(part);
      this.follow(part);
    }
    this.board.pins.touch(source, true);
    this.board.changed();
  }

  release(source: number): void {
    for (const part of partsOf(source)) {
      this.fingers.delete(part);
      this.follow(part);
    }
    this.board.pins.touch(source, false);
    this.board.changed();
  }

  /** A lead joins a pin that senses touch to the ground, or no longer does. */
  setGrounded(pin: number, isGrounded: boolean): void {
    if (isGrounded) this.grounded.add(pin);
    else this.grounded.delete(pin);
    this.follow(pin);
  }

  private follow(source: number): void {
    const isHeld = this.fingers.has(source) || this.grounded.has(source);
    if (isHeld === this.presses.has(source)) return;
    if (isHeld) this.pressOne(source);
    else this.releaseOne(source);
  }

  private pressOne(source: number): void {
    const press: Press = { since: this.board.time, spent: false };
    const other = this.pressBeside(source);
    this.presses.set(source, press);
    this.board.raise(source, buttonEvents.down);
    if (other) this.board.raise(sources.AB, buttonEvents.down);
    this.board.after(HOLD_MS, () => {
      if (this.presses.get(source) !== press) return;
      this.board.raise(source, buttonEvents.hold);
      if (other && this.pressBeside(source) === other) {
        this.board.raise(sources.AB, buttonEvents.hold);
      }
    });
  }

  private releaseOne(source: number): void {
    const press = this.presses.get(source)!;
    const other = this.pressBeside(source);
    const paired = this.paired && (source === sources.A || source === sources.B);
    this.presses.delete(source);
    this.board.raise(source, buttonEvents.up);
    if (other) {
      this.board.raise(sources.AB, buttonEvents.up);
      this.click(sources.AB, Math.max(press.since, other.since), HOLD_MS);
      if (paired) press.spent = other.spent = true;
    }
    if (!press.spent) this.click(source, press.since, paired ? HOLD_MS : LONG_CLICK_MS);
  }

  private click(source: number, since: number, longMs: number): void {
    const long = this.board.time - since >= longMs;
    this.board.raise(source, long ? buttonEvents.longClick : buttonEvents.click);
  }

  private pressBeside(source: number): Press | undefined {
    if (source === sources.A) return this.presses.get(sources.B);
    return source === sources.B ? this.presses.get(sources.A) : undefined;
  }
}

function partsOf(source: number): number[] {
  return source === sources.AB ? [sources.A, sources.B] : [source];
}
