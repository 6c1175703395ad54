import type * as Blockly from "blockly/core";
import { MenuField, type Menu } from "./menu-field";
import { changeType } from "./place";

/** A dropdown of declarations. The block of the one that is picked takes the place of its own. */
export class PeerField extends MenuField {
  constructor(
    value: string,
    menu: Menu,
    private readonly typeFor: (value: string) => string,
  ) {
    super(value, menu);
  }

  override isSerializable(): boolean {
    return false;
  }

  /** Its block's type says all. */
  override loadState(): void {}

  protected override onItemSelected_(_menu: Blockly.Menu, item: Blockly.MenuItem): void {
    const value = item.getValue()!;
    if (value !== this.getValue())
      changeType(this.getSourceBlock() as Blockly.BlockSvg, this.typeFor(value));
  }
}
