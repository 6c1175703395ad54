// Where a strip's LEDs lie, in units of the distance from one to the next.
import type { StripView } from "../../../runtime/parts/strip/view";
import type { Point } from "../../widgets/point";

/** A strip is cut into rows, as a text is. A long one has longer rows. */
const LEAST_ROW = 12;
const ROW_PITCH = 1.3;

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The middle of an LED. */
  at(index: number): Point;
  /** What the LEDs are soldered to. */
  readonly backing: Path2D;
}

export function layoutOf(view: StripView): Layout {
  const count = Math.max(1, view.pixels.length);
  if (view.shape === "ring") return ring(count);
  return view.shape === "matrix" ? matrix(count, view.width ?? 1, !!view.zigzag) : rows(count);
}

function rows(count: number): Layout {
  const lines = Math.ceil(count / Math.max(2.5 * LEAST_ROW, Math.sqrt(count * 3)));
  const columns = Math.ceil(count / lines);
  const width = Math.max(LEAST_ROW, columns) + 0.4;
  const left = (width - columns) / 2;
  const backing = new Path2D();
  for (let line = 0; line * columns < count; line++) {
    const length = Math.min(columns, count - line * columns);
    backing.roundRect(left - 0.15, line * ROW_PITCH + 0.1, length + 0.3, 1.1, 0.12);
  }
  const at = (index: number): Point => ({
    x: left + (index % columns) + 0.5,
    y: (Math.floor(index / columns) + 0.5) * ROW_PITCH,
  });
  return { width, height: lines * ROW_PITCH, at, backing };
}

function matrix(count: number, wide: number, zigzag: boolean): Layout {
  const columns = Math.min(wide, count);
  const [width, height] = [columns + 0.4, Math.ceil(count / columns) + 0.4];
  const backing = new Path2D();
  backing.roundRect(0.05, 0.05, width - 0.1, height - 0.1, 0.2);
  const at = (index: number): Point => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    return { x: (zigzag && y % 2 === 1 ? columns - 1 - x : x) + 0.7, y: y + 0.7 };
  };
  return { width, height, at, backing };
}

/** The first LED is at the top, and the others follow clockwise. */
function ring(count: number): Layout {
  const radius = Math.max(1.2, (1.1 * count) / (2 * Math.PI));
  const middle = radius + 0.7;
  const backing = new Path2D();
  backing.arc(middle, middle, radius + 0.6, 0, 2 * Math.PI);
  backing.moveTo(middle + radius - 0.6, middle);
  backing.arc(middle, middle, radius - 0.6, 2 * Math.PI, 0, true);
  const at = (index: number): Point => {
    const angle = (2 * Math.PI * index) / count;
    return { x: middle + radius * Math.sin(angle), y: middle - radius * Math.cos(angle) };
  };
  return { width: 2 * middle, height: 2 * middle, at, backing };
}
