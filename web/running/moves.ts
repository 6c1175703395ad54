import { owedReleases } from "../../runtime/kernel/branching";
import type { Input } from "../../runtime/kernel/plan";

/** A run's inputs as the page knows them: those that the sandbox has reported, and those to come. */
export class Moves {
  readonly past: Input[] = [];
  /** The inputs that the run began with, until the player does something else. */
  private booked: readonly Input[];
  /** After that, those that are on their way or wait for their button to settle. */
  private ahead: Input[] = [];

  constructor(booked: readonly Input[]) {
    this.booked = booked;
  }

  get all(): readonly Input[] {
    if (this.booked.length > 0) return this.booked;
    return this.ahead.length > 0 ? [...this.past, ...this.ahead] : this.past;
  }

  /** Says whether anything was booked, which the sandbox must then drop as well. */
  dropFuture(): boolean {
    if (this.booked.length === 0) return false;
    this.ahead = owedReleases(this.past, this.booked.slice(this.past.length));
    this.booked = [];
    return true;
  }

  /** Returns what corrects its time, which only the sandbox knows. */
  expect(input: Input): (time: number) => void {
    const expected = { ...input };
    this.ahead.push(expected);
    return (time) => (expected.time = time);
  }

  happened(input: Input): void {
    this.past.push(input);
    const index = this.ahead.findIndex(
      ({ device, action, args }) =>
        device === input.device && action === input.action && args.join() === input.args.join(),
    );
    if (index >= 0) this.ahead.splice(index, 1);
  }
}
