// The table's plane. Its unit is the distance from a tile's middle to its corners.
import { FACE_COUNT, type Cell } from "../../../runtime/world/grid";
import type { Point } from "../../widgets/point";

export const TILE_WIDTH = Math.sqrt(3);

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

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** So far from the middle, so many sixths of a turn clockwise from the right. */
export function towards(direction: number, length: number): Point {
  const angle = (2 * Math.PI * direction) / FACE_COUNT;
  return { x: length * Math.cos(angle), y: length * Math.sin(angle) };
}

/** Up and down zigzag, so that holding a key goes straight. */
export function stepFor(key: string, [, r]: Cell): Cell | undefined {
  const odd = r & 1;
  const steps: Partial<Record<string, Cell>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [1 - odd, -1],
    ArrowDown: [0 - odd, 1],
  };
  return steps[key];
}
