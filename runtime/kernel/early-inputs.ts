// What is done to a device before it is switched on. The hand waits for it, and then catches up.
import { toMicros, type Clock, type Micros } from "./clock";
import type { Input } from "./plan";

/** The most that is left of the time between two. It is longer than a click, so two stay two. */
const LONGEST_GAP_MS = 100;

/** One device's inputs that have to wait, in their order. */
export class EarlyInputs {
  private readonly waiting: Input[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly carryOut: (input: Input) => void,
    private readonly whenCaughtUp: () => void,
  ) {}

  add(input: Input): void {
    this.waiting.push(input);
  }

  /** For when the device is on. */
  play(): void {
    this.playNextIn(0);
  }

  /** Gives up all that waits, but for the letting go of buttons. */
  giveUp(): void {
    for (const input of this.waiting.splice(0)) if (input.action === "up") this.carryOut(input);
  }

  private playNextIn(gap: Micros): void {
    if (this.waiting.length === 0) return this.whenCaughtUp();
    this.clock.at(this.clock.now + gap, () => {
      const input = this.waiting.shift();
      if (!input) return;
      this.carryOut(input);
      const next = this.waiting.at(0) ?? input;
      this.playNextIn(toMicros(Math.min(next.time - input.time, LONGEST_GAP_MS)));
    });
  }
}
