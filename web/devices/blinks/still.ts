import { html, svg, type SVGTemplateResult } from "lit";
import { colors } from "../../../runtime/devices/blinks/color";
import { colorOf, type TileView } from "../../../runtime/devices/blinks/view";
import type { Still } from "../still";
import { centreOf, towards } from "./geometry";
import { lookOf } from "./light";

const RIM = "#1b1f3b";

function corners(...directions: number[]): string {
  return directions
    .map((direction) => towards(direction - 0.5, 1))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
}

function drawTile([q, r, turn, , ...faces]: TileView): SVGTemplateResult {
  const { x, y } = centreOf([q, r]);
  return svg`<g transform="translate(${x} ${y})">
    ${faces.map(
      (face, i) =>
        svg`<polygon points="0,0 ${corners(i + turn, i + turn + 1)}" fill=${lookOf(colorOf(face))}/>`,
    )}
    <polygon points=${corners(0, 1, 2, 3, 4, 5)} fill="none" stroke=${RIM} stroke-width="0.16" stroke-linejoin="round"/>
    <circle r="0.16" fill=${RIM} opacity="0.35"/>
  </g>`;
}

function boxRound(views: readonly TileView[]): string {
  const centres = views.map(([q, r]) => centreOf([q, r]));
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  return [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top].join(" ");
}

export const tileStill: Still<TileView> = {
  draw: (views, ever) => [
    html`<svg viewBox=${boxRound(ever)} aria-hidden="true">${views.map(drawTile)}</svg>`,
  ],
  isLit: ([, , , , ...faces]) => faces.some((face) => colorOf(face) !== colors.OFF),
};
