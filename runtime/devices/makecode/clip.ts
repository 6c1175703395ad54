import type { Task } from "../../kernel/task";
import { isHighAt, strengths, type Drive } from "../../links/drive";
import type { Contact, NetListener } from "../../links/net";
import type { Board } from "./board";

/** What a clip needs of its pin. */
export interface ClippedPin {
  readonly id: number;
  /** What it does to the wire, just now. */
  drive(): Drive | undefined;
  readonly sensesTouch: boolean;
  readonly reportsChanges: boolean;
  /** The level at it has turned. */
  turned(isHigh: boolean): void;
}

/** A lead or a part on one of a board's pins, from power-on until a reset. */
export class Clip implements NetListener {
  /** Set while the serial line listens here. */
  byteArrived: NetListener["byteArrived"];
  private wasHigh: boolean;
  /** The board runs ahead, so the wire's changes until this moment are older than its wish to hear them. */
  private deafUntil: number = -1;
  private readonly meters: Set<() => void> = new Set();

  constructor(
    private readonly board: Board,
    private readonly pin: ClippedPin,
    readonly contact: Contact,
  ) {
    contact.listener = this;
    this.wasHigh = this.isHigh;
  }

  get wantsEdges(): boolean {
    return this.board.powered && (this.pin.reportsChanges || this.meters.size > 0);
  }

  /** From 0 to 1023. A wave reads as its average. */
  get level(): number {
    return this.felt()?.level ?? 0;
  }

  get isHigh(): boolean {
    const drive = this.felt();
    return drive !== undefined && isHighAt(drive, this.board.scheduler.now);
  }

  /** By any board on the lead. */
  get isPulledUp(): boolean {
    return this.contact.net.contacts.some(
      ({ drive }) => drive?.strength === strengths.pull && drive.level > 0,
    );
  }

  /** Puts on the wire what the pin has become. */
  update(): void {
    this.contact.set(this.pin.drive(), this.board.scheduler.now);
  }

  /** The pin has begun to listen for edges, pulses or touch. */
  startListening(): void {
    this.deafUntil = this.board.scheduler.now;
    this.board.after(0, () => {
      this.netChanged();
      this.contact.net.followWave();
    });
  }

  netChanged(): void {
    const { board, pin } = this;
    board.changed();
    if (!board.powered) return;
    board.controls.setGrounded(pin.id, pin.sensesTouch && this.contact.net.isGrounded);
    this.waveTurned();
  }

  waveTurned(): void {
    const { isHigh, board } = this;
    if (isHigh === this.wasHigh || !board.powered) return;
    this.wasHigh = isHigh;
    if (board.scheduler.now > this.deafUntil) this.pin.turned(isHigh);
    for (const meter of this.meters) meter();
  }

  /** In microseconds, from edge to edge, however late the fiber gets its turn. 0 if time runs out. */
  *measurePulse(during: boolean, longest: number): Task<number> {
    const { board, meters } = this;
    let start: number | undefined;
    let length = 0;
    yield (wake): void => {
      const finish = (): void => void (meters.delete(meter) && wake());
      const meter = (): void => {
        if (this.isHigh === during) start ??= board.micros;
        else if (start !== undefined) {
          length = Math.round(board.micros - start);
          finish();
        }
      };
      board.after(0, () => {
        this.waveTurned();
        meters.add(meter);
        meter();
        this.contact.net.followWave();
        board.after(longest > 0 ? longest / 1000 : 0, finish);
      });
    };
    return length;
  }

  /** An input that nothing drives follows its own pull or, without one, that of the others. */
  private felt(): Drive | undefined {
    const { now } = this.board.scheduler;
    const winner = this.contact.net.winnerAt(now);
    return winner?.strength === strengths.pull ? (this.contact.driveAt(now) ?? winner) : winner;
  }
}
