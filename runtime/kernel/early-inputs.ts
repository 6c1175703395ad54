// What is done to a device before it is switched on. The hand waits for it, and then catches up.
import { toMicros, type Clock, type Micros } from "./clock";
import type { Input } from "./plan";

/** The most that is kept of the time between two. It is longer than a click, so two stay two. */
const LONGEST_GAP: Micros = 100_000;

/** One device's inputs that have to wait, in their order. */
export class EarlyInputs {
  private readonly waiting: Input[] = [];
  private latest: { readonly input: Input; readonly playedAt: Micros } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly carryOut: (input: Input) => void,
  ) {}

  /** Once the device is on: whether an input that comes now can be carried out at once. */
  get hasCaughtUp(): boolean {
    const { waiting, latest, clock } = this;
    return waiting.length === 0 && (!latest || clock.now >= latest.playedAt + LONGEST_GAP);
  }

  add(input: Input): void {
    this.waiting.push(input);
    if (this.latest && this.waiting.length === 1) this.play();
  }

  /** For when the device is on. */
  play(): void {
    const { waiting, latest, clock } = this;
    const input = waiting.at(0);
    if (!input) return;
    const gap = latest ? Math.min(toMicros(input.time - latest.input.time), LONGEST_GAP) : 0;
    clock.at((latest?.playedAt ?? 0) + gap, () => {
      if (waiting.shift() !== input) return;
      this.latest = { input, playedAt: clock.now };
      this.carryOut(input);
      this.play();
    });
  }

  /** Gives up all that waits, but for the letting go of buttons. */
  giveUp(): void {
    for (const input of this.waiting.splice(0)) if (input.action === "up") this.carryOut(input);
  }
}
