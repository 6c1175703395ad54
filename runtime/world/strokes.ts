// What is drawn on the floor: walls, and lines to follow.
import type { Spot } from "./spots";

/** A run of two points or more. */
export type Stroke = readonly Spot[];

export const MARKINGS = ["lines", "walls"] as const;
export type Marking = (typeof MARKINGS)[number];
export type Markings = Readonly<Record<Marking, readonly Stroke[]>>;

/** A straight part of a stroke. */
export type Piece = readonly [from: Spot, to: Spot];

/** In metres: a strip of tape. */
export const LINE_WIDTH = 0.025;

export function markingsOf({ lines = [], walls = [] }: Partial<Markings> = {}): Markings {
  return { lines, walls };
}

export function piecesOf(stroke: Stroke): Piece[] {
  return stroke.slice(1).map((to, index) => [stroke[index], to]);
}

export function nearestOn([[x1, y1], [x2, y2]]: Piece, [x, y]: Spot): Spot {
  const dx = x2 - x1;
  const dy = y2 - y1;
  // A piece of no length gives NaN.
  const along = ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy) || 0;
  const share = Math.min(Math.max(along, 0), 1);
  return [x1 + dx * share, y1 + dy * share];
}
