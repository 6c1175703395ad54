// The table's plane. Its unit is the distance from a tile's middle to its corners.
import { FACE_COUNT, plus, type Cell } from "../../../runtime/world/grid";
import { placesFor } from "../../../src/project/shapes";
import type { Placing } from "../../surface/placing";
import { distance } from "../../surface/plane";
import type { Shape } from "../../surface/shape";
import type { Point } from "../../widgets/point";

const TILE_WIDTH = Math.sqrt(3);

export function centreOf([q, r]: Cell): Point {
  return { x: TILE_WIDTH * (q + r / 2), y: 1.5 * r };
}

/** The cell whose middle is nearest. */
export function cellAt({ x, y }: Point): Cell {
  const above = Math.floor(y / 1.5);
  const inRow = (r: number): Cell => [Math.round(x / TILE_WIDTH - r / 2) + 0, r];
  const [first, second] = [inRow(above), inRow(above + 1)];
  const away = (cell: Cell): number => distance(centreOf(cell), { x, y });
  return away(first) <= away(second) ? first : second;
}

/** So far from the middle, so many sixths of a turn clockwise from the right. */
export function towards(direction: number, length: number): Point {
  const angle = (2 * Math.PI * direction) / FACE_COUNT;
  return { x: length * Math.cos(angle), y: length * Math.sin(angle) };
}

export const HEXAGON: Shape = {
  size: 1,
  corners: Array.from({ length: FACE_COUNT }, (_, i) => towards(i - 0.5, 1)),
  box: { width: TILE_WIDTH, height: TILE_WIDTH / 1.2 },
};

/** How far a tile that is let go looks for a free place: two rings. */
const NEARBY: readonly Cell[] = placesFor("field", 19);

export const HEXAGONAL_GRID: Placing = {
  hasCells: true,
  nearest: (point) => centreOf(cellAt(point)),
  next(place, { x, y }): Point {
    const cell = cellAt(place);
    // Up and down zigzag, so that holding a key goes straight.
    const sideways = (y < 0 ? 1 : 0) - (cell[1] & 1);
    return centreOf(plus(cell, y === 0 ? [x, 0] : [sideways, y]));
  },
  around: (point) => NEARBY.map((step) => centreOf(plus(cellAt(point), step))),
};
