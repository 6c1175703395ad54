import * as Blockly from "blockly/core";
import "./popup.css";

/** Empties the popup that all fields share, and returns an element in it to fill. */
export function popupContent(className: string): HTMLElement {
  Blockly.DropDownDiv.hideWithoutAnimation();
  Blockly.DropDownDiv.clearContent();
  const content = document.createElement("div");
  content.className = `field-popup ${className}`;
  return Blockly.DropDownDiv.getContentDiv().appendChild(content);
}

export function hidePopup<T>(field: Blockly.Field<T>): void {
  Blockly.DropDownDiv.hideIfOwner(field, true);
}

export function showPopup<T>(field: Blockly.Field<T>, takeFocus: boolean): void {
  const block = field.getSourceBlock() as Blockly.BlockSvg;
  const host = (block.isShadow() && block.getParent()) || block;
  Blockly.DropDownDiv.setColour(host.getColour(), host.getColourTertiary());
  Blockly.DropDownDiv.showPositionedByField(field, undefined, undefined, takeFocus);
}
