import type { Point } from "../widgets/point";

/** What one finger, or the mouse, is doing. */
export interface Grip {
  move(to: Point): void;
  end(cancelled: boolean): void;
}

/** Something on a surface besides its things. Its places, and its pen's, are pixels of the canvas. */
export interface Overlay {
  paintBeneath?(pen: CanvasRenderingContext2D): void;
  paintAbove?(pen: CanvasRenderingContext2D): void;
  /** It is asked before the things are, and lets the pointer through by giving nothing. */
  grab?(at: Point, event: PointerEvent): Grip | undefined;
  /** Gives a CSS cursor if the pointer is over something of its own. */
  hover?(at: Point | undefined): string | undefined;
  /** It is asked before the surface is, while nothing is in the hand. Says whether it takes the key. */
  key?(event: KeyboardEvent): boolean;
  close?(): void;
}
