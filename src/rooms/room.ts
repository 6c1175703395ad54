import { UserError, words } from "../../runtime/words";
import type { BrokerAddress } from "../cloud/address";
import { Allowance } from "../cloud/allowance";
import { Line, type LineState } from "../cloud/line";
import * as keys from "./keys";
import { Outbox } from "./outbox";
import { INBOXES, readHandIn, readNote, roomLimits, ROOMS } from "./protocol";
import type { HandIn, Note, RadioNote } from "./protocol";

/** Questions that come within this time get one answer, as when a whole class connects at once. */
const GATHER_MS = 200;
const HAND_IN_RETRY_MS = 3000;
const HAND_IN_PATIENCE_MS = 20_000;

/** Whoever has the teacher's key has opened the room, and gets its hand-ins. */
export interface Admission {
  readonly code: string;
  readonly teacherKey?: string;
}

export interface RoomOwner {
  /** The line's state, who is there, or the count of lost packets. */
  changed(): void;
  /** Another computer's radio packet: once, and in the order in which that computer sent them. */
  heard(wave: string): void;
  /** Resolves when the hand-in is kept, and only then is the pupil told so. */
  handedIn?(handIn: HandIn): Promise<void>;
}

interface Member {
  /** The number of the radio packet that we expect from it. */
  next: number;
  present: boolean;
}

export function openRoom(teacherKey: string = keys.newTeacherKey()): Required<Admission> {
  return { code: keys.codeOf(keys.cardOf(teacherKey)), teacherKey };
}

/** One computer's place in a room. */
export class Room {
  /** Radio packets that were past the rate, or were missed and could not be had again. */
  lost: number = 0;

  private readonly id: string = keys.randomId();
  private readonly topic: string;
  private readonly key: Uint8Array;
  private readonly line: Line;
  private readonly members: Map<string, Member> = new Map();
  private readonly outbox: Outbox = new Outbox();
  private readonly sending: Allowance = new Allowance(roomLimits.sentPerSecond);
  private readonly handIns: Allowance = new Allowance(roomLimits.handInsPerSecond);
  private readonly awaitedReceipts: Map<string, () => void> = new Map();
  private readonly gathering: Map<string, ReturnType<typeof setTimeout>> = new Map();
  private resendFrom: number = Infinity;
  private card: keys.TeacherCard | undefined;

  constructor(
    broker: BrokerAddress,
    readonly admission: Admission,
    private readonly owner: RoomOwner,
  ) {
    const { code, teacherKey } = admission;
    this.topic = ROOMS + keys.roomIdOf(code);
    this.key = keys.roomKeyOf(code);
    this.card = teacherKey ? keys.cardOf(teacherKey) : undefined;
    const farewell = keys.seal(this.key, { type: "gone", from: this.id } satisfies Note);
    this.line = new Line(broker, {
      topics: this.card ? [this.topic, INBOXES + this.card.inbox] : [this.topic],
      // Not the id that the room knows: with this one a classmate could take over our line.
      clientId: `${teacherKey ? keys.inboxPass(teacherKey) : "pupil"}-${keys.randomId()}`,
      will: { topic: this.topic, payload: farewell as Buffer },
      entered: (state): void => this.enter(state),
      received: (topic, payload): void => {
        if (topic === this.topic) this.hear(readNote(keys.unseal(this.key, payload)));
        else this.takeHandIn(payload);
      },
    });
  }

  get state(): LineState {
    return this.line.state;
  }

  /** The computers in the room, this one included. */
  get size(): number {
    return 1 + [...this.members.values()].filter((member) => member.present).length;
  }

  /** While the line is down the packets wait, and the others ask for them when it is back. */
  send(waves: readonly string[]): void {
    const first = this.outbox.sent;
    const allowed = waves.filter(() => this.sending.take());
    for (const wave of allowed) this.outbox.add(wave);
    if (allowed.length > 0) this.sendSince(first);
    this.lose(waves.length - allowed.length);
  }

  /** Resolves once the teacher's page has kept it. Throws a `UserError` if that doesn't happen. */
  async handIn(
    work: Omit<HandIn, "receipt">,
    patienceMs: number = HAND_IN_PATIENCE_MS,
  ): Promise<void> {
    if (work.link.length > roomLimits.handInBytes) throw tooLargeToHandIn();
    const receipt = keys.randomId();
    const post = (): void => {
      const { card } = this;
      if (card)
        this.line.publish(INBOXES + card.inbox, keys.sealForTeacher(card, { ...work, receipt }));
    };
    const retries = setInterval(post, HAND_IN_RETRY_MS);
    let timeout: ReturnType<typeof setTimeout> | undefined;
    try {
      await new Promise<void>((resolve, reject) => {
        this.awaitedReceipts.set(receipt, resolve);
        timeout = setTimeout(() => reject(notArrived()), patienceMs);
        post();
      });
    } finally {
      clearInterval(retries);
      clearTimeout(timeout);
      this.awaitedReceipts.delete(receipt);
    }
  }

