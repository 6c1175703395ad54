import type { SVGTemplateResult } from "lit";
import type { Point } from "../../widgets/point";

/** How one kind of board is drawn. Its colours are the hardware's, whatever the page's theme. */
export interface BoardLook {
  readonly viewBox: string;
  /** All that never changes. */
  readonly body: SVGTemplateResult;
  /** The middle LED, and the distance from one to the next. */
  readonly display: Point & { readonly pitch: number };
  readonly buttons: Readonly<Record<"A" | "B", Point & { readonly colour: string }>>;
  /** The places that sense a finger: "logo", "P0"… */
  readonly touchPads: Readonly<Record<string, Point>>;
  /** The pins that are large enough to drag a lead from, by the names that wires use. */
  readonly rings: Readonly<Record<string, Point>>;
  /** Where a lead sits on any other pin. */
  smallPin(name: string): Point;
  /** Where a sound is shown. */
  readonly speaker: Point;
  readonly rgbLeds: readonly Point[];
}
