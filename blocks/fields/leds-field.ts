import { say } from "../../speech/reader";
import { CellsField, MARGIN, type Cell, type Stroke } from "./cells-field";
import { dotsOf, withMark, type Dot } from "./picture-text";

const LIT = "#*1";
const DARK = "._0";
const PITCH = 30;
/** A wide image is cut into screens of this many columns. */
const SCREEN = 5;
const SCREEN_GAP = 6;

/** The LED matrix, or an image of any width, kept as MakeCode's rows of `#` and `.`. */
export class LedsField extends CellsField {
  protected readonly className: string = "leds-field";

  private dots(): Dot[] {
    return dotsOf(this.text, LIT + DARK);
  }

  protected cells(): Cell[] {
    return this.dots().map(({ column, row, mark }) => ({
      x: MARGIN + column * PITCH + Math.floor(column / SCREEN) * SCREEN_GAP,
      y: MARGIN + row * PITCH,
      width: PITCH,
      height: PITCH,
      label: say("LED x {column}, y {row}", { column, row }),
      checked: LIT.includes(mark),
    }));
  }

  protected startStroke(first: number): Stroke {
    const marks = LIT.includes(this.dots()[first].mark) ? DARK : LIT;
    return (index) => {
      const { mark, offset } = this.dots()[index];
      if (!marks.includes(mark)) this.setValue(withMark(this.text, offset, marks[0]));
    };
  }

  override getText(): string {
    const dots = this.dots();
    const lit = dots.filter(({ mark }) => LIT.includes(mark)).length;
    return say("{lit} of {count} LEDs lit", { lit, count: dots.length });
  }
}
