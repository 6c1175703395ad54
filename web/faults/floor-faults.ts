// Paints the faults that hold just now on the floor: broken links, and boards that are out of range.
import { brokenLinks, type BrokenLink } from "../../runtime/kernel/faults";
import { FAULT_COLOUR, paintFaultSign, type FaultSign } from "../devices/fault-signs";
import type { Box, FloorPort, Overlay } from "../floor/overlay";
import type { Point } from "../widgets/point";

/** In pixels. */
const SIGN_RADIUS = 11;
const DASHES = [5, 7];
/** How far from a board's middle a link ends, as a share of the board's size. */
const RIM = 0.36;
/** How far a link's middle is bent aside, as a share of its length so that links along a row don't hide each other. */
const BEND = 0.16;

interface Arc {
  readonly from: Point;
  readonly to: Point;
  readonly middle: Point;
}

/** At the rim of a board, on the side that faces a point. */
function rimOf(box: Box, towards: Point): Point {
  const [dx, dy] = [towards.x - box.x, towards.y - box.y];
  // Its name is at the top, and stays clear.
  const reach = { x: RIM * box.width, y: (dy < 0 ? 0.55 : RIM) * box.height };
  const share = 1 / Math.max(Math.abs(dx) / reach.x, Math.abs(dy) / reach.y, 1);
  return { x: box.x + share * dx, y: box.y + share * dy };
}

function arcOf(floor: FloorPort, link: BrokenLink): Arc | undefined {
  const [from, to] = [floor.boxOf(link.from), floor.boxOf(link.to)];
  if (!from || !to) return undefined;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = dx < 0 ? -BEND : BEND;
  const middle = { x: from.x + dx / 2 + dy * bend, y: from.y + dy / 2 - dx * bend };
  return { from: rimOf(from, middle), to: rimOf(to, middle), middle };
}

/** Over the boards, since a crowd leaves no floor between them. A dark edge sets it off from LEDs. */
function paintArc(pen: CanvasRenderingContext2D, { from, to, middle }: Arc, edge: string): void {
  const pull = (axis: "x" | "y"): number => 2 * middle[axis] - (from[axis] + to[axis]) / 2;
  const line = new Path2D(`M${from.x} ${from.y}Q${pull("x")} ${pull("y")} ${to.x} ${to.y}`);
  const ends = new Path2D([from, to].map(({ x, y }) => `M${x} ${y}h.01`).join(""));
  pen.lineCap = "round";
  for (const [colour, extra, dashes] of [
    [edge, 3, []],
    [FAULT_COLOUR, 0, DASHES],
  ] as const) {
    pen.strokeStyle = colour;
    pen.setLineDash([]);
    pen.lineWidth = 9 + extra;
    pen.stroke(ends);
    pen.setLineDash(dashes);
    pen.lineWidth = 3 + extra;
    pen.stroke(line);
  }
}

function paintSign(
  pen: CanvasRenderingContext2D,
  sign: FaultSign,
  { x, y }: Point,
  angle: number = 0,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(SIGN_RADIUS, SIGN_RADIUS);
  paintFaultSign(pen, sign);
  pen.restore();
}

export function overlay(floor: FloorPort): Overlay {
  const { bench } = floor.workbench;
  return {
    paintAbove(pen): void {
      const { faults } = bench;
      for (const link of brokenLinks(faults)) {
        const arc = arcOf(floor, link);
        if (!arc) continue;
        paintArc(pen, arc, floor.ink.paper);
        const angle = Math.atan2(arc.to.y - arc.from.y, arc.to.x - arc.from.x);
        if (link.isOneWay) paintSign(pen, "oneWay", arc.middle, angle);
        else paintSign(pen, "dead", arc.middle);
      }
      for (const id of faults.outOfRange ?? []) {
        const box = floor.boxOf(id);
        if (!box) continue;
        const corner = { x: box.x + box.width / 2 - 4, y: box.y - box.height / 2 + 4 };
        paintSign(pen, "outOfRange", corner);
      }
    },
  };
}
