import { colors, type Color } from "../../../runtime/devices/blinks/color";
import { FACE_COUNT, plus, sixths, type Cell } from "../../../runtime/world/grid";
import { colorOf, tileFlags } from "../../../runtime/devices/blinks/view";
import type { Point } from "../../widgets/point";
import { centreOf, towards } from "./geometry";
import { lookOf } from "./light";
import type { Table } from "./table";
import type { ShownTile } from "./tiles";

/** Tiles that are smaller than this, in pixels, are plain hexagons. */
const DETAIL_SCALE = 17;

/** Up to this many tiles light the table round them. That light overlaps, so all are redrawn. */
const MOST_HALOS = 40;

const TILE_SIZE = 0.95;
const GAP_PIXELS = 0.7;
const HALO_SIZE = 1.75;

function polygon(points: readonly Point[]): Path2D {
  return new Path2D(`M${points.map(({ x, y }) => `${x} ${y}`).join("L")}Z`);
}

const CORNERS = Array.from({ length: FACE_COUNT }, (_, i) => towards(i - 0.5, 1));
const HEXAGON = polygon(CORNERS);
const WEDGES = CORNERS.map((corner, i) =>
  polygon([{ x: 0, y: 0 }, corner, CORNERS[sixths(i + 1)]]),
);
const SEAMS = new Path2D(CORNERS.map(({ x, y }) => `M0 0L${x} ${y}`).join(""));

export interface Decoration {
  readonly marked: ReadonlySet<string>;
  /** Whether each tile shows its program's name. */
  readonly namePrograms: boolean;
}

