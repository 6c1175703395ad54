// The contract between the floor and what else is painted on it. Small devices keep a least size
// and step aside for each other, so all places here are as drawn, in pixels of the floor's canvas.
import type { Spot } from "../../runtime/world/spots";
import type { Project } from "../../src/project/project";
import type { Ink } from "../surface/brush";
import type { Overlay } from "../surface/overlay";
import type { Surface } from "../surface/surface";
import type { Point } from "../widgets/point";
import type { Workbench } from "../workbench/workbench";
import type { Figures } from "./figures";
import type { Ruler } from "./ruler";

export type { Overlay };

/** `x` and `y` are its middle. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface FloorPort {
  readonly workbench: Workbench;
  readonly ink: Ink;
  readonly surface: Surface;
  readonly figures: Figures;
  readonly ruler: Ruler;
  /** Tiles have none. */
  boxOf(device: string): Box | undefined;
  /** By the names that wires use. */
  pinsOf(device: string): ReadonlyMap<string, Point>;
  /** How many pixels its radio reaches, while that is on. */
  rangeOf(device: string): number | undefined;
  deviceAt(point: Point): string | undefined;
  toScreen(spot: Spot): Point;
  /** In the next frame. Views, moves and changes of the workbench bring one by themselves. */
  repaint(): void;
}

export interface OverlayPart {
  readonly id: string;
  /** Everywhere, if left out. */
  readonly appliesTo?: (project: Project) => boolean;
  readonly load: () => Promise<{ overlay(floor: FloorPort): Overlay }>;
}
