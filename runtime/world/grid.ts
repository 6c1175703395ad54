// The hexagonal grid, in axial coordinates. Tiles stand on a corner, and R grows downwards.

export type Cell = readonly [q: number, r: number];

export const FACE_COUNT = 6;

/** The step to each neighbour, clockwise from the right. */
export const STEPS: readonly Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** Any whole number of sixths of a turn, brought into 0 to 5. */
export function sixths(count: number): number {
  return ((count % FACE_COUNT) + FACE_COUNT) % FACE_COUNT;
}

export function plus(cell: Cell, step: Cell): Cell {
  return [cell[0] + step[0], cell[1] + step[1]];
}

export function minus(cell: Cell, step: Cell): Cell {
  return [cell[0] - step[0], cell[1] - step[1]];
}

export function cellKey(cell: Cell): string {
  return `${cell[0]},${cell[1]}`;
}

/** Which face of a turned tile looks along `STEPS[direction]`. */
export function faceTowards(direction: number, turn: number): number {
  return sixths(direction - turn);
}
