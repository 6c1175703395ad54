import * as Blockly from "blockly/core";
import "./drawn-field.css";

/** A field that draws its own picture of a piece of text. */
export abstract class DrawnField extends Blockly.Field<string> {
  override SERIALIZABLE: boolean = true;

  protected override initView(): void {
    this.createBorderRect_();
    this.fieldGroup_!.classList.add("blocklyField");
    // Zelos would paint a plain border white.
    this.borderRect_!.classList.add("blocklyDropdownRect", "field-ground");
  }

  protected override doClassValidation_(value?: unknown): string | null {
    return typeof value === "string" || typeof value === "number" ? String(value) : null;
  }

  protected resize(width: number, height: number): void {
    this.size_ = new Blockly.utils.Size(width, height);
    this.positionBorderRect_();
    this.recomputeAriaContext();
  }

  protected get text(): string {
    return this.getValue() ?? "";
  }
}
