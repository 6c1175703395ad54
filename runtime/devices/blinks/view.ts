// What the table is told of a tile. It is ten whole numbers, since thousands may change at once.
import { Color } from "./color";

export type TileView = readonly [
  q: number,
  r: number,
  turn: number,
  flags: number,
  ...faces: number[],
];

export const tileFlags = { down: 1, asleep: 2, crashed: 4 } as const;

const COLOR_MASK = 0x7fff;
const VALUE_MASK = 63;
const SENT_SHIFT = 15;
const HEARD_SHIFT = 21;
const NEIGHBOUR_BIT = 1 << 27;

export function packFace(color: number, sent: number, heard: number, neighbour: boolean): number {
  return color | (sent << SENT_SHIFT) | (heard << HEARD_SHIFT) | (neighbour ? NEIGHBOUR_BIT : 0);
}

export interface FaceState {
  readonly color: Color;
  readonly sent: number;
  readonly heard: number;
  readonly hasNeighbour: boolean;
}

export function colorOf(packed: number): Color {
  return Color.fromBits(packed & COLOR_MASK);
}

export function unpackFace(packed: number): FaceState {
  return {
    color: colorOf(packed),
    sent: (packed >> SENT_SHIFT) & VALUE_MASK,
    heard: (packed >> HEARD_SHIFT) & VALUE_MASK,
    hasNeighbour: (packed & NEIGHBOUR_BIT) !== 0,
  };
}
