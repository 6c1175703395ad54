// Parts on the floor lie in rows under their board.
import { partsIn } from "../devices/picture";
import { SMALL } from "../devices/small-picture";
import type { Box, FloorPort, Overlay } from "../floor/overlay";
import type { PartView } from "../../runtime/kernel/part";
import { pictureOf } from "./index";
import type { PartPicture } from "./picture";

const GAP = 3;

interface Shown {
  readonly part: PartView;
  readonly small: PartPicture["small"];
  readonly width: number;
  readonly height: number;
}

function widthOf(row: readonly Shown[]): number {
  return row.reduce((sum, { width }) => sum + GAP + width, -GAP);
}

/** The flattest come first, since a neighbour may cover what lies farther out. */
function rowsOf(parts: readonly PartView[]): Shown[][] {
  const shown = parts.flatMap((part): Shown[] => {
    const small = !part.builtIn && pictureOf(part)?.small;
    if (!small) return [];
    const [width, height] = small.size(part);
    return [{ part, small, width, height }];
  });
  const rows: Shown[][] = [];
  for (const each of shown.sort((a, b) => a.height - b.height)) {
    const row = rows.at(-1);
    if (row && widthOf([...row, each]) <= SMALL.width) row.push(each);
    else rows.push([each]);
  }
  return rows;
}

/** In the plane of a small picture, from the left end of the board's lower edge. */
function paintParts(pen: CanvasRenderingContext2D, parts: readonly PartView[]): void {
  let top = GAP;
  for (const row of rowsOf(parts)) {
    let left = (SMALL.width - widthOf(row)) / 2;
    for (const { part, small, width, height } of row) {
      pen.save();
      small.paint(pen, part, [left, top, width, height]);
      pen.restore();
      left += width + GAP;
    }
    top += row.at(-1)!.height + GAP;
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
