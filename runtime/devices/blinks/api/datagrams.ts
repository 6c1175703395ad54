import type { Declaration } from "../../../api/declaration";
import { blocksIn, param } from "../../../api/declare";
import { words } from "../../../words";
import { logDatagram } from "../face-log";
import type { Face } from "../../../world/table";
import { emptyDatagram } from "../faces";
import { link } from "../firmware";
import { neighbourOn, queueDatagram } from "../infrared";
import type { Tile } from "../tile";
import { drawers } from "./categories";
import { byte, faceOf, faceParam, fn, numberConstant } from "./common";

const block = blocksIn(drawers.datagrams);

function send(tile: Tile, face: Face, data: readonly number[], length: number): void {
  const bytes = Array.from({ length }, (_, index) => data[index] & 0xff);
  const datagram = { from: tile, face, bytes, time: tile.time, sender: tile.place };
  if (length > link.maxDatagramBytes) {
    logDatagram(datagram, neighbourOn(tile, face), "too-long");
    tile.warn(
      "datagram",
      words("A datagram holds at most 16 bytes. This one has {length}, so it was not sent.", {
        length,
      }),
    );
    return;
  }
  if (length > data.length) {
    tile.warn(
      "short-list",
      words(
        "This sends {length} bytes, but the list has only {count}. A real tile fills the rest with rubbish.",
        { length, count: data.length },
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
    help: words("Sends up to 16 bytes to a neighbour, once, with no promise that they arrive."),
    block: block(words("send datagram {data} of length {length} on face {face}")),
    run: (tile, data: readonly number[], length: number, number: number) => {
      const face = faceOf(tile, number);
      if (face !== undefined) send(tile, face, data, length & 0xff);
    },
  }),
  fn("isDatagramReadyOnFace", {
    effect: "asks",
    params: [faceParam],
    returns: "boolean",
    help: words("Whether a datagram is waiting on a face."),
    block: block(words("is a datagram waiting on face {face}")),
    run: (tile, face: number) => waitingLength(tile, face) > 0,
  }),
  fn("getDatagramOnFace", {
    effect: "asks",
    params: [faceParam],
    returns: "uint8[]",
    help: words("A face's 16 bytes of room, which begin with the datagram that is waiting."),
    block: block(words("datagram on face {face}")),
    run: (tile, number: number) => {
      const face = faceOf(tile, number);
      return face === undefined ? emptyDatagram() : tile.faces.datagramBytes(face);
    },
  }),
  fn("getDatagramLengthOnFace", {
    effect: "asks",
    params: [faceParam],
    returns: "uint8",
    help: words("How many bytes the waiting datagram has, or 0 if there is none."),
    block: block(words("length of datagram on face {face}")),
    run: waitingLength,
  }),
  fn("markDatagramReadOnFace", {
    params: [faceParam],
    help: words("Makes room for the next datagram; until then, new ones are lost."),
    block: block(words("mark datagram on face {face} as read")),
    run: (tile, number: number) => {
      const face = faceOf(tile, number);
      if (face !== undefined) tile.faces.datagramLength[face] = 0;
    },
  }),
  numberConstant(
    "IR_DATAGRAM_LEN",
    "uint8",
    link.maxDatagramBytes,
    words("The most bytes that a datagram holds: 16."),
  ),
];
