import type { Cell } from "../../../runtime/world/grid";
import type { Point } from "../../widgets/point";

/** A tile as the table shows it. */
export interface ShownTile {
  readonly id: string;
  readonly program: string;
  cell: Cell;
  /** Of its cell. */
  centre: Point;
  turn: number;
  flags: number;
  /** As `packFace` made them. */
  faces: readonly number[];
}
