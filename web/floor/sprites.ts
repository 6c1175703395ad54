import { shownName } from "../../src/project/device-names";
import type { Ink } from "../surface/brush";
import { FIGURE, type Figure } from "./figure";
import { DETAILED_WIDTH, paintLive, paintStill } from "./figure-painting";

/** A sprite's side, in figures' widths: the body's outline sticks out. */
const SIDE = 1.06;

/** Names and states that are no longer shown are forgotten, with all others, beyond this many. */
const MOST_SPRITES = 1000;

/** Paints figures from copies of their still parts, which cost a fraction of painting those. */
export class Sprites {
  private readonly sprites: Map<string, HTMLCanvasElement> = new Map();
  private madeFor: readonly [pixels: number, font: string] = [0, ""];

  /** `width` is in the page's pixels. */
  paint(pen: CanvasRenderingContext2D, figure: Figure, width: number, ink: Ink): void {
    const ratio = devicePixelRatio;
    const unit = (width * ratio) / FIGURE.width;
    const sprite = this.spriteOf(figure, width, ink);
    // On whole pixels, or it would blur.
    const [x, y] = [Math.round(figure.at.x * ratio), Math.round(figure.at.y * ratio)];
    pen.save();
    pen.resetTransform();
    pen.drawImage(sprite, x - sprite.width / 2, y - sprite.height / 2);
    pen.setTransform(unit, 0, 0, unit, x, y);
    paintLive(pen, figure, width);
    pen.restore();
  }

  private spriteOf(figure: Figure, width: number, ink: Ink): HTMLCanvasElement {
    const { sprites, madeFor } = this;
    const pixels = width * devicePixelRatio;
    const isStale = pixels !== madeFor[0] || ink.font !== madeFor[1];
    if (isStale || sprites.size > MOST_SPRITES) sprites.clear();
    if (isStale) this.madeFor = [pixels, ink.font];
    const name = width >= DETAILED_WIDTH ? shownName(figure.device) : "";
    const key = `${figure.kind} ${figure.state} ${figure.colour} ${name}`;
    const known = sprites.get(key);
    if (known) return known;
    const sprite = document.createElement("canvas");
    const middle = Math.ceil((SIDE * pixels) / 2);
    sprite.width = sprite.height = 2 * middle;
    const pen = sprite.getContext("2d")!;
    pen.setTransform(pixels / FIGURE.width, 0, 0, pixels / FIGURE.width, middle, middle);
    paintStill(pen, figure, width, ink);
    sprites.set(key, sprite);
    return sprite;
  }
}
