// How a tile is drawn.
import { colors, type Color } from "../../../runtime/devices/blinks/color";
import { colorOf, tileFlags } from "../../../runtime/devices/blinks/view";
import { FACE_COUNT, sixths } from "../../../runtime/world/grid";
import type { Brush } from "../../surface/brush";
import { ORIGIN } from "../../surface/plane";
import { polygon } from "../../surface/shape";
import { HEXAGON, towards } from "./geometry";
import { lookOf } from "./light";
import type { ShownTile } from "./shown-tile";

/** Tiles that are smaller than this, in pixels, are plain hexagons. */
const DETAIL_SCALE = 17;

const HALO_SIZE = 1.75;

const { corners } = HEXAGON;
const OUTLINE = polygon(corners);
const WEDGES = corners.map((corner, i) => polygon([ORIGIN, corner, corners[sixths(i + 1)]]));
const SEAMS = new Path2D(corners.map(({ x, y }) => `M0 0L${x} ${y}`).join(""));

let sheen: CanvasGradient | undefined;

function makeSheen(pen: CanvasRenderingContext2D): CanvasGradient {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  gradient.addColorStop(0.2, "#ffffff08");
  gradient.addColorStop(0.55, "#ffffff48");
  gradient.addColorStop(1, "#ffffff00");
  return gradient;
}

function showsDetails({ scale }: Brush): boolean {
  return scale * HEXAGON.size >= DETAIL_SCALE;
}

export function paintHalo({ centre, faces }: ShownTile, brush: Brush): void {
  const brightness = ({ r, g, b }: Color): number => Math.max(r, g, b);
  const color = faces.map(colorOf).reduce((a, b) => (brightness(b) > brightness(a) ? b : a));
  if (color === colors.OFF || !brush.enter(centre, HALO_SIZE * HEXAGON.size)) return;
  const { pen } = brush;
  const halo = pen.createRadialGradient(0, 0, 0.4, 0, 0, 1);
  const withAlpha = (alpha: number): string => lookOf(color).replace(")", ` / ${alpha})`);
  halo.addColorStop(0, withAlpha(0.5));
  halo.addColorStop(0.45, withAlpha(0.14));
  halo.addColorStop(1, withAlpha(0));
  pen.fillStyle = halo;
  pen.fillRect(-1, -1, 2, 2);
}

export function paintTile(tile: ShownTile, brush: Brush, namesProgram: boolean): void {
  const { pen } = brush;
  const lights = tile.faces.map(colorOf);
  pen.fillStyle = lookOf(lights[0]);
  pen.fill(OUTLINE);
  for (let face = 1; face < FACE_COUNT; face++) {
    if (lights[face] === lights[0]) continue;
    pen.fillStyle = lookOf(lights[face]);
    pen.fill(WEDGES[sixths(face + tile.turn)]);
  }
  if (showsDetails(brush)) paintDetails(tile, brush, namesProgram);
}

function paintDetails(
  { id, program, turn, flags }: ShownTile,
  brush: Brush,
  namesProgram: boolean,
): void {
  const { pen, ink } = brush;
  pen.fillStyle = flags & tileFlags.down ? "#00000048" : (sheen ??= makeSheen(pen));
  pen.fill(OUTLINE);
  pen.lineWidth = 0.025;
  pen.strokeStyle = "#00000030";
  pen.stroke(SEAMS);
  const sign = flags & tileFlags.crashed ? "⚠" : flags & tileFlags.asleep ? "zZ" : id;
  const { x, y } = towards(turn, 0.72);
  pen.fillStyle = ink.paper;
  for (const [centreX, centreY, radius] of [
    [0, 0, 0.3],
    [x, y, 0.06],
  ]) {
    pen.beginPath();
    pen.arc(centreX, centreY, radius, 0, 2 * Math.PI);
    pen.fill();
  }
  if (namesProgram) {
    pen.fillRect(-0.5, 0.32, 1, 0.3);
    brush.write(program, { x: 0, y: 0.47 }, 0.24, 0.92);
  }
  brush.write(sign, { x: 0, y: 0 }, 0.34, 0.5);
}

export function numberFaces({ turn }: ShownTile, brush: Brush): void {
  const { pen } = brush;
  if (!showsDetails(brush)) return;
  for (let face = 0; face < FACE_COUNT; face++) {
    const at = towards(face + turn, 0.62);
    pen.fillStyle = brush.ink.paper;
    pen.beginPath();
    pen.roundRect(at.x - 0.16, at.y - 0.17, 0.32, 0.34, 0.08);
    pen.fill();
    brush.write(String(face), at, 0.3, 0.3);
  }
}
