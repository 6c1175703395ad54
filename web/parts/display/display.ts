import { html } from "lit";
import { HEIGHT, LIT, WIDTH, type DisplayView } from "../../../runtime/parts/display/view";
import { say } from "../../../speech/reader";
import { fillRounded, type Area } from "../../devices/small-picture";
import { painted } from "../painted";
import type { PartPicture } from "../picture";
import "./display.css";

const LIGHT = [0xbf, 0xe9, 0xff] as const;

/** Large dots that the browser scales down stay sharp, and none is swallowed. */
const DOT_PIXELS = 4;

/** At the lowest contrast the glass is still well lit. */
const DIMMEST = 0.5;

function imageOf({ rows, contrast = 255 }: DisplayView): ImageData {
  const image = new ImageData(WIDTH, rows.length);
  const dot = [...LIGHT, 255 * (DIMMEST + ((1 - DIMMEST) * contrast) / 255)];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(LIT); x >= 0; x = row.indexOf(LIT, x + 1)) {
      image.data.set(dot, 4 * (y * WIDTH + x));
    }
  });
  return image;
}

function describe({ rows, on }: DisplayView): string {
  if (on === false) return say("The display is off");
  const lit = rows.flatMap((row, y) => (row.includes(LIT) ? y : []));
  if (lit.length === 0) return say("The display is empty");
  const count = rows.reduce((sum, row) => sum + row.split(LIT).length - 1, 0);
  return say(
    "{count, plural, one {# dot is} other {# dots are}} lit, from row {top} to row {bottom}",
    {
      count,
      top: lit[0],
      bottom: lit.at(-1)!,
    },
  );
}

/** An image can be put on a canvas only dot for dot, so it is scaled by way of this one. */
let scratch: HTMLCanvasElement | undefined;

function paintDots(pen: CanvasRenderingContext2D, view: DisplayView, area: Area): void {
  scratch ??= document.createElement("canvas");
  Object.assign(scratch, { width: WIDTH, height: view.rows.length });
  scratch.getContext("2d")?.putImageData(imageOf(view), 0, 0);
  pen.drawImage(scratch, ...area);
}

export const display: PartPicture<DisplayView> = {
  isView: ({ rows }) =>
    Array.isArray(rows) &&
    rows.length > 0 &&
    rows.length <= HEIGHT &&
    rows.every((row) => typeof row === "string" && row.length === WIDTH),
  name: () => say("Display"),
  isWide: true,
  draw(view) {
    const size = [WIDTH * DOT_PIXELS, view.rows.length * DOT_PIXELS] as const;
    const glass = painted(describe(view), size, (pen) => {
      pen.imageSmoothingEnabled = false;
      paintDots(pen, view, [0, 0, ...size]);
    });
    return html`<div class="oled">${glass}</div>`;
  },
  small: {
    size: ({ rows }) => [68, rows.length / 2 + 4],
    paint(pen, view, area) {
      const [left, top, width, height] = area;
      fillRounded(pen, area, 2, "#17509e");
      fillRounded(pen, [left + 1.5, top + 1.5, width - 3, height - 3], 1, "#04060c");
      paintDots(pen, view, [left + 2, top + 2, width - 4, height - 4]);
    },
  },
};
