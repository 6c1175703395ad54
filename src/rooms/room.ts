import type { BrokerAddress } from "../cloud/address";
import { Line, type LineState } from "../cloud/line";
import { Gathering } from "./gathering";
import { HandInSender, Inbox, type HandInKeeper, type Work } from "./hand-ins";
import * as keys from "./keys";
import { Members } from "./members";
import { INBOXES, readNote, ROOMS } from "./protocol";
import type { HandIn, HereNote, Note, Voice } from "./protocol";
import { RadioRelay } from "./radio-relay";

/** Whoever has the teacher's key has opened the room, and gets its hand-ins. */
export interface Admission {
  readonly code: string;
  readonly teacherKey?: string;
}

export interface RoomOwner extends HandInKeeper {
  /** The line's state, who is there, or the count of lost packets. */
  changed(): void;
  /** Another computer's radio packet: once, and in the order in which that computer sent them. */
  heard(wave: string): void;
}

export function openRoom(teacherKey: string = keys.newTeacherKey()): Required<Admission> {
  return { code: keys.codeOf(keys.cardOf(teacherKey)), teacherKey };
}

/** One computer's place in a room. It keeps the line, and passes each note to whom it concerns. */
export class Room {
  private readonly id: string = keys.randomId();
  private readonly topic: string;
  private readonly key: Uint8Array;
  private readonly line: Line;
  private readonly gathering: Gathering = new Gathering();
  private readonly members: Members = new Members(() => this.owner.changed());
  private readonly radio: RadioRelay;
  private readonly handIns: HandInSender = new HandInSender((handIn) => this.post(handIn));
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
    const voice: Voice = { id: this.id, say: (note): void => this.say(note) };
    this.radio = new RadioRelay(voice, this.members, this.gathering, owner);
    const inbox = teacherKey ? new Inbox(teacherKey, voice, owner) : undefined;
    const farewell = keys.seal(this.key, { type: "gone", from: this.id } satisfies Note);
    this.line = new Line(broker, {
      topics: this.card ? [this.topic, INBOXES + this.card.inbox] : [this.topic],
      // Not the id that the room knows: with this one a classmate could take over our line.
      clientId: `${teacherKey ? keys.inboxPass(teacherKey) : "pupil"}-${keys.randomId()}`,
      will: { topic: this.topic, payload: farewell as Buffer },
      entered: (state): void => this.enter(state),
      received: (topic, payload): void => {
        if (topic === this.topic) this.hear(readNote(keys.unseal(this.key, payload)));
        else inbox?.take(payload);
      },
    });
  }

  get state(): LineState {
    return this.line.state;
  }

  /** The computers in the room, this one included. */
  get size(): number {
    return 1 + this.members.present;
  }

  /** Radio packets that were past the rate, or were missed and could not be had again. */
  get lost(): number {
    return this.radio.lost;
  }

  /** While the line is down the packets wait, and the others ask for them when it is back. */
  send(waves: readonly string[]): void {
    this.radio.send(waves);
  }

  /** Resolves once the teacher's page has kept it. Throws a `UserError` if that doesn't happen. */
  handIn(work: Work, patienceMs?: number): Promise<void> {
    return this.handIns.send(work, patienceMs);
  }

  leave(): Promise<void> {
    this.gathering.cancel();
    this.say({ type: "gone", from: this.id });
    return this.line.close();
  }

  private enter(state: LineState): void {
    this.members.loseSightOfAll();
    if (state === "connected") this.sayHere(true);
    this.owner.changed();
  }

  private say(note: Note): void {
    this.line.publish(this.topic, keys.seal(this.key, note));
  }

  private sayHere(isNew: boolean): void {
    const card = this.admission.teacherKey ? this.card : undefined;
    this.say({ type: "here", from: this.id, sent: this.radio.sent, isNew, card });
  }

  private post(handIn: HandIn): void {
    const { card } = this;
    if (card) this.line.publish(INBOXES + card.inbox, keys.sealForTeacher(card, handIn));
  }

  private hear(note: Note | undefined): void {
    if (!note || note.from === this.id) return;
    if (note.type === "receipt") this.handIns.takeReceipt(note.receipt);
    else if (note.type === "gone") this.members.seeOff(note.from);
    else if (note.type === "missed") this.radio.resend(note);
    else if (note.type === "radio") this.radio.hear(note);
    else this.greet(note);
  }

  private greet({ from, sent, isNew, card }: HereNote): void {
    if (card && keys.codeOf(card) === this.admission.code) this.card = card;
    if (isNew) this.gathering.soon("here", () => this.sayHere(false));
    this.radio.catchUpWith(from, sent);
  }
}
