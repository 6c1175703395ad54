import { say } from "../../speech/reader";
import { CellsField, MARGIN, type Cell, type Stroke } from "./cells-field";
import { numberFrom } from "./number-text";

const WIDTH = 24;
const HEIGHT = 30;
const NIBBLE_GAP = 5;
const BYTE = 8;

/** A row of bits to tap, kept as a number such as `0b00101101`. */
export class BitsField extends CellsField {
  protected readonly className: string = "bits-field";

  /** As many as were written in binary; otherwise at least a byte. */
  private bits(): string[] {
    const written = /^0b([01_]+)$/i.exec(this.text)?.[1].replaceAll("_", "");
    const whole = numberFrom(this.text) >>> 0;
    return [...(written ?? whole.toString(2).padStart(BYTE, "0"))];
  }

  protected cells(): Cell[] {
    const bits = this.bits();
    const nibbleOf = (index: number): number => Math.floor((bits.length - 1 - index) / 4);
    return bits.map((bit, index) => {
      const worth = 2 ** (bits.length - 1 - index);
      return {
        x: MARGIN + index * WIDTH + (nibbleOf(0) - nibbleOf(index)) * NIBBLE_GAP,
        y: MARGIN,
        width: WIDTH,
        height: HEIGHT,
        label: say("bit worth {worth}", { worth }),
        checked: bit === "1",
        text: bit,
      };
    });
  }

  protected startStroke(first: number): Stroke {
    const bit = this.bits()[first] === "1" ? "0" : "1";
    return (index) => this.setValue(`0b${this.bits().with(index, bit).join("")}`);
  }

  override getText(): string {
    return `${this.bits().join(" ")} = ${numberFrom(this.text)}`;
  }
}