/** Draws the table. Of a large field, only the tiles that have changed are drawn again. */
export class Painter {
  decoration: Decoration = { marked: new Set(), namePrograms: false };
  private readonly pen: CanvasRenderingContext2D;
  private readonly sheen: CanvasGradient;
  private ink = { paper: "", line: "", text: "", chosen: "", font: "" };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly table: Table,
  ) {
    this.pen = canvas.getContext("2d")!;
    this.sheen = this.pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    this.sheen.addColorStop(0.2, "#ffffff08");
    this.sheen.addColorStop(0.55, "#ffffff48");
    this.sheen.addColorStop(1, "#ffffff00");
  }

  resize(): void {
    const { canvas } = this;
    canvas.width = Math.round(this.table.camera.width * devicePixelRatio);
    canvas.height = Math.round(this.table.camera.height * devicePixelRatio);
    this.takeColours();
  }

  takeColours(): void {
    const style = getComputedStyle(this.canvas);
    const [paper, line, text, chosen, font] = [
      "bench",
      "bench-line",
      "on-bench",
      "glow",
      "font",
    ].map((name) => style.getPropertyValue(`--${name}`));
    this.ink = { paper, line, text, chosen, font };
  }

  paintAll(): void {
    const { pen, canvas } = this;
    const { tiles, hand } = this.table;
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    const lying = tiles.all.filter(({ id }) => !hand?.ids.has(id));
    const held = tiles.all.filter(({ id }) => hand?.ids.has(id));
    if (this.hasHalos) for (const tile of lying) this.paintHalo(tile);
    for (const tile of lying) this.paintTile(tile, centreOf(tile.cell));
    for (const { cell } of held) this.outline(plus(cell, hand!.step), this.ink.text, [5, 5]);
    for (const tile of held) {
      const { x, y } = centreOf(tile.cell);
      this.paintTile(tile, { x: x + hand!.shift.x, y: y + hand!.shift.y });
    }
    this.paintPointing();
  }

  paintChanged(changed: readonly ShownTile[]): void {
    if (this.hasHalos || this.table.hand || this.table.box) return this.paintAll();
    for (const tile of changed) {
      const centre = centreOf(tile.cell);
      // Or the old colour would stay in the tile's soft edge.
      this.pen.fillStyle = this.ink.paper;
      if (this.enter(centre, 1)) this.pen.fill(HEXAGON);
      this.paintTile(tile, centre);
    }
    this.paintPointing();
  }

  private get hasHalos(): boolean {
    return this.table.tiles.all.length <= MOST_HALOS;
  }

  /** Makes a tile's own plane the pen's, and says whether any of it can be seen. */
  private enter(centre: Point, size: number): boolean {
    const { camera } = this.table;
    const at = camera.toScreen(centre);
    const scale = camera.scale * size;
    if (!camera.sees(at, scale)) return false;
    const ratio = devicePixelRatio;
    this.pen.setTransform(scale * ratio, 0, 0, scale * ratio, at.x * ratio, at.y * ratio);
    return true;
  }

  private paintHalo({ cell, faces }: ShownTile): void {
    const brightness = ({ r, g, b }: Color): number => Math.max(r, g, b);
    const color = faces.map(colorOf).reduce((a, b) => (brightness(b) > brightness(a) ? b : a));
    if (color === colors.OFF || !this.enter(centreOf(cell), HALO_SIZE)) return;
    const { pen } = this;
    const halo = pen.createRadialGradient(0, 0, 0.4, 0, 0, 1);
    const withAlpha = (alpha: number): string => lookOf(color).replace(")", ` / ${alpha})`);
    halo.addColorStop(0, withAlpha(0.5));
    halo.addColorStop(0.45, withAlpha(0.14));
    halo.addColorStop(1, withAlpha(0));
    pen.fillStyle = halo;
    pen.fillRect(-1, -1, 2, 2);
  }

  private paintTile(tile: ShownTile, centre: Point): void {
    const size = Math.min(TILE_SIZE, Math.max(1 - GAP_PIXELS / this.table.camera.scale, 0.75));
    if (!this.enter(centre, size)) return;
    const { pen } = this;
    const lights = tile.faces.map(colorOf);
    pen.fillStyle = lookOf(lights[0]);
    pen.fill(HEXAGON);
    for (let face = 1; face < FACE_COUNT; face++) {
      if (lights[face] === lights[0]) continue;
      pen.fillStyle = lookOf(lights[face]);
      pen.fill(WEDGES[sixths(face + tile.turn)]);
    }
    if (this.table.camera.scale >= DETAIL_SCALE) this.paintDetails(tile);
    if (this.table.chosen.has(tile.id)) this.ring(this.ink.chosen, []);
    if (this.decoration.marked.has(tile.id)) this.ring(this.ink.chosen, [7, 5]);
  }

  private paintDetails({ id, program, turn, flags }: ShownTile): void {
    const { pen, ink } = this;
    pen.fillStyle = flags & tileFlags.down ? "#00000048" : this.sheen;
    pen.fill(HEXAGON);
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
    if (this.decoration.namePrograms) {
      pen.fillRect(-0.5, 0.32, 1, 0.3);
      this.write(program, { x: 0, y: 0.47 }, 0.24, 0.92);
    }
    this.write(sign, { x: 0, y: 0 }, 0.34, 0.5);
  }

  private paintPointing(): void {
    const { pen, ink } = this;
    const { camera, cursor, hand, box, inspected, tiles } = this.table;
    if (!hand) this.outline(cursor, ink.text, tiles.at(cursor) ? [] : [5, 5]);
    if (inspected && !hand && camera.scale >= DETAIL_SCALE) this.numberFaces(inspected);
    if (!box || !this.enter(camera.toTable({ x: 0, y: 0 }), 1 / camera.scale)) return;
    const [from, to] = box.map((corner) => camera.toScreen(corner));
    pen.lineWidth = 2;
    pen.strokeStyle = ink.chosen;
    pen.strokeRect(from.x, from.y, to.x - from.x, to.y - from.y);
  }

  private numberFaces({ cell, turn }: ShownTile): void {
    const { pen } = this;
    if (!this.enter(centreOf(cell), TILE_SIZE)) return;
    for (let face = 0; face < FACE_COUNT; face++) {
      const at = towards(face + turn, 0.62);
      pen.fillStyle = this.ink.paper;
      pen.beginPath();
      pen.roundRect(at.x - 0.16, at.y - 0.17, 0.32, 0.34, 0.08);
      pen.fill();
      this.write(String(face), at, 0.3, 0.3);
    }
  }

  private outline(cell: Cell, colour: string, dashes: readonly number[]): void {
    if (this.enter(centreOf(cell), TILE_SIZE)) this.ring(colour, dashes);
  }

  /** Light on dark, so that it shows on a tile of any colour. Dashes are in pixels. */
  private ring(colour: string, dashes: readonly number[]): void {
    const { pen } = this;
    const pixel = 1 / Math.max(this.table.camera.scale, 12);
    pen.lineJoin = "round";
    pen.lineWidth = 6 * pixel;
    pen.strokeStyle = this.ink.paper;
    pen.stroke(HEXAGON);
    pen.setLineDash(dashes.map((dash) => dash * pixel));
    pen.lineWidth = 3 * pixel;
    pen.strokeStyle = colour;
    pen.stroke(HEXAGON);
    pen.setLineDash([]);
  }

  /** Browsers won't set type smaller than a pixel, so it is set large and scaled down. */
  private write(text: string, { x, y }: Point, size: number, width: number): void {
    const { pen } = this;
    const scale = size / 16;
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    pen.font = `700 16px ${this.ink.font}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = this.ink.text;
    pen.fillText(text, 0, 1, width / scale);
    pen.restore();
  }
}
