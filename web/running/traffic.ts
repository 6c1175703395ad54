import { Log } from "../../runtime/kernel/log";
import type { Message, MissReason, SerialLine } from "../../runtime/kernel/records";
import { limits } from "../../runtime/limits";

/** The other reasons are a matter of the receiver, which wasn't listening for it. */
const LOSSES: readonly (MissReason | undefined)[] = [
  "lost",
  "not-yet-on",
  "collision",
  "sending",
  "dead-link",
  "queue-full",
  "too-long",
];

/** On a wide floor, nearly every packet is out of somebody's range. That is a loss if it reaches nobody. */
export function wasLost({ receptions = [], to, tooFar = 0 }: Message): boolean {
  const isTooFar = tooFar > 0 || receptions.some(({ missed }) => missed === "out-of-range");
  return (isTooFar && to.length === 0) || receptions.some(({ missed }) => LOSSES.includes(missed));
}

/** A run's serial lines and messages, with the moments at which a message was lost. */
export class Traffic {
  readonly messages: Log<Message> = new Log(limits.logEntries);
  readonly serial: Log<SerialLine> = new Log(limits.logEntries);
  readonly losses: Log<number> = new Log(limits.logEntries);

  add(message: Message): void {
    this.messages.add(message);
    if (wasLost(message)) this.losses.add(message.time);
  }
}
