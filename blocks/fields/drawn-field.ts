import * as Blockly from "blockly/core";
import { changeType } from "./place";
import "./drawn-field.css";

/** A field that draws its own picture of a piece of text. */
export abstract class DrawnField extends Blockly.Field<string> {
  override SERIALIZABLE: boolean = true;
  private typeFor?: (value: string) => string;

  /** From now on each value is a type of block, which takes the place of this field's block. */
  standForTypes(typeFor: (value: string) => string): this {
    this.typeFor = typeFor;
    return this;
  }

  override isSerializable(): boolean {
    return !this.typeFor && super.isSerializable();
  }

  override loadState(state: unknown): void {
    if (this.isSerializable()) super.loadState(state);
  }

  protected choose(value: string): void {
    if (!this.typeFor) return this.setValue(value);
    if (value !== this.text)
      changeType(this.getSourceBlock() as Blockly.BlockSvg, this.typeFor(value));
  }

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
