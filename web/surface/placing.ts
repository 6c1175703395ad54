import type { Point } from "../widgets/point";
import { sum, times } from "./plane";

/** Where things may be put down. The step from one place to another is itself a place. */
export interface Placing {
  /** Whether the places are the cells of a grid, each with room for one thing. */
  readonly hasCells: boolean;
  nearest(point: Point): Point;
  /** Where an arrow key leads from a place. The direction is one unit along an axis. */
  next(place: Point, direction: Point): Point;
  /** The places at which something that is let go at a point looks for room. */
  around(point: Point): readonly Point[];
}

/** Things lie where they are let go, even on each other. An arrow key carries them one `stride`. */
export function anywhere(stride: () => number): Placing {
  return {
    hasCells: false,
    nearest: (point) => point,
    next: (place, direction) => sum(place, times(direction, stride())),
    around: (point) => [point],
  };
}
