// The link between two faces that touch. They play ping-pong, each answering in the pass in which it
// heard the other.
import { toMicros, type Micros } from "../../kernel/clock";
import type { MissReason } from "../../kernel/records";
import { NO_FACE, type Face } from "../../world/table";
import { logDatagram, logValue, type Datagram } from "./face-log";
import { numberOf } from "./faces";
import { link, pace } from "./firmware";
import type { Tile } from "./tile";

/** A `sleep` packet puts its receiver to sleep; any other wakes it. */
export const packets = { none: 0, value: 1, datagram: 2, sleep: 3, wake: 4 } as const;

export type PacketKind = (typeof packets)[keyof typeof packets];

/** Takes the packet that has arrived by `time`, if any, and says what it was. */
export function receive(tile: Tile, face: Face, time: Micros): PacketKind {
  const { faces, now } = tile;
  const kind = faces.packet[face] as PacketKind;
  if (kind === packets.none || faces.packetArrives[face] > time) return packets.none;
  faces.packet[face] = packets.none;
  faces.expiresAt[face] = now + link.expiresAfter;
  faces.sendAt[face] = 0;
  if (faces.packetHasNews[face]) tile.power.stayAwake(now);
  if (kind === packets.value) faces.heard[face] = faces.packetValue[face];
  else if (kind === packets.datagram) takeDatagram(tile, face);
  return kind;
}

export function dropPacket({ faces, id }: Tile, face: Face): void {
  if (faces.packet[face] === packets.datagram) {
    logDatagram(faces.packetDatagram.get(face)!, id, "switched-off");
  }
  faces.packet[face] = packets.none;
}

/** Takes the place of a datagram that has not left yet. */
export function queueDatagram({ faces }: Tile, face: Face, datagram: Datagram | undefined): void {
  const replaced = faces.outgoing.get(face);
  if (replaced) logDatagram(replaced, undefined, "replaced");
  if (datagram) faces.outgoing.set(face, datagram);
  else faces.outgoing.delete(face);
}

/** Sends at `start`, if it is this face's turn. Returns when the tile is free again. */
export function transmit(tile: Tile, face: Face, start: Micros): Micros {
  const { faces, now } = tile;
  // A face holds back while its neighbour is talking, so a link has one ball in play.
  if (faces.sendAt[face] > now || faces.packet[face] !== packets.none) return start;
  faces.sendAt[face] = now + link.probeEvery + numberOf(face);
  const hasDatagram = faces.outgoing.size > 0 && faces.outgoing.has(face);
  return hasDatagram ? sendDatagram(tile, face, start) : sendValue(tile, face, start);
}

/** Puts a packet on its way, and says why if it will not get there. */
export function sendPacket(
  tile: Tile,
  face: Face,
  kind: PacketKind,
  arrives: Micros,
): MissReason | undefined {
  const { faces } = tile;
  const peer = faces.peer[face];
  const hasNews = faces.hasNews[face];
  faces.hasNews[face] = 0;
  if (peer === NO_FACE) return "out-of-range";
  if (tile.bench.world.isCut(face, peer)) return "dead-link";
  if (!faces.isAlert[peer]) {
    const neighbour = faces.tileOf(peer);
    if (!neighbour?.powered || neighbour.error) return "switched-off";
    if (kind !== packets.sleep) neighbour.power.hearNeighbour();
  }
  if (faces.packet[peer] !== packets.none) return "queue-full";
  faces.packet[peer] = kind;
  faces.packetArrives[peer] = arrives;
  faces.packetHasNews[peer] = hasNews;
  return undefined;
}

/** The id of the device that a face touches. */
export function neighbourOn({ bench, faces }: Tile, face: Face): string | undefined {
  const peer = faces.peer[face];
  return peer === NO_FACE ? undefined : bench.world.table.ownerOf(peer);
}

function sendValue(tile: Tile, face: Face, start: Micros): Micros {
  const { airtime, peer, packetValue, sent } = tile.faces;
  const end = start + airtime[face];
  const missed = sendPacket(tile, face, packets.value, end);
  if (!missed && packetValue[peer[face]] !== sent[face]) {
    packetValue[peer[face]] = sent[face];
    logValue(tile, face, neighbourOn(tile, face)!);
  }
  return end;
}

function sendDatagram(tile: Tile, face: Face, start: Micros): Micros {
  const { airtime, outgoing, packetDatagram, peer } = tile.faces;
  const datagram = outgoing.get(face)!;
  outgoing.delete(face);
  const bytesWithChecksum = datagram.bytes.length + 1;
  const end = start + airtime[face] + toMicros(bytesWithChecksum * pace.byte);
  const missed = sendPacket(tile, face, packets.datagram, end);
  if (missed) logDatagram(datagram, neighbourOn(tile, face), missed);
  else packetDatagram.set(peer[face], datagram);
  return end;
}

function takeDatagram({ faces, id }: Tile, face: Face): void {
  const datagram = faces.packetDatagram.get(face)!;
  const isFree = faces.datagramLength[face] === 0;
  logDatagram(datagram, id, isFree ? undefined : "queue-full");
  if (!isFree) return;
  faces.datagramLength[face] = datagram.bytes.length;
  faces.datagramBytes(face).splice(0, datagram.bytes.length, ...datagram.bytes);
}
