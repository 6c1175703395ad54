import type { Choice } from "../base/choice";
import { PickerField } from "./picker-field";
import { PICTURE } from "./popup-field";
import { draw, roundedBox } from "./svg";
import "./icon-field.css";

export interface Icon extends Choice {
  /** Rows of `#` and `.`. */
  readonly picture?: readonly string[];
}

/** Picks a member of an enum by its picture. */
export class IconField extends PickerField {
  protected readonly className: string = "icon-field";

  constructor(
    value: string,
    private readonly icons: readonly Icon[],
  ) {
    super(value);
  }

  protected choices(): readonly Choice[] {
    return this.icons;
  }

  protected drawPicture(value: string, into: SVGElement): void {
    const rows = this.icons.find((icon) => icon.value === value)?.picture ?? [];
    const pitch = PICTURE / rows.length;
    const dots = (mark: string): string =>
      rows
        .flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? [[x, y]] : [])))
        .map(([x, y]) => roundedBox(x * pitch + 0.5, y * pitch + 0.5, pitch - 1, pitch - 1, 1))
        .join("");
    draw("path", { class: "icon-dark", d: dots(".") }, into);
    draw("path", { class: "icon-lit", d: dots("#") }, into);
  }
}
