import cos from "@stdlib/math-base-special-cos";
import sin from "@stdlib/math-base-special-sin";
import type { Spot } from "./spots";

export interface Pose {
  readonly spot: Spot;
  /** In degrees: 0 faces +x, and 90 faces +y. Seen from above, it grows in a turn to the right. */
  readonly heading: number;
}

/** From 0 up to 360. */
export function withinTurn(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** One metre along a heading. */
export function directionOf(heading: number): Spot {
  const radians = (heading * Math.PI) / 180;
  return [cos(radians), sin(radians)];
}

/** The spot that is so many metres ahead of another and to its right, for one who faces that way. */
export function spotFrom([x, y]: Spot, [dx, dy]: Spot, ahead: number, right: number): Spot {
  return [x + dx * ahead - dy * right, y + dy * ahead + dx * right];
}
