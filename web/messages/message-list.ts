import type { Log } from "../../runtime/kernel/log";
import type { Message } from "../../runtime/kernel/records";
import { limits } from "../../runtime/limits";
import { receptionsOf } from "./wording";

/** The messages of a log that concern one device, or all. It only ever reads those that are new. */
export class MessageList {
  readonly messages: Message[] = [];
  /** Everyone who has a part in them, in order of appearance. */
  readonly parties: Set<string> = new Set();
  private read: number = 0;

  constructor(
    readonly log: Log<Message> | undefined,
    readonly device: string | undefined,
  ) {}

  get isBehind(): boolean {
    return this.read !== (this.log?.count ?? 0);
  }

  catchUp(): void {
    for (const message of this.log?.since(this.read) ?? []) {
      const involved = [message.from, ...receptionsOf(message).map(({ device }) => device)];
      if (this.device !== undefined && !involved.includes(this.device)) continue;
      this.messages.push(message);
      for (const party of involved) this.parties.add(party);
    }
    this.read = this.log?.count ?? 0;
    this.messages.splice(0, this.messages.length - limits.logEntries);
  }
}
