import { toMicros, type Micros } from "../../kernel/clock";
import type { MissReason } from "../../kernel/records";
import { logDatagram, logValue, type Datagram } from "./face-log";
import { link, pace } from "./firmware";
import type { Tile } from "./tile";

/** A `sleep` packet puts its receiver to sleep; any other wakes it. */
export type PacketKind = "value" | "datagram" | "sleep" | "wake";

/**
 * One side of a tile: a light, and an infrared link. Two faces that touch play ping-pong, each
 * answering in the pass in which it heard the other. Times are on the tile's own clock, `millis`,
 * unless they are `Micros`, which are on the bench's.
 */
export class Face {
  /** The face that this one touches. The table keeps it. */
  peer: Face | undefined = undefined;
  /**
   * False while its tile sleeps, and once it has stopped. On a large field, looking at the
   * neighbouring tile itself for each packet costs more than all else that a face does.
   */
  isAlert: boolean = true;
  /** As `Color.bits`. */
  color: number = 0;
  sent: number = 0;
  /** The call that last changed `sent`. */
  sentFrom: number = -1;
  heard: number = 0;
  /** Whether the next packet tells the neighbour that someone is still playing. */
  hasNews: boolean = false;
  /** The length of the datagram that waits to be read, or 0. */
  datagramLength: number = 0;
  /** This face's part of the tile's view, as of the last pass. */
  shown: number = 0;

  private heardBefore: number = 0;
  private expiresAt: number = 0;
  private sendAt: number = 0;
  private outgoing: Datagram | undefined = undefined;
  private bytes: number[] | undefined = undefined;
  private readonly airtime: Micros;

  // The receiver holds one packet. It is kept in place, so that ping-pong allocates nothing.
  private packet: PacketKind | undefined = undefined;
  private packetArrives: Micros = 0;
  private packetValue: number = 0;
  private packetHasNews: boolean = false;
  private packetDatagram: Datagram | undefined = undefined;

  constructor(
    readonly tile: Tile,
    readonly number: number,
  ) {
    this.airtime = toMicros(pace.packet * tile.slowness + pace.lag * tile.random.fraction());
  }

  isExpired(now: number): boolean {
    return this.expiresAt < now;
  }

  /** Whether `heard` is different from the last time that this was asked. */
  takeChange(): boolean {
    const changed = this.heard !== this.heardBefore;
    this.heardBefore = this.heard;
    return changed;
  }

  /** Always the same array, which each datagram that is taken overwrites from its start. */
  get datagramBytes(): number[] {
    return (this.bytes ??= Array.from({ length: link.maxDatagramBytes }, () => 0));
  }

  /** Takes the place of a datagram that has not left yet. */
  queue(datagram: Datagram | undefined): void {
    if (this.outgoing) logDatagram(this.outgoing, undefined, "replaced");
    this.outgoing = datagram;
  }

  /** Takes the packet that has arrived by `time`, if any, and says what it was. */
  receive(time: Micros, now: number): PacketKind | undefined {
    const kind = this.packet;
    if (kind === undefined || this.packetArrives > time) return undefined;
    this.packet = undefined;
    this.expiresAt = now + link.expiresAfter;
    this.sendAt = 0;
    if (this.packetHasNews) this.tile.power.stayAwake(now);
    if (kind === "value") this.heard = this.packetValue;
    else if (kind === "datagram") this.takeDatagram(this.packetDatagram!);
    return kind;
  }

  dropPacket(): void {
    if (this.packet === "datagram") logDatagram(this.packetDatagram!, this, "switched-off");
    this.packet = undefined;
  }

  /** Sends at `start`, if it is this face's turn. Returns when the tile is free again. */
  transmit(start: Micros, now: number): Micros {
    // A face holds back while its neighbour is talking, so a link has one ball in play.
    if (this.sendAt > now || this.packet !== undefined) return start;
    this.sendAt = now + link.probeEvery + this.number;
    return this.outgoing ? this.sendDatagram(this.outgoing, start) : this.sendValue(start);
  }

  /** Puts a packet on its way, and says why if it will not get there. */
  send(kind: PacketKind, arrives: Micros): MissReason | undefined {
    const { peer, hasNews } = this;
    this.hasNews = false;
    if (!peer) return "out-of-range";
    const missed = this.tile.table.stops(this, peer);
    if (missed) return missed;
    if (!peer.isAlert && kind !== "sleep") peer.tile.power.hearNeighbour();
    if (peer.packet !== undefined) return "queue-full";
    peer.packet = kind;
    peer.packetArrives = arrives;
    peer.packetHasNews = hasNews;
    return undefined;
  }

  private sendValue(start: Micros): Micros {
    const end = start + this.airtime;
    if (this.send("value", end) === undefined && this.peer!.packetValue !== this.sent) {
      this.peer!.packetValue = this.sent;
      logValue(this, this.peer!);
    }
    return end;
  }

  private sendDatagram(datagram: Datagram, start: Micros): Micros {
    this.outgoing = undefined;
    const bytesWithChecksum = datagram.bytes.length + 1;
    const end = start + this.airtime + toMicros(bytesWithChecksum * pace.byte);
    const missed = this.send("datagram", end);
    if (missed) logDatagram(datagram, this.peer, missed);
    else this.peer!.packetDatagram = datagram;
    return end;
  }

  private takeDatagram(datagram: Datagram): void {
    const isFree = this.datagramLength === 0;
    logDatagram(datagram, this, isFree ? undefined : "queue-full");
    if (!isFree) return;
    this.datagramLength = datagram.bytes.length;
    this.datagramBytes.splice(0, datagram.bytes.length, ...datagram.bytes);
  }
}
