import { pixelPaints, type Paint } from "../../runtime/api/pixel-paints";
import { say } from "../../speech/reader";
import { CellsField, MARGIN, type Cell, type Stroke } from "./cells-field";
import { cssColour } from "./colour-field";
import { dotsOf, withMark, type Dot } from "./picture-text";
import "./pixels-field.css";

const PITCH = 28;
const PALETTE_GAP = 8;
const PALETTE_ROWS = 5;
const LETTERS = pixelPaints.map(({ letter }) => letter + letter.toLowerCase()).join("");
const [OFF, , FIRST_BRUSH] = pixelPaints;

function paintOf({ mark }: Dot): Paint {
  return pixelPaints.find(({ letter }) => letter === mark.toUpperCase())!;
}

/** A picture in colour, with its paints beside it. It is kept as a letter for each pixel. */
export class PixelsField extends CellsField {
  protected readonly className: string = "pixels-field";
  private brush: Paint = FIRST_BRUSH;

  private dots(): Dot[] {
    return dotsOf(this.text, LETTERS);
  }

  protected cells(): Cell[] {
    const pixels = this.dots().map((dot) => ({
      x: MARGIN + dot.column * PITCH,
      y: MARGIN + dot.row * PITCH,
      width: PITCH,
      height: PITCH,
      label: `x ${dot.column}, y ${dot.row}: ${say(paintOf(dot).name)}`,
      checked: paintOf(dot) !== OFF,
      fill: cssColour(paintOf(dot).colour),
    }));
    const left = pixels.reduce((most, { x }) => Math.max(most, x + PITCH), 0) + PALETTE_GAP;
    const palette = pixelPaints.map((paint, index) => ({
      x: left + Math.floor(index / PALETTE_ROWS) * PITCH,
      y: MARGIN + (index % PALETTE_ROWS) * PITCH,
      width: PITCH,
      height: PITCH,
      label: say("paint with {name}", { name: paint.name }),
      checked: paint === this.brush,
      fill: cssColour(paint.colour),
      text: paint === this.brush ? "✓" : "",
    }));
    // The palette comes first, so that its cells stay its own whatever the picture's size.
    return [...palette, ...pixels];
  }

  protected startStroke(first: number): Stroke {
    if (first < pixelPaints.length) {
      this.brush = pixelPaints[first];
      this.forceRerender();
      return () => undefined;
    }
    const paint =
      paintOf(this.dots()[first - pixelPaints.length]) === this.brush ? OFF : this.brush;
    return (index) => {
      const dot: Dot | undefined = this.dots()[index - pixelPaints.length];
      if (dot && paintOf(dot) !== paint)
        this.setValue(withMark(this.text, dot.offset, paint.letter));
    };
  }

  override getText(): string {
    const lit = this.dots().filter((dot) => paintOf(dot) !== OFF).length;
    return say("picture with {lit} pixels lit", { lit });
  }
}
