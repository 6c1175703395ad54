import type { Device } from "../../kernel/device";
import { invoke, type Callback, type Task } from "../../kernel/task";
import type { Place } from "../../problem";

/** One handler, on a fiber of its own, and the calls that wait while it is busy. */
export class Mailbox<Args extends unknown[]> {
  /** Where the handler was registered. */
  place: Place | undefined;
  private handler: Callback<Args> | undefined;
  private readonly waiting: Args[] = [];
  private busy: boolean = false;

  /** With a `capacity` of 0, what comes while the handler is busy is dropped. */
  constructor(
    private readonly device: Device,
    private readonly capacity: number,
  ) {}

  get isOpen(): boolean {
    return this.handler !== undefined;
  }

  /** Replaces the handler that was there. */
  listen(handler: Callback<Args>): void {
    this.handler = handler;
    this.place = this.device.place;
  }

  /** Says whether there was room. */
  post(...args: Args): boolean {
    if (!this.handler || (this.busy && this.waiting.length >= this.capacity)) return false;
    if (this.busy) this.waiting.push(args);
    else this.device.scheduler.spawn(this.serve(args));
    this.busy = true;
    return true;
  }

  private *serve(first: Args): Task {
    for (let args: Args | undefined = first; args; args = this.waiting.shift()) {
      yield* invoke(this.handler!, ...args);
    }
    this.busy = false;
  }
}
