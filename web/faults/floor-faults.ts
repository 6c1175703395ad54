// Paints the faults that hold just now on the floor: broken links, and boards that are out of range.
import { brokenLinks, type BrokenLink } from "../../runtime/kernel/faults";
import { FAULT_COLOUR, paintFaultSign, type FaultSign } from "../devices/fault-signs";
import type { FloorPort, Overlay } from "../floor/overlay";
import type { Point } from "../widgets/point";

/** In pixels. */
const SIGN_RADIUS = 11;
const DASHES = [7, 6];
/** How far a link's middle is bent aside, as a share of its length, to clear the boards in a row. */
const BEND = 0.16;

interface Arc {
  readonly from: Point;
  readonly to: Point;
  readonly middle: Point;
}

function arcOf(floor: FloorPort, link: BrokenLink): Arc | undefined {
  const [from, to] = [floor.boxOf(link.from), floor.boxOf(link.to)];
  if (!from || !to) return undefined;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = dx < 0 ? -BEND : BEND;
  return { from, to, middle: { x: from.x + dx / 2 + dy * bend, y: from.y + dy / 2 - dx * bend } };
}

function paintArc(pen: CanvasRenderingContext2D, { from, to, middle }: Arc): void {
  const pull = (axis: "x" | "y"): number => 2 * middle[axis] - (from[axis] + to[axis]) / 2;
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.quadraticCurveTo(pull("x"), pull("y"), to.x, to.y);
  pen.setLineDash(DASHES);
  pen.lineWidth = 3;
  pen.strokeStyle = FAULT_COLOUR;
  pen.stroke();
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
    paintBeneath(pen): void {
      for (const link of brokenLinks(bench.faults)) {
        const arc = arcOf(floor, link);
        if (arc) paintArc(pen, arc);
      }
    },
    paintAbove(pen): void {
      const { faults } = bench;
      for (const link of brokenLinks(faults)) {
        const arc = arcOf(floor, link);
        if (!arc) continue;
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
