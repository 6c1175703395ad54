import type { Thing, Wiring } from "../../codegen/wiring/read";
import type { Point } from "../widgets/point";

/**
 * Things in rows, so that wires run downwards: those that only emit, those that also listen, and
 * those that only listen. The wires have no say, so nothing jumps when one is laid or cut.
 */
export function rowsOf({ things }: Wiring): Thing[][] {
  const rowOf = ({ signals, slots }: Thing): number =>
    slots.length === 0 ? 0 : signals.length > 0 ? 1 : 2;
  const rows = [0, 1, 2].map((row) => things.filter((thing) => rowOf(thing) === row));
  return rows.filter((row) => row.length > 0);
}

/** A wire leaves its signal downwards and reaches its slot from above. */
export function curve(from: Point, to: Point): string {
  const slack = to.y > from.y ? Math.max(24, (to.y - from.y) / 2) : 70;
  return `M${from.x},${from.y}C${from.x},${from.y + slack} ${to.x},${to.y - slack} ${to.x},${to.y}`;
}

export function middle(from: Point, to: Point): Point {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}
