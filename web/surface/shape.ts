import type { Point } from "../widgets/point";
import { difference, times } from "./plane";

export interface Shape {
  /** The length, on the surface, of one unit of a thing's own plane. */
  readonly size: number;
  /** A polygon in the thing's own plane: round its centre, and from -1 to 1 at most either way. */
  readonly corners: readonly Point[];
  /** The box that screen readers and scripts take for the thing, in its own plane. */
  readonly box: { readonly width: number; readonly height: number };
}

/** A point of the surface, in the own plane of a thing that lies at `centre`. */
export function spotOn({ size }: Shape, centre: Point, point: Point): Point {
  return times(difference(point, centre), 1 / size);
}

/** A ray from a spot that is inside crosses the outline an odd number of times. */
export function contains({ corners }: Shape, { x, y }: Point): boolean {
  let isInside = false;
  let from = corners[corners.length - 1];
  for (const to of corners) {
    const isLevel = from.y > y !== to.y > y;
    if (isLevel && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)) {
      isInside = !isInside;
    }
    from = to;
  }
  return isInside;
}

export function polygon(points: readonly Point[]): Path2D {
  return new Path2D(`M${points.map(({ x, y }) => `${x} ${y}`).join("L")}Z`);
}
