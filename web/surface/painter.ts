import type { Point } from "../widgets/point";
import { Brush } from "./brush";
import type { Hand } from "./hand";
import { shapeOf, type Layer, type Thing } from "./layer";
import { sum } from "./plane";
import { polygon, type Shape } from "./shape";
import type { Surface } from "./surface";

/** Things are drawn a little smaller than their shapes, so that those that touch can be told apart. */
const DRAWN = { most: 0.95, least: 0.75, gapPixels: 0.7 } as const;

/** In pixels. */
const DASHES = { none: [], emptyPlace: [5, 5], marked: [7, 5] } as const;

/** Draws a surface. Where it can, it draws again only the things that have changed. */
export class Painter {
  readonly brush: Brush;
  private readonly outlines: Map<Shape["corners"], Path2D> = new Map();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly surface: Surface,
  ) {
    this.brush = new Brush(canvas, surface.camera);
  }

  resize(): void {
    const { canvas } = this;
    canvas.width = Math.round(this.surface.camera.width * devicePixelRatio);
    canvas.height = Math.round(this.surface.camera.height * devicePixelRatio);
    this.brush.takeColours();
  }

  paintAll(): void {
    const { brush, canvas } = this;
    const { layers, hand } = this.surface;
    brush.pen.resetTransform();
    brush.pen.clearRect(0, 0, canvas.width, canvas.height);
    this.paintOverlays("paintBeneath");
    const sorted = layers.map((layer) => ({
      layer,
      lying: layer.things.filter(({ id }) => !hand?.ids.has(id)),
      held: layer.things.filter(({ id }) => hand?.ids.has(id)),
    }));
    for (const { layer, lying } of sorted) layer.paintBeneath?.(lying, brush);
    for (const { layer, lying } of sorted) {
      for (const thing of lying) this.paintThing(layer, thing, thing.centre);
    }
    for (const { layer, held } of sorted) {
      if (hand) this.paintHeld(layer, held, hand);
    }
    this.paintPointing();
    this.paintOverlays("paintAbove");
  }

  /** For things on a grid. */
  paintChanged(layer: Layer, changed: readonly Thing[]): void {
    const { brush } = this;
    const { layers, hand, box } = this.surface;
    const mayOverlap = layers.length > 1 || layer.spills || hand || box;
    if (mayOverlap) return this.paintAll();
    const outline = this.outlineOf(layer.shape);
    for (const thing of changed) {
      // Or the old colour would stay in the thing's soft edge.
      brush.pen.fillStyle = brush.ink.paper;
      if (brush.enter(thing.centre, layer.shape.size)) brush.pen.fill(outline);
      this.paintThing(layer, thing, thing.centre);
    }
    this.paintPointing();
  }

  private paintOverlays(how: "paintBeneath" | "paintAbove"): void {
    const { pen } = this.brush;
    for (const overlay of this.surface.overlays) {
      pen.save();
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      overlay[how]?.(pen);
      pen.restore();
    }
  }

  private paintHeld(layer: Layer, held: readonly Thing[], { step, shift }: Hand): void {
    if (layer.carry) return held.forEach((thing) => this.paintThing(layer, thing, thing.centre));
    for (const { centre } of held) this.outline(layer.shape, sum(centre, step), DASHES.emptyPlace);
    for (const thing of held) this.paintThing(layer, thing, sum(thing.centre, shift));
  }

  private paintThing(layer: Layer, thing: Thing, centre: Point): void {
    const { brush, surface } = this;
    const shape = shapeOf(layer, thing);
    const { size } = shape;
    const withGap = 1 - DRAWN.gapPixels / (brush.scale * size);
    if (!brush.enter(centre, size * Math.min(DRAWN.most, Math.max(withGap, DRAWN.least)))) return;
    layer.paint(thing, brush);
    if (surface.chosen.has(thing.id)) this.ring(shape, brush.ink.chosen, DASHES.none);
    if (surface.marked.has(thing.id)) this.ring(shape, brush.ink.chosen, DASHES.marked);
  }

  private paintPointing(): void {
    if (!this.surface.hand) this.paintCursor();
    const { pen, ink } = this.brush;
    const { camera, box } = this.surface;
    if (!box) return;
    const [from, to] = box.map((corner) => camera.toScreen(corner));
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.lineWidth = 2;
    pen.strokeStyle = ink.chosen;
    pen.strokeRect(from.x, from.y, to.x - from.x, to.y - from.y);
  }

  private paintCursor(): void {
    const { cursor, atCursor, grid, inspected, isKeyed } = this.surface;
    if (atCursor && (isKeyed || atCursor.layer.placing.hasCells)) {
      this.outline(shapeOf(atCursor.layer, atCursor.thing), atCursor.thing.centre, DASHES.none);
    } else if (grid) this.outline(grid.shape, cursor, DASHES.emptyPlace);
    if (!inspected) return;
    const { thing, layer } = inspected;
    if (this.enter(shapeOf(layer, thing), thing.centre)) layer.paintInspected?.(thing, this.brush);
  }

  private enter(shape: Shape, centre: Point): boolean {
    return this.brush.enter(centre, shape.size * DRAWN.most);
  }

  private outline(shape: Shape, centre: Point, dashes: readonly number[]): void {
    if (this.enter(shape, centre)) this.ring(shape, this.brush.ink.text, dashes);
  }

  private outlineOf({ corners }: Shape): Path2D {
    if (!this.outlines.has(corners)) this.outlines.set(corners, polygon(corners));
    return this.outlines.get(corners)!;
  }

  /** Light on dark, so that it shows on a thing of any colour. */
  private ring(shape: Shape, colour: string, dashes: readonly number[]): void {
    const { pen, ink, scale } = this.brush;
    const outline = this.outlineOf(shape);
    const pixel = 1 / Math.max(scale * shape.size, 12);
    pen.lineJoin = "round";
    pen.lineWidth = 6 * pixel;
    pen.strokeStyle = ink.paper;
    pen.stroke(outline);
    pen.setLineDash(dashes.map((dash) => dash * pixel));
    pen.lineWidth = 3 * pixel;
    pen.strokeStyle = colour;
    pen.stroke(outline);
    pen.setLineDash([]);
  }
}
