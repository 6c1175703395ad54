import type { Bench } from "../../kernel/bench";
import { toMicros } from "../../kernel/clock";
import { FACE_COUNT } from "../../world/grid";
import type { Face } from "../../world/table";
import type { Datagram } from "./face-log";
import { link, pace } from "./firmware";
import type { Tile } from "./tile";
import { packFace } from "./view";

export function numberOf(face: Face): number {
  return face % FACE_COUNT;
}

/**
 * What all the faces on a bench show, say and hear. Each thing has one array: as objects, the faces
 * of a large field would not fit the processor's cache. Flags are 0 or 1.
 */
export class Faces {
  /** As `Color.bits`. */
  readonly color: Uint16Array;
  readonly sent: Uint8Array;
  /** The call that last changed `sent`. */
  readonly sentFrom: Int32Array;
  readonly heard: Uint8Array;
  /** When `heard` is too old, by the tile's own clock. */
  readonly expiresAt: Uint32Array;
  /** The face's part of its tile's view, as of the last pass. */
  readonly shown: Int32Array;
  /** The datagram that waits for its turn to leave. */
  readonly outgoing: Map<Face, Datagram> = new Map();
  /** The length of the datagram that waits to be read, or 0. */
  readonly datagramLength: Uint8Array;

  /** The face that it touches, or `NO_FACE`. It is the table's own array. */
  readonly peer: Int32Array;
  /** Off while its tile sleeps, and once it has stopped. It saves a look at the tile itself. */
  readonly isAlert: Uint8Array;
  /** Whether its next packet tells the neighbour that someone is still playing. */
  readonly hasNews: Uint8Array;
  /** When it calls out again if nobody answers, by the tile's own clock. */
  readonly sendAt: Uint32Array;
  /** The microseconds that a value takes. */
  readonly airtime: Uint16Array;

  /** The receiver holds one packet, of one of the kinds in `packets`. */
  readonly packet: Uint8Array;
  /** By the bench's clock. */
  readonly packetArrives: Float64Array;
  readonly packetValue: Uint8Array;
  readonly packetHasNews: Uint8Array;
  readonly packetDatagram: Map<Face, Datagram> = new Map();

  private readonly heardBefore: Uint8Array;
  private readonly bytes: Map<Face, number[]> = new Map();
  private readonly tiles: Tile[] = [];
  private readonly numberArrays: Record<Face, number>[] = [];

  constructor(bench: Bench) {
    this.peer = bench.world.table.touching;
    const count = this.peer.length;
    const array = <T extends Record<Face, number>>(Kind: new (length: number) => T): T => {
      const made = new Kind(count);
      this.numberArrays.push(made);
      return made;
    };
    this.color = array(Uint16Array);
    this.sent = array(Uint8Array);
    this.sentFrom = array(Int32Array);
    this.heard = array(Uint8Array);
    this.heardBefore = array(Uint8Array);
    this.expiresAt = array(Uint32Array);
    this.shown = array(Int32Array);
    this.datagramLength = array(Uint8Array);
    this.isAlert = array(Uint8Array);
    this.hasNews = array(Uint8Array);
    this.sendAt = array(Uint32Array);
    this.airtime = array(Uint16Array);
    this.packet = array(Uint8Array);
    this.packetArrives = array(Float64Array);
    this.packetValue = array(Uint8Array);
    this.packetHasNews = array(Uint8Array);
  }

  /** Gives a tile six fresh faces. */
  attach(tile: Tile, before?: Tile): void {
    const first = tile.firstFace;
    this.tiles[first / FACE_COUNT] = tile;
    for (let face = first; face < first + FACE_COUNT; face++) {
      if (before) for (const array of this.numberArrays) array[face] = 0;
      this.outgoing.delete(face);
      this.bytes.delete(face);
      this.sentFrom[face] = -1;
      this.isAlert[face] = 1;
      const lag = pace.lag * tile.random.fraction();
      this.airtime[face] = toMicros(pace.packet * tile.slowness + lag);
    }
  }

  /** None if a device of another kind has this face. */
  tileOf(face: Face): Tile | undefined {
    return this.tiles[Math.floor(face / FACE_COUNT)];
  }

  isExpired(face: Face, now: number): boolean {
    return this.expiresAt[face] < now;
  }

  /** Whether `heard` is different from the last time that this was asked. */
  takeChange(face: Face): boolean {
    const changed = this.heard[face] !== this.heardBefore[face];
    this.heardBefore[face] = this.heard[face];
    return changed;
  }

  /** Always the same array, which each datagram that is taken overwrites from its start. */
  datagramBytes(face: Face): number[] {
    if (!this.bytes.has(face)) this.bytes.set(face, emptyDatagram());
    return this.bytes.get(face)!;
  }

  /** Says whether the face now looks different. */
  show(face: Face, color: number, now: number): boolean {
    const before = this.shown[face];
    const shown = packFace(color, this.sent[face], this.heard[face], !this.isExpired(face, now));
    this.shown[face] = shown;
    return shown !== before;
  }
}

export function emptyDatagram(): number[] {
  return Array.from({ length: link.maxDatagramBytes }, () => 0);
}
