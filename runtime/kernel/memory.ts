// The bench's memory limit. Allocations are only counted; when the count says that the limit may be
// past, the devices that have allocated are asked what they really hold.
import { limits } from "../limits";
import { UserError, words } from "../words";
import type { Clock } from "./clock";

/** So much is allocated between two counts, so that a nearly full bench is not counted for ever. */
const SLACK = limits.memoryBytes / 8;

export interface MemoryUser {
  /** The bytes that its program can reach. It may stop counting once it is past the limit. */
  measure(): number;
  /** Stops the program and lets go of what it holds. */
  runOutOfMemory(): void;
}

export function outOfMemory(): UserError {
  const megabytes = limits.memoryBytes / 2 ** 20;
  return new UserError(
    words(
      "The memory is full ({megabytes} MB). Something here keeps growing and never gets smaller.",
      { megabytes },
    ),
  );
}

export class Memory {
  private readonly held: Map<MemoryUser, number> = new Map();
  private readonly unmeasured: Set<MemoryUser> = new Set();
  private heldBytes: number = 0;
  private freshBytes: number = 0;

  constructor(private readonly clock: Clock) {}

  /** Only between slices, when all that a program holds can be found. */
  charge(user: MemoryUser, bytes: number): void {
    this.unmeasured.add(user);
    this.freshBytes += bytes;
    if (this.freshBytes > Math.max(limits.memoryBytes - this.heldBytes, SLACK)) this.count();
  }

  forget(user: MemoryUser): void {
    this.heldBytes -= this.held.get(user) ?? 0;
    this.held.delete(user);
    this.unmeasured.delete(user);
  }

  private count(): void {
    this.freshBytes = 0;
    // What only the clock holds would be in nobody's count.
    this.clock.forgetPast();
    this.measure([...this.unmeasured]);
    // Letting go takes no allocation, so nobody is blamed on an old figure.
    if (this.heldBytes > limits.memoryBytes) {
      this.measure([...this.held.keys()].filter((user) => !this.unmeasured.has(user)));
    }
    this.unmeasured.clear();
    while (this.heldBytes > limits.memoryBytes) {
      const [greediest] = [...this.held].reduce((most, each) => (each[1] > most[1] ? each : most));
      this.forget(greediest);
      greediest.runOutOfMemory();
    }
  }

  private measure(users: readonly MemoryUser[]): void {
    for (const user of users) {
      const bytes = user.measure();
      this.heldBytes += bytes - (this.held.get(user) ?? 0);
      this.held.set(user, bytes);
    }
  }
}
