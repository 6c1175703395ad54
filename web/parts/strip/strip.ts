import { html, nothing } from "lit";
import { MOST_PIXELS, type StripView } from "../../../runtime/parts/strip/view";
import { say } from "../../../speech/reader";
import { choiceField, countField } from "../fields";
import { painted } from "../painted";
import type { PartPicture } from "../picture";
import { describePixels, lightOf } from "./colours";
import { layoutOf, type Layout } from "./layout";

/** Of the canvas's longer side: enough to be sharp in a card. */
const CANVAS_PIXELS = 720;
const ON_FLOOR = { width: 100, height: 64, leastHeight: 18 } as const;

/** A dark LED is darker than a real one's white case, so that the lit ones stand out. */
function paint(pen: CanvasRenderingContext2D, { pixels }: StripView, layout: Layout): void {
  pen.fillStyle = "#0c0d12";
  pen.strokeStyle = "#565c80";
  pen.lineWidth = 0.05;
  pen.fill(layout.backing);
  pen.stroke(layout.backing);
  const places = pixels.map((_, index) => layout.at(index));
  pen.fillStyle = "#474b5c";
  for (const { x, y } of places) pen.fillRect(x - 0.34, y - 0.34, 0.68, 0.68);
  places.forEach(({ x, y }, index) => {
    const light = lightOf(pixels[index]);
    const disc = (radius: number, colour: string, opacity: number): void => {
      pen.globalAlpha = opacity;
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    };
    if (!light) return disc(0.25, "#22242e", 1);
    disc(0.56, light.colour, 0.4 * light.strength);
    pen.globalAlpha = light.strength;
    pen.fillRect(x - 0.34, y - 0.34, 0.68, 0.68);
    disc(0.17, "#fff", 0.55 * light.strength);
  });
}

/** A long strip's LEDs become bars, since dots would be too small to show a colour. */
function sizeOnFloor({ width, height }: Layout): [width: number, height: number] {
  const scale = Math.min(ON_FLOOR.width / width, ON_FLOOR.height / height);
  return [width * scale, Math.max(height * scale, ON_FLOOR.leastHeight)];
}

export const strip: PartPicture<StripView> = {
  isView: ({ pixels }) =>
    Array.isArray(pixels) &&
    pixels.length <= MOST_PIXELS &&
    pixels.every(
      (pixel) => Array.isArray(pixel) && pixel.length >= 3 && pixel.every(Number.isFinite),
    ),
  name: ({ shape }) =>
    shape === "ring" ? say("LED ring") : shape === "matrix" ? say("LED matrix") : say("LED strip"),
  isWide: true,
  draw(view) {
    const layout = layoutOf(view);
    const scale = CANVAS_PIXELS / Math.max(layout.width, 2 * layout.height);
    const size = [Math.ceil(layout.width * scale), Math.ceil(layout.height * scale)] as const;
    return painted(describePixels(view.pixels), size, (pen) => {
      pen.scale(scale, scale);
      paint(pen, view, layout);
    });
  },
  settings(view, plan, setUp) {
    const { shape = "strip", order = "GRB", width = 8, zigzag } = { ...view, ...plan } as StripView;
    const shapes = [
      ["strip", say("Strip")],
      ["ring", say("Ring")],
      ["matrix", say("Matrix")],
    ] as const;
    const orders = [
      ["GRB", say("GRB (the usual)")],
      ["GRBW", say("RGB and white")],
      ["RGB", "RGB"],
    ] as const;
    const rows = [
      ["alike", say("All left to right")],
      ["zigzag", say("Zigzag")],
    ] as const;
    const ofMatrix = [
      countField(say("Width"), width, MOST_PIXELS, (to) => setUp({ width: to, shape })),
      choiceField(say("Rows"), rows, zigzag ? "zigzag" : "alike", (to) =>
        setUp({ zigzag: to === "zigzag" }),
      ),
    ];
    return html`${choiceField(say("Shape"), shapes, shape, (to) => setUp({ shape: to }))}
    ${choiceField(say("Colours"), orders, order, (to) => setUp({ order: to }))}
    ${shape === "matrix" ? ofMatrix : nothing}`;
  },
  small: {
    size: (view) => sizeOnFloor(layoutOf(view)),
    paint(pen, view, [left, top, width, height]) {
      const layout = layoutOf(view);
      pen.translate(left, top);
      pen.scale(width / layout.width, height / layout.height);
      pen.fillStyle = "#0c0d12";
      pen.fill(layout.backing);
      view.pixels.forEach((pixel, index) => {
        const [light, { x, y }] = [lightOf(pixel), layout.at(index)];
        pen.globalAlpha = light?.strength ?? 1;
        pen.fillStyle = light?.colour ?? "#3a3d4c";
        pen.fillRect(x - 0.43, y - 0.43, 0.86, 0.86);
      });
    },
  },
};
