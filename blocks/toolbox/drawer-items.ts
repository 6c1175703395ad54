// The toolbox's rows, as Blockly's classes.
import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { drawerIcon, letterIcon } from "./icons";
import "./drawer-items.css";

const MORE_KEY = "glowbench-more-drawers";

/** What a row's description has beside Blockly's keys. */
export interface RowDetails {
  readonly icon?: string;
  /** The id of the drawer that it is a part of. It shows while that one or another part is open. */
  readonly partOf?: string;
}

class DrawerItem extends Blockly.ToolboxCategory {
  private get details(): RowDetails {
    return this.toolboxItemDef_ as RowDetails;
  }

  override setSelected(isSelected: boolean): void {
    super.setSelected(isSelected);
    if (!isSelected) return;
    const open = this.details.partOf ?? this.drawerId;
    const toolbox = this.parentToolbox_ as Blockly.Toolbox;
    const changing = toolbox
      .getToolboxItems()
      .filter((row) => row instanceof DrawerItem)
      .filter(({ details: { partOf }, isHidden_ }) => partOf && isHidden_ === (partOf === open));
    for (const row of changing) row.setVisible_(row.isHidden_);
    if (changing.length > 0) toolbox.handleToolboxItemResize();
  }

  protected override createDom_(): HTMLDivElement {
    const container = super.createDom_();
    if (this.details.partOf === undefined) return container;
    container.classList.add("drawer-part");
    container.ariaLevel = String(Number(container.ariaLevel) + 1);
    return container;
  }

  protected override createIconDom_(): Element {
    const { icon, partOf } = this.details;
    return partOf === undefined ? drawerIcon(this.drawerId, icon) : letterIcon(icon ?? "");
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

function wasMoreOpen(): boolean {
  try {
    return localStorage.getItem(MORE_KEY) === "open";
  } catch {
    return false;
  }
}

/** Holds the advanced drawers, and stays as the user left it. */
class MoreItem extends Blockly.CollapsibleToolboxCategory {
  /** Its row and its drawers, side by side. Inside the row, they would count as part of its name. */
  private readonly whole: HTMLDivElement = document.createElement("div");

  override init(): void {
    super.init();
    this.setExpanded(wasMoreOpen());
  }

  override createDom_(): HTMLDivElement {
    const container = super.createDom_();
    container.classList.add("more-drawers");
    this.iconDom_!.replaceWith(drawerIcon("more"));
    this.rowDiv_!.title = this.name_;
    const drawers = this.subcategoriesDiv_!;
    drawers.id = `${this.getId()}.drawers`;
    container.setAttribute("aria-owns", drawers.id);
    this.whole.append(container, drawers);
    return container;
  }

  override getDiv(): HTMLDivElement {
    return this.whole;
  }

  override getFocusableElement(): HTMLElement {
    return this.htmlDiv_!;
  }

  override dispose(): void {
    this.whole.remove();
  }

  override toggleExpanded(): void {
    super.toggleExpanded();
    // What it has opened would mostly lie below the pane's edge.
    if (this.isExpanded()) this.whole.scrollIntoView({ block: "nearest" });
    try {
      localStorage.setItem(MORE_KEY, this.isExpanded() ? "open" : "closed");
    } catch {
      // Where storage is forbidden, it opens all the same.
    }
  }

  performAction(): void {
    this.toggleExpanded();
  }
}

export class SearchItem extends DrawerItem {
  private readonly input: HTMLInputElement = document.createElement("input");

  get query(): string {
    return this.input.value;
  }

  searchFor(query: string): void {
    this.input.value = query;
    this.showMatches();
    Blockly.getFocusManager().focusNode(this);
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
    container.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      // Blockly would open it as the focus arrives, and jam if that came from another drawer's block.
      if (this.parentToolbox_.getSelectedItem() !== this) this.showMatches();
    });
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

  private get bestMatch(): Blockly.IFocusableNode | undefined {
    const contents = this.parentToolbox_.getFlyout()!.getContents();
    return contents.find((item) => ["block", "button"].includes(item.getType()))?.getElement();
  }

  /** Blockly leaves the keys alone while a text box has the focus. */
  private onKey(event: KeyboardEvent): void {
    const navigator = this.parentToolbox_.getNavigator();
    const isAtEnd = this.input.selectionStart === this.query.length;
    const onwards = this.workspace_.RTL ? "ArrowLeft" : "ArrowRight";
    const entersDrawer = event.key === "Enter" || (event.key === onwards && isAtEnd);
    if (!entersDrawer && event.key !== "ArrowDown") return;
    const next = entersDrawer ? this.bestMatch : navigator.getNextNode();
    event.preventDefault();
    event.stopPropagation();
    if (next) Blockly.getFocusManager().focusNode(next);
  }
}

const { register, Type } = Blockly.registry;
register(Type.TOOLBOX_ITEM, Blockly.ToolboxCategory.registrationName, DrawerItem, true);
register(Type.TOOLBOX_ITEM, "search", SearchItem);
register(Type.TOOLBOX_ITEM, Blockly.CollapsibleToolboxCategory.registrationName, MoreItem, true);
