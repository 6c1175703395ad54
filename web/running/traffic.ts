import { Log } from "../../runtime/kernel/log";
import type { Message, MissReason } from "../../runtime/kernel/records";
import { limits } from "../../runtime/limits";

/** The other reasons are a matter of the receiver, which wasn't listening for it. */
const LOSSES: readonly (MissReason | undefined)[] = [
  "lost",
  "out-of-range",
  "dead-link",
  "queue-full",
  "too-long",
];

export function wasLost({ receptions = [] }: Message): boolean {
  return receptions.some(({ missed }) => LOSSES.includes(missed));
}

/** A run's messages, with the moments at which one was lost. */
export class Traffic {
  readonly messages: Log<Message> = new Log(limits.logEntries);
  readonly losses: Log<number> = new Log(limits.logEntries);

  add(message: Message): void {
    this.messages.add(message);
    if (wasLost(message)) this.losses.add(message.time);
  }
}
