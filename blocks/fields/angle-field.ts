import type * as Blockly from "blockly/core";
import type { Dial, Shown } from "../../runtime/api/controls";
import { say } from "../../speech/reader";
import { dialAid, drawDial, isRound } from "./dial";
import type { NumberAid } from "./number-field";
import { PicturedNumberField, SMALL_PICTURE } from "./pictured-number-field";
import { shownArguments } from "./place";
import { draw } from "./svg";

/** An angle to type, or to set on a dial. The call's other arguments may say that it is no angle. */
export class AngleField extends PicturedNumberField {
  private drawn?: Dial;

  constructor(
    value: string,
    private readonly dialFor: Dial | ((args: Shown) => Dial | undefined),
  ) {
    super(value);
  }

  private get dial(): Dial | undefined {
    if (typeof this.dialFor !== "function") return this.dialFor;
    return this.dialFor(shownArguments(this.getSourceBlock()!.getParent()));
  }

  private readonly followCall = (event: Blockly.Events.Abstract): void => {
    if (!event.isUiEvent && this.dial !== this.drawn) this.forceRerender();
  };

  override initView(): void {
    super.initView();
    this.getSourceBlock()!.workspace.addChangeListener(this.followCall);
  }

  override dispose(): void {
    this.getSourceBlock()!.workspace.removeChangeListener(this.followCall);
    super.dispose();
  }

  override getAriaTypeName(): string {
    return this.drawn ? say("angle") : super.getAriaTypeName();
  }

  protected drawPicture(into: SVGElement): number {
    this.drawn = this.dial;
    if (!this.drawn) return 0;
    const radius = SMALL_PICTURE / 2;
    const down = isRound(this.drawn) ? radius : radius * 1.5;
    const middle = draw("g", { transform: `translate(${radius} ${down})` }, into);
    drawDial(this.drawn, this.number, radius, middle);
    return SMALL_PICTURE;
  }

  protected override aid(enter: (value: number) => void): NumberAid | undefined {
    return this.dial && dialAid(this.dial, enter);
  }
}
