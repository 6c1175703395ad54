import type { Log } from "../../runtime/kernel/log";
import type { Message } from "../../runtime/kernel/records";
import { limits } from "../../runtime/limits";
import { isRoutine, receptionsOf } from "./wording";

/** The messages of a log that concern one device, or all. It only ever reads those that are new. */
export class MessageList {
  readonly messages: Message[] = [];
  /** Everyone who sent one of them or was within its reach, in order of appearance. */
  readonly parties: Set<string> = new Set();
  /** Whether the log has any routine packets, listed or not. */
  hasRoutine: boolean = false;
  private read: number = 0;

  constructor(
    readonly log: Log<Message> | undefined,
    readonly device: string | undefined,
    readonly listsRoutine: boolean = false,
  ) {}

  get isBehind(): boolean {
    return this.read !== (this.log?.count ?? 0);
  }

  catchUp(): void {
    for (const message of this.log?.since(this.read) ?? []) {
      const routine = isRoutine(message);
      this.hasRoutine ||= routine;
      if ((routine && !this.listsRoutine) || !this.concerns(message)) continue;
      this.messages.push(message);
      this.parties.add(message.from);
      if (this.device !== undefined && this.device !== message.from) continue;
      for (const { device, missed } of receptionsOf(message)) {
        if (missed !== "out-of-range") this.parties.add(device);
      }
    }
    this.read = this.log?.count ?? 0;
    this.messages.splice(0, this.messages.length - limits.logEntries);
  }

  /** What a device sent, heard or missed concerns it; the talk of other groups does not. */
  private concerns(message: Message): boolean {
    if (this.device === undefined || this.device === message.from) return true;
    return receptionsOf(message).some(
      ({ device, missed }) => device === this.device && missed !== "other-group",
    );
  }
}