  leave(): Promise<void> {
    for (const timer of this.gathering.values()) clearTimeout(timer);
    this.say({ type: "gone", from: this.id });
    return this.line.close();
  }

  private enter(state: LineState): void {
    for (const member of this.members.values()) member.present = false;
    if (state === "connected") this.sayHere(true);
    this.owner.changed();
  }

  private say(note: Note): void {
    this.line.publish(this.topic, keys.seal(this.key, note));
  }

  private sayHere(isNew: boolean): void {
    const card = this.admission.teacherKey ? this.card : undefined;
    this.say({ type: "here", from: this.id, sent: this.outbox.sent, isNew, card });
  }

  private sendSince(number: number): void {
    this.say({ type: "radio", from: this.id, ...this.outbox.since(number) });
  }

  private soon(subject: string, action: () => void): void {
    if (this.gathering.has(subject)) return;
    const act = (): void => {
      this.gathering.delete(subject);
      action();
    };
    this.gathering.set(subject, setTimeout(act, GATHER_MS));
  }

  private hear(note: Note | undefined): void {
    if (!note || note.from === this.id) return;
    if (note.type === "receipt") this.awaitedReceipts.get(note.receipt)?.();
    else if (note.type === "gone") this.mark(this.members.get(note.from), false);
    else if (note.type === "missed") this.resend(note);
    else if (note.type === "radio") this.hearRadio(note);
    else this.greet(note);
  }

  private greet({ from, sent, isNew, card }: Extract<Note, { type: "here" }>): void {
    if (card && keys.codeOf(card) === this.admission.code) this.card = card;
    if (isNew) this.soon("here", () => this.sayHere(false));
    const member = this.meet(from, sent);
    if (member && sent > member.next) this.askAgain(from, member);
  }

  private hearRadio({ from, first, oldest, waves }: RadioNote): void {
    const member = this.meet(from, first);
    if (!member) return;
    this.lose(Math.max(0, oldest - member.next));
    member.next = Math.max(member.next, oldest);
    if (first > member.next) return this.askAgain(from, member);
    for (const wave of waves.slice(member.next - first)) {
      member.next++;
      this.owner.heard(wave);
    }
  }

  private askAgain(of: string, member: Member): void {
    this.soon(of, () => this.say({ type: "missed", from: this.id, of, first: member.next }));
  }

  private resend({ of, first }: Extract<Note, { type: "missed" }>): void {
    if (of !== this.id) return;
    this.resendFrom = Math.min(this.resendFrom, first);
    this.soon("resend", () => {
      this.sendSince(this.resendFrom);
      this.resendFrom = Infinity;
    });
  }

  /** What a computer sent before we first met it is not for us, as with a real radio. */
  private meet(id: string, next: number): Member | undefined {
    if (!this.members.has(id)) {
      if (this.members.size >= roomLimits.members) {
        const absent = [...this.members].find(([, member]) => !member.present);
        if (!absent) return undefined;
        this.members.delete(absent[0]);
      }
      this.members.set(id, { next, present: false });
    }
    const member = this.members.get(id);
    this.mark(member, true);
    return member;
  }

  private mark(member: Member | undefined, present: boolean): void {
    if (!member || member.present === present) return;
    member.present = present;
    this.owner.changed();
  }

  private lose(packets: number): void {
    this.lost += packets;
    if (packets > 0) this.owner.changed();
  }

  private takeHandIn(sealed: Uint8Array): void {
    const { teacherKey } = this.admission;
    if (!teacherKey || !this.handIns.take()) return;
    const handIn = readHandIn(keys.unsealAsTeacher(teacherKey, sealed));
    if (!handIn) return;
    const confirm = (): void =>
      this.say({ type: "receipt", from: this.id, receipt: handIn.receipt });
    // With no receipt, the pupil is told that it hasn't arrived.
    this.owner.handedIn?.(handIn).then(confirm, () => {});
  }
}

function tooLargeToHandIn(): UserError {
  const kilobytes = roomLimits.handInBytes / 1024;
  return new UserError(
    words(
      "This project is too large to hand in: the limit is {kilobytes} KB, packed. Download it and give your teacher the file.",
      { kilobytes },
    ),
  );
}

function notArrived(): UserError {
  return new UserError(
    words(
      "Your teacher's computer didn't answer. Check the room code, ask whether the room is open there, and try again.",
    ),
  );
}
