// The contract between the surface and the things that lie on it. Places and lengths are in the
// surface's plane, whose unit is its owner's choice, with y growing downwards.
import type { Point } from "../widgets/point";
import type { Unsubscribe } from "../widgets/signal";
import type { Brush } from "./brush";
import type { Placing } from "./placing";
import type { Shape } from "./shape";

export interface Thing {
  /** No two on a surface share one. */
  readonly id: string;
  readonly centre: Point;
}

/** `dragged` takes the place of `up` when a thing that is held down is then pulled away. */
export type Press = "click" | "down" | "up" | "dragged";

export type Carrier = "pointer" | "keys";

export interface Landing<T extends Thing = Thing> {
  readonly thing: T;
  readonly centre: Point;
}

/** The things of one kind. A surface can bear several layers, the last on top. */
export interface Layer<T extends Thing = Thing> {
  readonly things: readonly T[];
  readonly shape: Shape;
  readonly placing: Placing;
  /** Whether anything is painted outside the shapes just now, so that none can be redrawn alone. */
  readonly spills?: boolean;
  /** The points that are in view when all is shown, if not its things' centres. */
  readonly extent?: readonly Point[];

  /** For a layer whose things are not all of its `shape`. */
  shapeOf?(thing: T): Shape;
  /** Calls back, at most once a frame, with the things that look different or have moved. */
  watch(listener: (changed: readonly T[], haveMoved: boolean) => void): Unsubscribe;
  /** For those who can't see it. */
  describe(thing: T): string;
  /** Where the things in the hand are, for those who can't see it. */
  describeHeld?(): string;
  /** What stands inside the thing's element, for screen readers and scripts. */
  partsOf?(thing: T): Node;

  /**
   * For things whose size and centres depend on the camera. It is called before each painting,
   * and says whether they are still on their way.
   */
  arrange?(): boolean;

  /** The pen is in the thing's own plane, where its shape's corners are. */
  paint(thing: T, brush: Brush): void;
  /** Under all things of all layers. It is not given those that are in the hand. */
  paintBeneath?(things: readonly T[], brush: Brush): void;
  /** Over the thing that is pointed at, in its own plane. */
  paintInspected?(thing: T, brush: Brush): void;

  /** `spot` is where it was touched, in its own plane. A key has none. */
  press(thing: T, press: Press, spot?: Point): void;
  lift(things: readonly T[]): void;
  /** For things that move for all to see while they are in the hand. It must set the centres. */
  carry?(landings: readonly Landing<T>[], by: Carrier): void;
  /** Follows each `lift`, with the old places if the move is given up. It must set the centres. */
  putDown(landings: readonly Landing<T>[], isGivenUp: boolean): void;
}

export function shapeOf(layer: Layer, thing: Thing): Shape {
  return layer.shapeOf?.(thing) ?? layer.shape;
}
