import { metresBetween, type Spot } from "../../world/spots";
import { nearestOn, type Piece } from "../../world/strokes";

/** A wall's piece, or another robot's middle as a piece of no length. */
export interface Obstacle {
  readonly piece: Piece;
  /** How close a robot's middle can come to it. */
  readonly clearance: number;
}

/** In a corner, each wall's push can lead into the other. */
const ROUNDS = 3;
/** The cosine of 20°. A robot that meets something more squarely than that sticks. */
const SQUARELY = 0.94;
const ROUNDING = 1e-10;

/**
 * Where a short step ends: it loses the part that leads into an obstacle. One that was put down
 * too close can leave, but gets no closer, so nothing is ever crossed.
 */
export function slide(from: Spot, step: Spot, obstacles: readonly Obstacle[]): Spot {
  let [dx, dy] = step;
  const contacts = obstacles.flatMap(({ piece, clearance }) => {
    const nearest = nearestOn(piece, from);
    const metres = metresBetween(from, nearest);
    if (metres === 0) return [];
    const [x, y] = [(nearest[0] - from[0]) / metres, (nearest[1] - from[1]) / metres];
    return { x, y, room: Math.max(0, metres - clearance) };
  });
  for (const { x, y, room } of contacts) {
    const towards = dx * x + dy * y;
    if (towards <= room || towards < SQUARELY * Math.sqrt(dx * dx + dy * dy)) continue;
    [dx, dy] = [(dx * room) / towards, (dy * room) / towards];
  }
  for (let round = 0; round <= ROUNDS; round++) {
    let isClear = true;
    for (const { x, y, room } of contacts) {
      const excess = dx * x + dy * y - room;
      if (excess <= ROUNDING) continue;
      dx -= x * excess;
      dy -= y * excess;
      isClear = false;
    }
    if (isClear) return [from[0] + dx, from[1] + dy];
  }
  return from;
}
