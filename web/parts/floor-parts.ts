// Parts on the floor lie in rows under their board.
import { partsIn } from "../devices/picture";
import { SMALL } from "../devices/small-picture";
import type { Box, FloorPort, Overlay } from "../floor/overlay";
import type { PartView } from "../../runtime/kernel/part";
import { pictureOf } from "./index";

const GAP = 3;

/**
 * In the plane of a small picture, from the left end of the board's lower edge. The flattest come
 * first, since a neighbour may cover what lies farther out.
 */
function paintParts(pen: CanvasRenderingContext2D, parts: readonly PartView[]): void {
  const shown = parts.flatMap((part) => {
    const small = !part.builtIn && pictureOf(part)?.small;
    return small ? { part, small, size: small.size(part) } : [];
  });
  let [left, top, rowHeight] = [0, GAP, 0];
  for (const { part, small, size } of shown.sort((a, b) => a.size[1] - b.size[1])) {
    const [width, height] = size;
    if (left > 0 && left + width > SMALL.width)
      [left, top, rowHeight] = [0, top + rowHeight + GAP, 0];
    pen.save();
    small.paint(pen, part, [left, top, width, height]);
    pen.restore();
    left += width + GAP;
    rowHeight = Math.max(rowHeight, height);
  }
}

function isInSight(
  { x, y, width }: Box,
  { clientWidth, clientHeight }: HTMLCanvasElement,
): boolean {
  return x > -width && x < clientWidth + width && y > -3 * width && y < clientHeight + width;
}

export function overlay(floor: FloorPort): Overlay {
  return {
    paintBeneath(pen): void {
      const { bench } = floor.workbench;
      for (const { id } of bench.shownDevices) {
        const parts = partsIn(bench.viewOf(id));
        const box = parts.length > 0 && floor.boxOf(id);
        if (!box || !isInSight(box, pen.canvas)) continue;
        pen.save();
        pen.translate(box.x - box.width / 2, box.y + box.height / 2);
        pen.scale(box.width / SMALL.width, box.width / SMALL.width);
        paintParts(pen, parts);
        pen.restore();
      }
    },
  };
}
