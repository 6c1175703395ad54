import type { Dial } from "../../runtime/api/controls";
import type { Choice } from "../base/choice";
import { drawDial } from "./dial";
import { PickerField } from "./picker-field";
import { PICTURE } from "./popup-field";
import { draw } from "./svg";
import "./turn-field.css";

interface Turn extends Choice {
  readonly number?: number;
}

/** Picks one of a few angles that have names. */
export class TurnField extends PickerField {
  protected readonly className: string = "turn-field";

  constructor(
    value: string,
    private readonly turns: readonly Turn[],
    private readonly dial: Dial,
  ) {
    super(value);
  }

  protected choices(): readonly Choice[] {
    return this.turns;
  }

  protected drawPicture(value: string, into: SVGElement): void {
    const middle = draw("g", { transform: `translate(${PICTURE / 2} ${PICTURE / 2})` }, into);
    const angle = this.turns.find((turn) => turn.value === value)?.number ?? 0;
    drawDial(this.dial, angle, PICTURE / 2 - 1, middle);
  }
}
