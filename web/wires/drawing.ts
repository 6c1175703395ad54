// How a crocodile lead looks, as plain shapes: the cards draw them in SVG, and the floor on a canvas.
// Its colours are the hardware's, whatever the page's theme.
import type { Point } from "../widgets/point";
import type { LeadState } from "./leads";
import { pointOnClip, type ClipPlace, type Route } from "./route";

export interface Shape {
  /** An SVG path. */
  readonly path: string;
  readonly matrix?: readonly [number, number, number, number, number, number];
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dashes?: readonly number[];
  readonly opacity?: number;
}

/** Sets every colour off from the dark bench, black too. */
const RIM = "#c9cde6";
const LIVE = "#ffe45c";
const ALARM = "#ff4d5e";
const DARK = "#14151c";
const CABLE_WIDTH = 4.5;

/** The clip points up, with its tip at 0, 0. */
const JAWS = "M-2-4H2L6.5 24H-6.5Z";
const TEETH = "M0-2l1.5 3-3 3 3 3-3 3 3 3-3 3 1.5 3";
const BOOT = "M-7 19H7C13 28 12 42 4 54V59H-4V54C-12 42-13 28-7 19Z";
const DISC = "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
const BOLT = "M2-10-6 2h5l-1 8 8-12H1Z";

/** Where a hand takes hold of a clip, along its length. */
const BOOT_MIDDLE = 34;

export function bootOf(clip: ClipPlace): Point {
  return pointOnClip(clip, BOOT_MIDDLE);
}

/** One that is high glows and carries beads, so that it shows without its colour too. */
export function cableShapes(
  { cable: path, clips }: Route,
  colour: string,
  state?: LeadState,
): Shape[] {
  const width = CABLE_WIDTH * Math.max(0.6, clips[0].scale);
  const plain = [
    { path, stroke: RIM, width: width + 1.5, opacity: 0.9 },
    { path, stroke: colour, width },
  ];
  if (!state || (state.level === 0 && !state.isShorted)) return plain;
  const stroke = state.isShorted ? ALARM : LIVE;
  const strength = state.isShorted ? 1 : 0.35 + 0.65 * state.level;
  return [
    { path, stroke, width: width * 2.6, opacity: 0.4 * strength },
    ...plain,
    { path, stroke, width: width * 0.8, dashes: [0.1, width * 2], opacity: strength },
  ];
}

export function clipShapes(
  { at, along, scale }: ClipPlace,
  colour: string,
  state?: LeadState,
): Shape[] {
  const [x, y] = [along.x * scale, along.y * scale];
  const matrix = [y, -x, x, y, at.x, at.y] as const;
  const rim = state?.isShorted ? ALARM : state?.level ? LIVE : RIM;
  return [
    { matrix, path: JAWS, fill: "#dde1ea", stroke: "#4a4f63", width: 1.2 },
    { matrix, path: TEETH, stroke: "#4a4f63", width: 1.2 },
    { matrix, path: BOOT, fill: colour, stroke: rim, width: rim === RIM ? 1.2 : 3 },
  ];
}

export function sparkShapes({ middle, clips }: Route): Shape[] {
  const scale = Math.max(0.8, clips[0].scale);
  const matrix = [scale, 0, 0, scale, middle.x, middle.y] as const;
  return [
    { matrix, path: DISC, fill: ALARM, stroke: "#fff", width: 2 },
    { matrix, path: BOLT, fill: LIVE, stroke: DARK, width: 1.2 },
  ];
}
