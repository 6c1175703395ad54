import * as Blockly from "blockly/core";
import { MenuField, type Menu } from "./menu-field";
import "./grid-field.css";

/** So few choices are quicker to read as a list. */
const MOST_IN_A_LIST = 6;

/** A dropdown whose menu has columns. */
export class GridField extends MenuField {
  constructor(
    value: string,
    menu: Menu,
    private readonly columns: number,
  ) {
    super(value, menu);
  }

  protected override showEditor_(event?: MouseEvent): void {
    super.showEditor_(event);
    const menu = this.menu_?.getElement();
    if (!menu || this.getOptions().length <= MOST_IN_A_LIST) return;
    menu.classList.add("grid-menu");
    menu.style.display = "grid";
    menu.style.gridTemplateColumns = `repeat(${this.columns}, auto)`;
    // Blockly has fixed it at the height of the list.
    Blockly.DropDownDiv.getContentDiv().style.height = "";
    Blockly.DropDownDiv.repositionForWindowResize();
    menu.addEventListener("keydown", (event) => this.followArrowKey(event), { capture: true });
  }

  private followArrowKey(event: KeyboardEvent): void {
    const [{ columns }, right] = [this, this.getSourceBlock()!.RTL ? -1 : 1];
    const steps = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -columns, ArrowDown: columns }[
      event.key
    ];
    if (!steps) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    for (let i = 0; i < Math.abs(steps); i++) {
      if (steps > 0) this.menu_!.highlightNext();
      else this.menu_!.highlightPrevious();
    }
  }
}
