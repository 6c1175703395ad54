import { fillRounded } from "../devices/small-picture";
import type { Point } from "../widgets/point";

const HEIGHT = 22;
const PADDING = 8;
const WIDEST = 220;

export interface LabelLook {
  readonly font: string;
  readonly paper: string;
  readonly text: string;
}

/** A few words on a rounded ground, pushed onto the canvas if they would stick out of it. */
export function paintLabel(
  pen: CanvasRenderingContext2D,
  text: string,
  at: Point,
  look: LabelLook,
): void {
  pen.font = `800 14px ${look.font}`;
  const width = Math.min(pen.measureText(text).width, WIDEST) + 2 * PADDING;
  const within = (place: number, size: number, room: number): number =>
    Math.min(Math.max(place, size / 2 + 2), room / devicePixelRatio - size / 2 - 2);
  const [x, y] = [within(at.x, width, pen.canvas.width), within(at.y, HEIGHT, pen.canvas.height)];
  fillRounded(pen, [x - width / 2, y - HEIGHT / 2, width, HEIGHT], HEIGHT / 2, look.paper);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = look.text;
  pen.fillText(text, x, y + 1, WIDEST);
}
