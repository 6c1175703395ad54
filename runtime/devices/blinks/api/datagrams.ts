import type { Declaration } from "../../../api/declaration";
import { blocksIn, param } from "../../../api/declare";
import { words } from "../../../words";
import { logDatagram } from "../face-log";
import { emptyDatagram, type Face } from "../faces";
import { link } from "../firmware";
import { neighbourOn, queueDatagram } from "../infrared";
import type { Tile } from "../tile";
import { byte, drawers, faceOf, faceParam, fn, numberConstant } from "./common";

const block = blocksIn(drawers.datagrams);

function send(tile: Tile, face: Face, data: readonly number[], length: number): void {
  const bytes = Array.from({ length }, (_, index) => data[index] & 0xff);
  const datagram = { from: tile, face, bytes, time: tile.time, sender: tile.place };
  if (length > link.maxDatagramBytes) {
    logDatagram(datagram, neighbourOn(tile, face), "too-long");
    tile.warn(
      "datagram",
      words(
        `A datagram holds at most 16 bytes. This one has ${length}, so it was not sent.`,
        `In ein Datagramm passen höchstens 16 Bytes. Dieses hat ${length}, darum wurde es nicht gesendet.`,
      ),
    );
    return;
  }
  if (length > data.length) {
    tile.warn(
      "short-list",
      words(
        `This sends ${length} bytes, but the list has only ${data.length}. A real tile fills the rest with rubbish.`,
        `Hier werden ${length} Bytes gesendet, aber die Liste hat nur ${data.length}. Eine echte Kachel füllt den Rest mit Unsinn.`,
      ),
    );
  }
  queueDatagram(tile, face, length > 0 ? datagram : undefined);
}

function waitingLength(tile: Tile, number: number): number {
  const face = faceOf(tile, number);
  return face === undefined ? 0 : tile.faces.datagramLength[face];
}

export const datagramsApi: readonly Declaration<Tile>[] = [
  fn("sendDatagramOnFace", {
    params: [
      param("data", "uint8[]", "[1, 2, 3]"),
      byte("length", 3, link.maxDatagramBytes),
      faceParam,
    ],
    help: words(
      "Sends up to 16 bytes to a neighbour, once, with no promise that they arrive.",
      "Sendet einmal bis zu 16 Bytes an einen Nachbarn, ohne Gewähr, dass sie ankommen.",
    ),
    block: block(
      "send datagram {data} of length {length} on face {face}",
      "sende Datagramm {data} der Länge {length} an Seite {face}",
    ),
    run: (tile, data: readonly number[], length: number, number: number) => {
      const face = faceOf(tile, number);
      if (face !== undefined) send(tile, face, data, length & 0xff);
    },
  }),
  fn("isDatagramReadyOnFace", {
    params: [faceParam],
    returns: "boolean",
    help: words(
      "Whether a datagram is waiting on a face.",
      "Ob an einer Seite ein Datagramm wartet.",
    ),
    block: block("is a datagram waiting on face {face}", "wartet ein Datagramm an Seite {face}"),
    run: (tile, face: number) => waitingLength(tile, face) > 0,
  }),
  fn("getDatagramOnFace", {
    params: [faceParam],
    returns: "uint8[]",
    help: words(
      "A face's 16 bytes of room, which begin with the datagram that is waiting.",
      "Die 16 Bytes Platz einer Seite, an deren Anfang das wartende Datagramm steht.",
    ),
    block: block("datagram on face {face}", "Datagramm an Seite {face}"),
    run: (tile, number: number) => {
      const face = faceOf(tile, number);
      return face === undefined ? emptyDatagram() : tile.faces.datagramBytes(face);
    },
  }),
  fn("getDatagramLengthOnFace", {
    params: [faceParam],
    returns: "uint8",
    help: words(
      "How many bytes the waiting datagram has, or 0 if there is none.",
      "Wie viele Bytes das wartende Datagramm hat, oder 0, wenn es keins gibt.",
    ),
    block: block("length of datagram on face {face}", "Länge des Datagramms an Seite {face}"),
    run: waitingLength,
  }),
  fn("markDatagramReadOnFace", {
    params: [faceParam],
    help: words(
      "Makes room for the next datagram; until then, new ones are lost.",
      "Macht Platz für das nächste Datagramm; bis dahin gehen neue verloren.",
    ),
    block: block(
      "mark datagram on face {face} as read",
      "markiere Datagramm an Seite {face} als gelesen",
    ),
    run: (tile, number: number) => {
      const face = faceOf(tile, number);
      if (face !== undefined) tile.faces.datagramLength[face] = 0;
    },
  }),
  numberConstant(
    "IR_DATAGRAM_LEN",
    "uint8",
    link.maxDatagramBytes,
    words(
      "The most bytes that a datagram holds: 16.",
      "So viele Bytes passen in ein Datagramm: 16.",
    ),
  ),
];
