import { boxRound } from "../../runtime/world/box";
import { DESK_SPACING, type Spot } from "../../runtime/world/spots";
import type { Camera } from "../surface/camera";
import { ORIGIN } from "../surface/plane";
import type { Point } from "../widgets/point";

/** A table of tiles is drawn at least this many of its units to the width of the floor. */
const LEAST_TABLE_SPAN = 12;
/** Of the gap between neighbours. Tiles then look about as large as a few boards beside them. */
const LEAST_TABLE_UNIT = 0.35;
/** Between the table and the rest, in the table's units. */
const AISLE = 3;

function boundsOf(spots: readonly Spot[]): Record<"left" | "right" | "top" | "bottom", number> {
  const { low, high } = boxRound(spots);
  return { left: low[0], top: low[1], right: high[0], bottom: high[1] };
}

/**
 * Turns metres into places on the surface and on the screen. Tiles have no place in metres, so the
 * surface keeps their units, and it is the floor that is laid out beside their table.
 */
export class Ruler {
  /** Metres for each unit of the surface. */
  unit: number = 1;
  /** Where the place 0, 0 of the floor is. */
  private zero: Point = ORIGIN;

  constructor(readonly camera: Camera) {}

  get pixelsPerMetre(): number {
    return this.camera.scale / this.unit;
  }

  /** Puts these spots, which are about `gap` apart, above a table whose things have these centres. */
  layAbove(table: readonly Point[], spots: readonly Spot[], gap: number): void {
    const [tiles, floor] = [boundsOf(table.map(({ x, y }) => [x, y])), boundsOf(spots)];
    const span = (each: typeof tiles): number =>
      Math.max(each.right - each.left, each.bottom - each.top);
    this.unit = Math.max(
      span(floor) / Math.max(span(tiles), LEAST_TABLE_SPAN),
      LEAST_TABLE_UNIT * Math.max(gap, DESK_SPACING),
    );
    this.zero = {
      x: (tiles.left + tiles.right - (floor.left + floor.right) / this.unit) / 2,
      y: tiles.top - AISLE - floor.bottom / this.unit,
    };
  }

  toSurface([x, y]: Spot): Point {
    return { x: this.zero.x + x / this.unit, y: this.zero.y + y / this.unit };
  }

  toScreen(spot: Spot): Point {
    return this.camera.toScreen(this.toSurface(spot));
  }

  spotAt(pixel: Point): Spot {
    const { x, y } = this.camera.toSurface(pixel);
    return [(x - this.zero.x) * this.unit, (y - this.zero.y) * this.unit];
  }
}
