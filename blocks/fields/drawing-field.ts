import type { Stroke } from "../../runtime/api/controls";
import type { Choice } from "../base/choice";
import { PickerField } from "./picker-field";
import { draw } from "./svg";
import "./drawing-field.css";

/** Picks a member of an enum by its drawing. */
export class DrawingField extends PickerField {
  protected readonly className: string = "drawing-field";

  constructor(
    value: string,
    private readonly members: readonly Choice[],
    private readonly drawings: Readonly<Record<string, readonly Stroke[]>>,
  ) {
    super(value);
  }

  protected choices(): readonly Choice[] {
    return this.members;
  }

  protected drawPicture(value: string, into: SVGElement): void {
    if (!Object.hasOwn(this.drawings, value)) return;
    for (const { look, ...shape } of this.drawings[value]) {
      draw("path", { class: `drawn-${look}`, ...shape }, into);
    }
  }
}
