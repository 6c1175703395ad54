// The toolbox's own parts, as Blockly's classes.
import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { drawerIcon } from "./icons";
import "./drawer-items.css";

const DRAWER_SCALE = 0.8;

Blockly.FlyoutButton.TEXT_MARGIN_X = 22;
Blockly.FlyoutButton.TEXT_MARGIN_Y = 13;
Blockly.FlyoutButton.BORDER_RADIUS = 10;

/** Its blocks stay the same size however far the program is zoomed. */
export class DrawerFlyout extends Blockly.VerticalFlyout {
  override readonly MARGIN: number = 16;
  override readonly GAP_Y: number = 16;

  override getFlyoutScale(): number {
    return DRAWER_SCALE;
  }
}

class DrawerItem extends Blockly.ToolboxCategory {
  protected override createIconDom_(): Element {
    return drawerIcon(this.drawerId);
  }

  protected override addColourBorder_(colour: string): void {
    this.rowDiv_!.style.setProperty("--drawer", colour);
    this.rowDiv_!.title = this.name_;
  }

  /** The key of the callback that fills it. */
  protected get drawerId(): string {
    return this.flyoutItems_ as string;
  }
}

export class SearchItem extends DrawerItem {
  private readonly input: HTMLInputElement = document.createElement("input");

  get query(): string {
    return this.input.value;
  }

  protected override createDom_(): HTMLDivElement {
    const container = super.createDom_();
    const { input } = this;
    container.classList.add("search-drawer");
    container.removeAttribute("aria-labelledby");
    Object.assign(input, { type: "search", placeholder: this.name_, autocomplete: "off" });
    input.ariaLabel = container.ariaLabel = say("Search for blocks");
    input.addEventListener("input", () => this.showMatches());
    input.addEventListener("keydown", (event) => this.onKey(event));
    // Blockly finds the item that has the focus by this id, and a click on the row would close it.
    input.id = this.getId();
    container.removeAttribute("id");
    container.addEventListener("pointerdown", (event) => event.stopPropagation());
    container.addEventListener("click", () => input.focus());
    this.labelDom_!.replaceWith(input);
    return container;
  }

  override getClickTarget(): Element {
    return this.input;
  }

  override getFocusableElement(): HTMLElement {
    return this.input;
  }

  private showMatches(): void {
    const toolbox = this.parentToolbox_;
    if (toolbox.getSelectedItem() === this) toolbox.refreshSelection();
    else toolbox.setSelectedItem(this);
    toolbox.getFlyout()?.scrollToStart();
  }

  /** Blockly leaves the keys alone while a text box has the focus. */
  private onKey(event: KeyboardEvent): void {
    const navigator = this.parentToolbox_.getNavigator();
    const isAtEnd = this.input.selectionStart === this.query.length;
    const onwards = this.workspace_.RTL ? "ArrowLeft" : "ArrowRight";
    const entersDrawer = event.key === "Enter" || (event.key === onwards && isAtEnd);
    if (!entersDrawer && event.key !== "ArrowDown") return;
    const next = entersDrawer ? navigator.getInNode() : navigator.getNextNode();
    event.preventDefault();
    event.stopPropagation();
    if (next) Blockly.getFocusManager().focusNode(next);
  }
}

const { register, Type } = Blockly.registry;
register(Type.TOOLBOX_ITEM, Blockly.ToolboxCategory.registrationName, DrawerItem, true);
register(Type.TOOLBOX_ITEM, "search", SearchItem);
