import { isSameSpot, metresBetween, partWay, type Spot } from "../../runtime/world/spots";
import type { Markings, Stroke } from "../../runtime/world/strokes";
import { keptOnFloor } from "../../src/project/floor-places";
import { rubbed, smoothed } from "../../src/project/stroke-edits";
import type { ToolName } from "./track-tool";

export const RUBBER_PIXELS = 12;

/** In pixels: how much a hand shakes, and how near an end must be to join another. */
const SHAKE = 2;
const SNAP = 14;

/** A wall that rises by less than this share of its length is meant to be level. */
const LEVEL = 0.08;

/** One use of a tool, from its first point until it is kept or given up. */
export class Sketch {
  /** The floor as it would be if this were kept now. */
  markings: Markings;
  private readonly way: Spot[] = [];

  /** `pixel` is in metres. With `isExact`, as from keys, no point is taken to be a slip. */
  constructor(
    private readonly tool: ToolName,
    private readonly before: Markings,
    private readonly pixel: number,
    private readonly isExact: boolean,
  ) {
    this.markings = before;
  }

  get last(): Spot | undefined {
    return this.way.at(-1);
  }

  reach(spot: Spot): void {
    const { tool, before, way } = this;
    if (tool === "rubber") this.rub(this.last ?? spot, spot);
    way.push(keptOnFloor(spot));
    if (tool === "rubber") return;
    const stroke = tool === "lines" ? this.line() : this.wall();
    const isSomething = stroke.some((each) => metresBetween(each, stroke[0]) > SHAKE * this.pixel);
    this.markings = isSomething ? { ...before, [tool]: [...before[tool], stroke] } : before;
  }

  private line(): Stroke {
    const { way, before, pixel, isExact } = this;
    const ends = before.lines.filter((line) => !isSameSpot(line[0], line.at(-1)!));
    const joints = ends.flatMap((line) => [line[0], line.at(-1)!]);
    const [first, last] = [way[0], way.at(-1)!].map((spot) => this.jointNear(spot, joints) ?? spot);
    const snap = (isExact ? 1 : SNAP) * pixel;
    return smoothed([first, ...way.slice(1, -1), last], SHAKE * pixel, snap);
  }

  private wall(): Stroke {
    const { way, before, isExact } = this;
    if (isExact) return [...way];
    const corners = before.walls.flat();
    const from = this.jointNear(way[0], corners) ?? way[0];
    const [x, y] = way.at(-1)!;
    const [across, down] = [Math.abs(x - from[0]), Math.abs(y - from[1])];
    const level: Spot = [across < LEVEL * down ? from[0] : x, down < LEVEL * across ? from[1] : y];
    return [from, this.jointNear([x, y], corners) ?? level];
  }

  private jointNear(spot: Spot, joints: readonly Spot[]): Spot | undefined {
    return joints.find((joint) => metresBetween(joint, spot) <= SNAP * this.pixel);
  }

  private rub(from: Spot, to: Spot): void {
    const radius = RUBBER_PIXELS * this.pixel;
    const steps = Math.max(1, Math.ceil((2 * metresBetween(from, to)) / radius));
    for (let step = 1; step <= steps; step++) {
      const middle = partWay(from, to, step / steps);
      this.markings = {
        lines: rubbed("lines", this.markings.lines, middle, radius),
        walls: rubbed("walls", this.markings.walls, middle, radius),
      };
    }
  }
}
