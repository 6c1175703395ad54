import { pixelPaints } from "../../runtime/api/pixel-paints";
import { say } from "../../speech/reader";
import type { Choice } from "../base/choice";
import { numberFrom } from "./number-text";
import { PickerField } from "./picker-field";
import { PICTURE } from "./popup-field";
import { draw, roundedBox } from "./svg";
import "./colour-field.css";

export function cssColour(rgb: number): string {
  return `#${(rgb & 0xffffff).toString(16).padStart(6, "0")}`;
}

function literalOf(css: string): string {
  return css.replace("#", "0x");
}

/** A colour, kept as a number such as `0xff0000`. */
export class ColourField extends PickerField {
  protected readonly className: string = "colour-field";

  protected choices(): readonly Choice[] {
    return pixelPaints.map(({ colour, name }) => ({
      value: colour === numberFrom(this.text) ? this.text : literalOf(cssColour(colour)),
      label: say(name),
    }));
  }

  protected drawPicture(value: string, into: SVGElement): void {
    const d = roundedBox(1, 1, PICTURE - 2, PICTURE - 2, 7);
    draw("path", { class: "swatch", d, fill: cssColour(numberFrom(value)) }, into);
  }

  protected override extras(): HTMLElement[] {
    const mixer = Object.assign(document.createElement("input"), { type: "color" });
    mixer.value = cssColour(numberFrom(this.text));
    mixer.addEventListener("change", () => this.setValue(literalOf(mixer.value)));
    const label = document.createElement("label");
    label.append(mixer, say("Mix your own"));
    return [label];
  }
}
