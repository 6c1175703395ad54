import type { Point } from "../widgets/point";
import { ORIGIN } from "./plane";

/** How a surface is looked at. Scales are in pixels for each unit of its plane. */
export interface Framing {
  readonly leastScale: number;
  /** A few things are shown no larger than this, until the user zooms in. */
  readonly fittedScale: number;
  readonly mostScale: number;
  /** From the outermost centres to the edge when all things are shown: room to pull one away. */
  readonly margin: Point;
  /** More of that, in pixels, for things that keep their size on the screen. */
  readonly padding?: number;
  /** If set, carrying a thing to the edge brings more into view, up to so many units across. */
  readonly widestCarry?: number;
}

/** What happens while a thing is held within `pixels` of the edge, or beyond it. */
const EDGE = { pixels: 14, msToHalve: 800, pixelsPerMs: 0.4 } as const;

/** Which part of the surface is on the screen. */
export class Camera {
  width: number = 1;
  height: number = 1;
  scale: number = 1;
  /** Whether the view is the user's own, and so should stay when the window changes. */
  steered: boolean = false;
  private middle: Point = ORIGIN;

  constructor(private readonly framing: () => Framing) {}

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.middle.x) * this.scale + this.width / 2,
      y: (y - this.middle.y) * this.scale + this.height / 2,
    };
  }

  toSurface({ x, y }: Point): Point {
    return {
      x: (x - this.width / 2) / this.scale + this.middle.x,
      y: (y - this.height / 2) / this.scale + this.middle.y,
    };
  }

  /** Whether a point of the screen is in view, or within so many pixels of it. */
  sees({ x, y }: Point, within: number): boolean {
    return x > -within && y > -within && x < this.width + within && y < this.height + within;
  }

  pan(x: number, y: number): void {
    this.middle = { x: this.middle.x - x / this.scale, y: this.middle.y - y / this.scale };
    this.steered = true;
  }

  /** The point of the screen stays where it is. */
  zoom(factor: number, about: Point = this.toScreen(this.middle)): void {
    const { leastScale, mostScale } = this.framing();
    const held = this.toSurface(about);
    this.scale = Math.min(Math.max(this.scale * factor, leastScale), mostScale);
    const moved = this.toScreen(held);
    this.pan(about.x - moved.x, about.y - moved.y);
  }

  fit(centres: readonly Point[]): void {
    const { leastScale, fittedScale, margin, padding = 0 } = this.framing();
    const points = centres.length > 0 ? centres : [ORIGIN];
    const [x, y] = (["x", "y"] as const).map((axis) => {
      const places = points.map((point) => point[axis]);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      return { middle: (least + most) / 2, size: most - least + 2 * margin[axis] };
    });
    const room = (size: number): number => Math.max(size - 2 * padding, size / 2);
    const scale = Math.min(room(this.width) / x.size, room(this.height) / y.size, fittedScale);
    this.scale = Math.max(scale, leastScale);
    this.middle = { x: x.middle, y: y.middle };
    this.steered = false;
  }

  /**
   * For a pointer that has carried something for so long. A view of everything stays one, and
   * widens. The user's own view keeps its scale, and slides. Says whether anything has changed.
   */
  giveWayTo(pointer: Point, ms: number): boolean {
    const { widestCarry } = this.framing();
    if (widestCarry === undefined || this.sees(pointer, -EDGE.pixels)) return false;
    const way = (place: number, size: number): number =>
      Number(place <= EDGE.pixels) - Number(place >= size - EDGE.pixels);
    const [x, y] = [way(pointer.x, this.width), way(pointer.y, this.height)];
    if (this.steered) {
      this.pan(x * EDGE.pixelsPerMs * ms, y * EDGE.pixelsPerMs * ms);
      return true;
    }
    if (this.width / this.scale >= widestCarry) return false;
    const farSide = { x: this.width * (0.5 + 0.35 * x), y: this.height * (0.5 + 0.35 * y) };
    this.zoom(2 ** (-ms / EDGE.msToHalve), farSide);
    this.steered = false;
    return true;
  }

  /** Pans no further than it takes to bring into view all that is within `reach` of a point. */
  reveal(point: Point, reach: number): void {
    const { x, y } = this.toScreen(point);
    const room = reach * this.scale;
    const within = (place: number, size: number): number =>
      Math.min(Math.max(place, room), size - room) - place;
    if (!this.sees({ x, y }, -room)) this.pan(within(x, this.width), within(y, this.height));
  }
}
