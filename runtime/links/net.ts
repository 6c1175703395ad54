// All that leads join into one conductor. It knows nothing of boards: anything can be a contact.
import type { Bench } from "../kernel/bench";
import type { Micros } from "../kernel/clock";
import { formatEnd, type ClipView, type Terminal } from "../world/wires";
import { beats, edgeAfter, isSameDrive, strengths, type Drive } from "./drive";
import { shortCircuit } from "./short-circuit";

/** What a contact's owner hears of its net, at the very moment on the bench's clock. */
export interface NetListener {
  /** Another drive has won, a short has begun or ended, or a finger has come or gone. */
  netChanged(): void;
  /** A wave's edges cost time, so they come only while somebody wants them. */
  readonly wantsEdges?: boolean;
  waveTurned?(): void;
  byteArrived?(byte: number, baud: number): void;
}

interface Change {
  readonly time: Micros;
  readonly drive: Drive | undefined;
}

/** One pin's place on a net. It outlasts a reset. */
export class Contact {
  listener: NetListener | undefined;
  /** As of the bench's clock. */
  drive: Drive | undefined;
  driveSince: Micros = 0;
  /** A device runs ahead of that clock, so what it does waits here for its moment. */
  private readonly coming: Change[] = [];

  constructor(
    readonly terminal: Terminal,
    readonly net: Net,
  ) {}

  /** From `time` on, whatever was to come after that. */
  set(drive: Drive | undefined, time: Micros): void {
    const { coming } = this;
    while (coming.length > 0 && coming.at(-1)!.time > time) coming.pop();
    if (isSameDrive(drive, this.driveAt(time))) return;
    coming.push({ time, drive });
    this.net.settleAt(time);
  }

  driveAt(time: Micros): Drive | undefined {
    const { coming } = this;
    for (let i = coming.length - 1; i >= 0; i--) if (coming[i].time <= time) return coming[i].drive;
    return this.drive;
  }

  catchUp(now: Micros): void {
    while (this.coming.length > 0 && this.coming[0].time <= now) {
      ({ drive: this.drive, time: this.driveSince } = this.coming.shift()!);
    }
  }

  view(): ClipView {
    const { winner, isDriven, isShorted } = this.net;
    const level = winner?.level ?? 0;
    const driven = isDriven || winner?.strength === strengths.part;
    return { pin: this.terminal.pin, level, driven, shorted: isShorted };
  }
}

export class Net {
  readonly contacts: Contact[] = [];
  /** The drive that sets the level, as of the bench's clock. */
  winner: Drive | undefined;
  isShorted: boolean = false;

  private byHand: Drive | undefined;
  private readonly touched: Set<Contact> = new Set();
  private readonly settlings: Set<Micros> = new Set();
  private nextEdge: Micros | undefined;

  constructor(private readonly bench: Bench) {}

  /** By an output, a supply or a ground. */
  get isDriven(): boolean {
    return isFirm(this.winner);
  }

  /** As a pin that senses touch feels it: held low, or left to a finger. */
  get isGrounded(): boolean {
    const { winner } = this;
    return winner && winner.strength >= strengths.part ? winner.level === 0 : this.touched.size > 0;
  }

  add(terminal: Terminal): Contact {
    const contact = new Contact(terminal, this);
    this.contacts.push(contact);
    return contact;
  }

  /** For a device that is ahead of the bench's clock: with all that is known to come until then. */
  winnerAt(time: Micros): Drive | undefined {
    let winner = this.byHand;
    for (const contact of this.contacts) {
      const drive = contact.driveAt(time);
      if (drive && (!winner || beats(drive, winner))) winner = drive;
    }
    return winner;
  }

  /** A person sets the level. It holds whenever no output does. */
  setByHand(level: number): void {
    this.byHand = { strength: strengths.hand, level };
    this.settle();
  }

  touch(contact: Contact, isTouched: boolean): void {
    if (isTouched) this.touched.add(contact);
    else this.touched.delete(contact);
    this.tell();
  }

  sendByte(byte: number, baud: number): void {
    for (const { listener } of this.contacts) listener?.byteArrived?.(byte, baud);
  }

  /** All changes of one instant count as one, so that they make no spike. */
  settleAt(time: Micros): void {
    if (this.settlings.has(time)) return;
    this.settlings.add(time);
    this.bench.clock.at(time, () => {
      this.settlings.delete(time);
      this.settle();
    });
  }

  /** To be called when a listener begins to want edges. */
  followWave(): void {
    const { clock } = this.bench;
    const wave = this.winner?.wave;
    if (!wave || !this.contacts.some(({ listener }) => listener?.wantsEdges)) return;
    const time = edgeAfter(wave, clock.now);
    if (this.nextEdge !== undefined && this.nextEdge <= time) return;
    this.nextEdge = time;
    clock.at(time, () => {
      if (this.nextEdge !== time) return;
      this.nextEdge = undefined;
      for (const { listener } of this.contacts) listener?.waveTurned?.();
      this.followWave();
    });
  }

  private settle(): void {
    const { now } = this.bench.clock;
    for (const contact of this.contacts) contact.catchUp(now);
    const winner = this.winnerAt(now);
    const losers = this.contacts.filter(
      ({ drive }) => isFirm(drive) && drive.level !== winner!.level,
    );
    this.winner = winner;
    this.isShorted = losers.length > 0;
    const first = losers[0] && this.contacts.find(({ drive }) => drive === winner)!;
    for (const loser of losers) this.warnOfShort(first, loser);
    this.tell();
    this.followWave();
  }

  private tell(): void {
    for (const { listener } of this.contacts) listener?.netChanged();
  }

  /** At the later of the two calls. A supply and a ground have none. */
  private warnOfShort(a: Contact, b: Contact): void {
    const [earlier, later] = a.driveSince <= b.driveSince ? [a, b] : [b, a];
    const blame = later.drive!.blame ?? earlier.drive!.blame;
    const message = shortCircuit(later.terminal, earlier.terminal, blame !== undefined);
    if (blame) return blame(message);
    const key = `short ${formatEnd(this.contacts[0].terminal)}`;
    if (this.bench.warnings.has(key)) return;
    this.bench.warnings.set(key, { severity: "warning", message, device: later.terminal.device });
  }
}

function isFirm(drive: Drive | undefined): drive is Drive {
  return drive !== undefined && drive.strength >= strengths.output;
}
