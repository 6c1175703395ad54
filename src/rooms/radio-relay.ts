import { Allowance } from "../cloud/allowance";
import type { Gathering } from "./gathering";
import type { Member, Members } from "./members";
import { Outbox } from "./outbox";
import { roomLimits, type MissedNote, type RadioNote, type Voice } from "./protocol";

export interface RadioListener {
  /** The count of lost packets. */
  changed(): void;
  heard(wave: string): void;
}

/** Carries radio packets between a room's computers, once and in order, and fetches missed ones. */
export class RadioRelay {
  lost: number = 0;

  private readonly outbox: Outbox = new Outbox();
  private readonly allowance: Allowance = new Allowance(roomLimits.sentPerSecond);
  private resendFrom: number = Infinity;

  constructor(
    private readonly voice: Voice,
    private readonly members: Members,
    private readonly gathering: Gathering,
    private readonly listener: RadioListener,
  ) {}

  get sent(): number {
    return this.outbox.sent;
  }

  send(waves: readonly string[]): void {
    const first = this.outbox.sent;
    const allowed = waves.filter(() => this.allowance.take());
    for (const wave of allowed) this.outbox.add(wave);
    if (allowed.length > 0) this.sendSince(first);
    this.lose(waves.length - allowed.length);
  }

  hear({ from, first, oldest, waves }: RadioNote): void {
    const member = this.members.meet(from, first);
    if (!member) return;
    this.lose(Math.max(0, oldest - member.next));
    member.next = Math.max(member.next, oldest);
    if (first > member.next) return this.askAgain(from, member);
    for (const wave of waves.slice(member.next - first)) {
      member.next++;
      this.listener.heard(wave);
    }
  }

  /** For a computer that says how many packets it has sent. */
  catchUpWith(from: string, sent: number): void {
    const member = this.members.meet(from, sent);
    if (member && sent > member.next) this.askAgain(from, member);
  }

  resend({ of, first }: MissedNote): void {
    if (of !== this.voice.id) return;
    this.resendFrom = Math.min(this.resendFrom, first);
    this.gathering.soon("resend", () => {
      this.sendSince(this.resendFrom);
      this.resendFrom = Infinity;
    });
  }

  private sendSince(number: number): void {
    this.voice.say({ type: "radio", from: this.voice.id, ...this.outbox.since(number) });
  }

  private askAgain(of: string, member: Member): void {
    const { voice } = this;
    this.gathering.soon(of, () =>
      voice.say({ type: "missed", from: voice.id, of, first: member.next }),
    );
  }

  private lose(packets: number): void {
    this.lost += packets;
    if (packets > 0) this.listener.changed();
  }
}
