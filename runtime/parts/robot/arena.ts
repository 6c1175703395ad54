import type { Bench } from "../../kernel/bench";
import { Drawings } from "../../kernel/drawings";
import type { Floor } from "../../world/floor";
import { ROBOT_RADIUS } from "../../world/robot-models";
import { metresBetween, type Spot } from "../../world/spots";
import { LINE_WIDTH, nearestOn } from "../../world/strokes";
import { RANGE } from "../sonar/view";
import type { Beam } from "./beam";
import type { Obstacle } from "./sliding";

/** In metres: further than a robot gets in one step. */
const STEP_ROOM = 0.01;

/** All that a robot can bump into or sense: the floor's walls and lines, and the other robots. */
export class Arena {
  /** Where the robots that are on the ground stand, unrounded. */
  readonly robots: Map<string, Spot> = new Map();
  private readonly floor: Floor;
  private readonly drawings: Drawings;

  constructor(bench: Bench) {
    this.floor = bench.world.floor;
    this.drawings = bench.shared(Drawings);
  }

  isOnLine(spot: Spot): boolean {
    const reach = LINE_WIDTH / 2;
    const near = this.drawings.lines.around(spot, reach);
    return near.some((piece) => metresBetween(spot, nearestOn(piece, spot)) <= reach);
  }

  /** What a robot could meet in its next step. */
  obstaclesFor(id: string): Obstacle[] {
    const walls = this.drawings.walls.around(this.robots.get(id)!, ROBOT_RADIUS + STEP_ROOM);
    const obstacles = walls.map((piece): Obstacle => ({ piece, clearance: ROBOT_RADIUS }));
    for (const spot of this.robotsNear(id, 2 * ROBOT_RADIUS + STEP_ROOM)) {
      obstacles.push({ piece: [spot, spot], clearance: 2 * ROBOT_RADIUS });
    }
    return obstacles;
  }

  /** Metres to the nearest thing in a robot's beam. What is out of range may be missed. */
  echoFor(id: string, beam: Beam): number {
    const reach = RANGE.farthest / 100 + 2 * ROBOT_RADIUS;
    let nearest = Infinity;
    for (const piece of this.drawings.walls.around(this.robots.get(id)!, reach)) {
      nearest = Math.min(nearest, beam.toPiece(piece));
    }
    for (const spot of this.robotsNear(id, reach)) {
      nearest = Math.min(nearest, beam.toDisc(spot, ROBOT_RADIUS));
    }
    return nearest;
  }

  private robotsNear(id: string, metres: number): Spot[] {
    if (this.robots.size < 2) return [];
    const others = this.floor.neighboursOf(id, metres).map((other) => this.robots.get(other));
    return others.filter((spot) => spot !== undefined);
  }
}
