import type { Appointment } from "./clock";
import type { Scheduler } from "./scheduler";
import type { Task } from "./task";

/** What the memory limit counts for a fiber. */
export const FIBER_BYTES = 1024;

/** What one call's variables hold, as far as the memory limit cares. */
type Frame = readonly unknown[];

/** A task that takes turns on a processor. As an appointment, it is the end of its own pause. */
export class Fiber implements Appointment {
  order: number = 0;
  /** The calls under way, each at its depth. */
  readonly frames: (Frame | undefined)[] = [];
  /** The scheduler's `depth`, while another fiber runs. */
  depth: number = 0;
  /** The next in line for the processor. */
  behind: Fiber | undefined = undefined;

  constructor(
    private readonly scheduler: Scheduler,
    readonly task: Task<unknown>,
    /** The program's function that it was started for. */
    readonly callback: unknown,
    /** The scheduler's `site`, while another fiber runs. */
    public site: number,
  ) {}

  whenDue(): void {
    this.scheduler.endPause(this);
  }
}
