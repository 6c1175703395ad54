// A card's picture of many devices, each where it stands.
import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { boxRound } from "../../runtime/world/box";
import type { Spot } from "../../runtime/world/spots";
import { asDeviceIcon } from "../devices/device-icon";
import "./card-floor.css";

/** Of the picture's width. */
const HEIGHT = 3 / 4;
const WIDEST_DEVICE = 0.24;
/** The side of the square that all the devices together could fill. */
const CROWD = 0.6;
const LEAST_FILLED = 0.4;

/** `ever` has each spot of the film, to leave room for. */
export function cardFloor(
  pictures: readonly unknown[],
  spots: readonly Spot[],
  ever: readonly Spot[],
): TemplateResult {
  const { low, high } = boxRound(ever);
  const [across, down] = [0, 1].map((axis) => ({
    middle: (low[axis] + high[axis]) / 2,
    span: high[axis] - low[axis],
  }));
  // A long, thin crowd leaves most of the picture empty, and so has less room.
  const filled = Math.max(LEAST_FILLED, Math.min(1, down.span / across.span / HEIGHT || 0));
  const size = Math.min(WIDEST_DEVICE, CROWD * Math.sqrt(filled / spots.length));
  const metresWide = Math.max(across.span / (1 - size), down.span / (HEIGHT - size)) || 1;
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const standing = ([x, y]: Spot, i: number): TemplateResult => {
    const place = {
      left: percent(0.5 + (x - across.middle) / metresWide),
      top: percent(0.5 + (y - down.middle) / metresWide / HEIGHT),
      width: percent(size),
    };
    return html`<span class="standing" style=${styleMap(place)}
      >${asDeviceIcon(pictures[i])}</span
    >`;
  };
  return html`<span class="card-floor">${spots.map(standing)}</span>`;
}
