// How a figure is drawn. The pen is in the units of a small picture, in the figure's middle.
import { shownName } from "../../src/project/device-names";
import { fillDisc, fillRounded, SMALL } from "../devices/small-picture";
import type { Ink } from "../surface/brush";
import { FIGURE, type Figure, type State } from "./figure";

/** A figure that is narrower than this, in pixels, has no name and no badge. */
export const DETAILED_WIDTH = 26;

const DARK = "#14162b";
const TOP = -FIGURE.height / 2;

/** Letters keep between these sizes on the screen, as far as the tag has room. */
const LETTERS = { leastPixels: 12, mostPixels: 20, most: 26 } as const;

/** Letters are squeezed this far before a name is cut short. */
const TIGHTEST = 0.75;

/** At the corner of the small picture, in its plane. */
const BADGE = { x: 40, y: -SMALL.height / 2, radius: 15 } as const;

/** Strokes round the badge's middle. */
const SIGNS: Readonly<Record<Exclude<State, "on"> | "sounding", [Path2D, string]>> = {
  crashed: [new Path2D("M0-8V2M0 8v.1"), "#ff7b8e"],
  off: [new Path2D("M0-9V0M-5-5a7.5 7.5 0 1 0 10 0"), "#c9ccd6"],
  waiting: [new Path2D("M0-8V1L6 5"), "#c9ccd6"],
  sounding: [new Path2D("M2 5V-8l5 3M2 5a3 3 0 1 0 0 .1"), "#ffc93c"],
};

const DIMMED = 0.4;

function isDimmed({ state }: Figure): boolean {
  return state === "off" || state === "waiting";
}

function fitted(pen: CanvasRenderingContext2D, name: string, room: number): string {
  const letters = [...name];
  const share = room / TIGHTEST / pen.measureText(name).width;
  return share >= 1 ? name : `${letters.slice(0, letters.length * share - 1).join("")}…`;
}

function paintTag(pen: CanvasRenderingContext2D, figure: Figure, width: number, ink: Ink): void {
  const pixel = FIGURE.width / width;
  const pixels = Math.min(Math.max(width / 6, LETTERS.leastPixels), LETTERS.mostPixels);
  const size = Math.min(Math.round(pixels * pixel), LETTERS.most);
  pen.font = `800 ${size}px ${ink.font}`;
  const room = FIGURE.width - 6;
  const name = fitted(pen, shownName(figure.device), room);
  const tagWidth = Math.min(Math.max(pen.measureText(name).width + 16, 40), FIGURE.width);
  const height = Math.min(size * 1.3, FIGURE.tagHeight);
  const top = TOP + FIGURE.tagHeight - height;
  fillRounded(pen, [-tagWidth / 2, top, tagWidth, height + 8], 8, figure.colour);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = DARK;
  pen.fillText(name, 0, top + height / 2 + 1, room);
}

function paintBadge(pen: CanvasRenderingContext2D, [sign, colour]: [Path2D, string]): void {
  fillDisc(pen, BADGE, BADGE.radius, colour);
  pen.translate(BADGE.x, BADGE.y);
  pen.lineWidth = 4;
  pen.lineCap = "round";
  pen.strokeStyle = DARK;
  pen.stroke(sign);
}

/** Its name and its body, which seldom change. `width` is the figure's on the screen. */
export function paintStill(
  pen: CanvasRenderingContext2D,
  figure: Figure,
  width: number,
  ink: Ink,
): void {
  if (width >= DETAILED_WIDTH) {
    paintTag(pen, figure, width, ink);
  } else {
    pen.fillStyle = figure.state === "crashed" ? SIGNS.crashed[1] : figure.colour;
    pen.fillRect(-FIGURE.width / 2, TOP + FIGURE.drop, FIGURE.width, FIGURE.drop);
  }
  pen.translate(0, FIGURE.drop);
  if (isDimmed(figure)) pen.globalAlpha = DIMMED;
  figure.picture.paintBody(pen);
}

/** All that goes over that. */
export function paintLive(pen: CanvasRenderingContext2D, figure: Figure, width: number): void {
  const { picture, view, state } = figure;
  pen.translate(0, FIGURE.drop);
  picture.paintView(pen, view);
  if (width < DETAILED_WIDTH) return;
  if (state !== "on") paintBadge(pen, SIGNS[state]);
  else if (picture.isSounding?.(view)) paintBadge(pen, SIGNS.sounding);
}
