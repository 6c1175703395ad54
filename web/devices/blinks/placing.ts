// Finding room on the table.
import { minus, plus, type Cell } from "../../../runtime/world/grid";
import type { ProjectDevice } from "../../../src/project/project";
import { placesFor } from "../../../src/project/shapes";
import type { Point } from "../../widgets/point";
import { cellAt, centreOf, distance } from "./geometry";

/** How far a tile that is let go looks for a free place: two rings. */
const NEARBY: readonly Cell[] = placesFor("field", 19);

/** The step nearest to `shift` that puts all the cells on free places, or else no step at all. */
export function snap(cells: readonly Cell[], shift: Point, isFree: (cell: Cell) => boolean): Cell {
  const away = (step: Cell): number => distance(centreOf(step), shift);
  const steps = NEARBY.map((step) => plus(cellAt(shift), step)).sort((a, b) => away(a) - away(b));
  return steps.find((step) => cells.every((cell) => isFree(plus(cell, step)))) ?? [0, 0];
}

/** The first free place on a spiral out from a cell. */
export function freePlaceNear(cell: Cell, taken: number, isFree: (cell: Cell) => boolean): Cell {
  return placesFor("field", taken + 1)
    .map((step) => plus(cell, step))
    .find(isFree)!;
}

/** A shape, moved to touch the right-hand end of what is there. */
export function beside(taken: readonly Cell[], shape: readonly Cell[]): readonly Cell[] {
  if (taken.length === 0) return shape;
  const furthest = (cells: readonly Cell[], way: number): Cell =>
    cells.reduce((best, cell) => (way * centreOf(cell).x > way * centreOf(best).x ? cell : best));
  const step = minus(plus(furthest(taken, 1), [1, 0]), furthest(shape, -1));
  return shape.map((cell) => plus(cell, step));
}

/** The new tiles take the lowest numbers that no device has. */
export function withNewTiles(
  devices: readonly ProjectDevice[],
  cells: readonly Cell[],
  program: string,
): ProjectDevice[] {
  const used = new Set(devices.map(({ id }) => id));
  let number = 0;
  const added = cells.map((at) => {
    while (used.has(String(++number)));
    return { id: String(number), program, at };
  });
  return [...devices, ...added];
}
