import type { Cell } from "../../../runtime/world/grid";
import type { Point } from "../../widgets/point";
import { centreOf } from "./geometry";

/** In pixels from a tile's middle to its corners. */
const SCALE = { least: 0.5, fitted: 64, most: 120 } as const;

/** The free table round the tiles when all are shown: room to pull one away. */
const MARGIN: Point = { x: 2.4, y: 1.7 };

/** Which part of the table is on the screen. */
export class Camera {
  width: number = 1;
  height: number = 1;
  scale: number = SCALE.fitted;
  /** Whether the view is the user's own, and so should stay when the window changes. */
  steered: boolean = false;
  private middle: Point = { x: 0, y: 0 };

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.middle.x) * this.scale + this.width / 2,
      y: (y - this.middle.y) * this.scale + this.height / 2,
    };
  }

  toTable({ x, y }: Point): Point {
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
    const held = this.toTable(about);
    this.scale = Math.min(Math.max(this.scale * factor, SCALE.least), SCALE.most);
    const moved = this.toScreen(held);
    this.pan(about.x - moved.x, about.y - moved.y);
  }

  fit(cells: readonly Cell[]): void {
    const points = (cells.length > 0 ? cells : [[0, 0] as const]).map(centreOf);
    const [x, y] = (["x", "y"] as const).map((axis) => {
      const places = points.map((point) => point[axis]);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      return { middle: (least + most) / 2, size: most - least + 2 * MARGIN[axis] };
    });
    const scale = Math.min(this.width / x.size, this.height / y.size, SCALE.fitted);
    this.scale = Math.max(scale, SCALE.least);
    this.middle = { x: x.middle, y: y.middle };
    this.steered = false;
  }

  /** Pans no further than it takes to bring a cell into view. */
  reveal(cell: Cell): void {
    const { x, y } = this.toScreen(centreOf(cell));
    const within = (place: number, size: number): number =>
      Math.min(Math.max(place, this.scale), size - this.scale) - place;
    if (!this.sees({ x, y }, -this.scale)) this.pan(within(x, this.width), within(y, this.height));
  }
}
