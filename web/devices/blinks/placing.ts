// Finding room on the table.
import { minus, plus, type Cell } from "../../../runtime/world/grid";
import { centreOf } from "./geometry";

/** A shape, moved to touch the right-hand end of what is there. */
export function beside(taken: readonly Cell[], shape: readonly Cell[]): readonly Cell[] {
  if (taken.length === 0) return shape;
  const furthest = (cells: readonly Cell[], way: number): Cell =>
    cells.reduce((best, cell) => (way * centreOf(cell).x > way * centreOf(best).x ? cell : best));
  const step = minus(plus(furthest(taken, 1), [1, 0]), furthest(shape, -1));
  return shape.map((cell) => plus(cell, step));
}
