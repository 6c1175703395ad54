import type { Declaration } from "../../../api/declaration";
import { blocksIn } from "../../../api/declare";
import { words } from "../../../words";
import type { Face } from "../../../world/table";
import { link } from "../firmware";
import { FACE_COUNT } from "../../../world/grid";
import type { Tile } from "../tile";
import { drawers } from "./categories";
import { byte, constant, faceOf, faceParam, fn, numberConstant } from "./common";

const block = blocksIn(drawers.faces);

const valueParam = byte("value", 1, link.maxValue);

/** Every program on the bench gets this one array, so none may change it. */
const FACES = Object.freeze(Array.from({ length: FACE_COUNT }, (_, face) => face));

function valueToSend(tile: Tile, value: number): number {
  const wrapped = value & 0xff;
  if (wrapped <= link.maxValue) return wrapped;
  tile.warn(
    "value",
    words("A face can only send 0 to 63, so {wrapped} was sent as 63.", { wrapped }),
  );
  return link.maxValue;
}

function send({ faces, scheduler }: Tile, face: Face | undefined, value: number): void {
  if (face === undefined || faces.sent[face] === value) return;
  faces.sent[face] = value;
  faces.sentFrom[face] = scheduler.site;
}

function isExpired(tile: Tile, number: number): boolean {
  const face = faceOf(tile, number);
  return face === undefined || tile.faces.isExpired(face, tile.now);
}

export const facesApi: readonly Declaration<Tile>[] = [
  constant("FACES", {
    type: "uint8[]",
    help: words("The numbers of the six faces, 0 to 5, for a loop to visit."),
    block: block(words("all faces"), { listing: "more" }),
    fixedLength: FACE_COUNT,
    get: () => FACES,
  }),
  fn("setValueSentOnAllFaces", {
    params: [valueParam],
    help: words("Keeps telling every neighbour a value from 0 to 63."),
    block: block(words("send {value} on all faces")),
    run: (tile, value: number) => {
      const sent = valueToSend(tile, value);
      for (let face = tile.firstFace; face <= tile.lastFace; face++) send(tile, face, sent);
    },
  }),
  fn("setValueSentOnFace", {
    params: [valueParam, faceParam],
    help: words("Keeps telling the neighbour on one face a value from 0 to 63."),
    block: block(words("send {value} on face {face}")),
    run: (tile, value: number, face: number) =>
      send(tile, faceOf(tile, face), valueToSend(tile, value)),
  }),
  fn("hasNeighbourOnFace", {
    effect: "asks",
    params: [faceParam],
    returns: "boolean",
    help: words("Whether a face has heard another tile in the last 200 ms."),
    block: block(words("is there a neighbour on face {face}")),
    run: (tile, face: number) => !isExpired(tile, face),
  }),
  fn("getLastValueReceivedOnFace", {
    effect: "asks",
    params: [faceParam],
    returns: "uint8",
    help: words("The value that a face heard last, even if that neighbour has gone."),
    block: block(words("value heard on face {face}")),
    run: (tile, number: number) => {
      const face = faceOf(tile, number);
      return face === undefined ? 0 : tile.faces.heard[face];
    },
  }),
  fn("isAlone", {
    effect: "asks",
    returns: "boolean",
    help: words("Whether no face has a neighbour."),
    block: block(words("is alone")),
    run: (tile) => tile.isAlone(),
  }),
  fn("isValueReceivedOnFaceExpired", {
    effect: "asks",
    params: [faceParam],
    returns: "boolean",
    help: words("Whether a face has heard nothing for more than 200 ms."),
    block: block(words("is face {face} silent"), { listing: "more" }),
    run: isExpired,
  }),
  fn("didValueOnFaceChange", {
    params: [faceParam],
    returns: "boolean",
    help: words("Whether a face hears a different value from when you last asked."),
    block: block(words("has the value on face {face} changed"), {
      listing: "more",
    }),
    run: (tile, number: number) => {
      const face = faceOf(tile, number);
      return face !== undefined && tile.faces.takeChange(face);
    },
  }),
  numberConstant("FACE_COUNT", "uint8", FACE_COUNT, words("How many faces a tile has: 6.")),
  numberConstant(
    "IR_DATA_VALUE_MAX",
    "uint8",
    link.maxValue,
    words("The largest value that a face can send: 63."),
  ),
];
