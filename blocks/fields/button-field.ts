import * as Blockly from "blockly/core";
import { draw } from "./svg";
import "./button-field.css";

const SIZE = 24;

const SIGNS = { plus: "M7 12h10M12 7v10", minus: "M7 12h10" };

/** The + or − on a block that grows. */
export class ButtonField extends Blockly.Field<string> {
  override EDITABLE: boolean = false;

  constructor(
    private readonly sign: keyof typeof SIGNS,
    label: string,
    private readonly press: () => void,
  ) {
    super(label);
  }

  protected override initView(): void {
    const group = this.fieldGroup_!;
    group.classList.add("blocklyField", "button-field", this.sign);
    const middle = SIZE / 2;
    draw("circle", { class: "blocklyFieldRect", cx: middle, cy: middle, r: middle - 1 }, group);
    draw("path", { d: SIGNS[this.sign] }, group);
  }

  protected override render_(): void {
    this.size_ = new Blockly.utils.Size(SIZE, SIZE);
    this.recomputeAriaContext();
  }

  /** It is no part of what its block says. */
  override getText(): string {
    return "";
  }

  override computeAriaLabel(includeTypeInfo: boolean = true): string {
    return includeTypeInfo ? this.getValue()! : "";
  }

  protected override showEditor_(): void {
    this.press();
  }
}
