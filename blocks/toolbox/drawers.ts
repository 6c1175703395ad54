import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import type { Catalogue } from "../catalogue/catalogue";
import { reducedDrawers } from "../catalogue/reduced-toolbox";
import type { BlockJson } from "../catalogue/stored";
import { drawersOf, ownBlocks, type Drawer } from "../catalogue/toolbox";
import { askWhichToDelete, deletableVariables } from "../names/deleting";
import { makeEnum, makeFunction, makeVariable, outlineOf } from "../names/naming";
import { contextOf } from "../base/context";
import type { SearchItem } from "./drawer-items";
import { search } from "./search";
import "./drawers.css";

type Item = Blockly.utils.toolbox.FlyoutItemInfo;

const SEARCH = "search";
const WITH_OWN_BLOCKS = ["variables", "functions"];

function label(text: string, className: string): Item {
  return { kind: "label", text, "web-class": className } as Item;
}

/** Blockly writes into what it is given. */
function blockItems(blocks: readonly BlockJson[]): Item[] {
  return blocks.map((block) => ({ kind: "block", ...structuredClone(block) }));
}

/** Fills the toolbox. Each drawer is put together when it is opened. */
export class Drawers {
  private drawers: readonly Drawer[] = [];
  private readonly unfolded: Set<string> = new Set();

  constructor(private readonly workspace: Blockly.WorkspaceSvg) {
    workspace.registerToolboxCategoryCallback(SEARCH, () => this.matches());
  }

  private get toolbox(): Blockly.Toolbox {
    return this.workspace.getToolbox() as Blockly.Toolbox;
  }

  stock(catalogue: Catalogue, offered?: readonly string[]): void {
    this.drawers = offered ? reducedDrawers(catalogue, offered) : drawersOf(catalogue);
    const contents = this.drawers.map((drawer) => {
      const { id, name, colour } = drawer.category;
      this.workspace.registerToolboxCategoryCallback(id, () => this.contentsOf(drawer));
      return { kind: "category", name: say(name), colour, custom: id };
    });
    const searchItem = { kind: SEARCH, name: say("Search"), custom: SEARCH };
    this.workspace.updateToolbox({ kind: "categoryToolbox", contents: [searchItem, ...contents] });
  }

  private contentsOf(drawer: Drawer): Item[] {
    const { id, name } = drawer.category;
    const isUnfolded = this.unfolded.has(id) || drawer.blocks.length + this.makers(id).length === 0;
    const unfold = this.button(`${say("More")} …`, "more-button", () => {
      this.unfolded.add(id);
      this.showUnfolded();
    });
    const more = [label(say("More"), "drawer-hint"), ...blockItems(drawer.more)];
    return [
      label(say(name), "drawer-heading"),
      ...this.makers(id),
      ...blockItems([...this.own(drawer), ...drawer.blocks]),
      ...(drawer.more.length === 0 ? [] : isUnfolded ? more : [unfold]),
    ];
  }

  private own({ category }: Drawer): BlockJson[] {
    if (!WITH_OWN_BLOCKS.includes(category.id)) return [];
    const { catalogue } = contextOf(this.workspace);
    return ownBlocks(category, catalogue, outlineOf(this.workspace));
  }

  private makers(id: string): Item[] {
    const maker = (text: string, make: () => Promise<void>): Item =>
      this.button(text, "make-button", () => void make());
    if (id === "functions") {
      return [maker(say("Make a function…"), () => makeFunction(this.workspace))];
    }
    if (id !== "variables") return [];
    const remover = this.button(
      say("Delete a variable…"),
      "more-button",
      () => void this.comeBackAfter(askWhichToDelete),
    );
    return [
      maker(say("Make a variable…"), () => this.comeBackAfter(makeVariable)),
      maker(say("Make a set of choices…"), () => makeEnum(this.workspace)),
      ...(deletableVariables(this.workspace).length > 0 ? [remover] : []),
    ];
  }

  /** A dialog closes the drawer, in which the user wants to see what came of it. */
  private async comeBackAfter(
    ask: (workspace: Blockly.WorkspaceSvg) => Promise<void>,
  ): Promise<void> {
    const drawer = this.toolbox.getSelectedItem();
    await ask(this.workspace);
    if (!drawer) return;
    Blockly.getFocusManager().focusNode(drawer);
    this.toolbox.refreshSelection();
  }

  private button(text: string, className: string, press: () => void): Item {
    this.workspace.registerButtonCallback(text, press);
    return { kind: "button", text, callbackkey: text, "web-class": className } as Item;
  }

  /** Keeps the place in the drawer, and moves on to what has just been unfolded. */
  private showUnfolded(): void {
    const flyout = this.toolbox.getFlyout()!;
    const index = flyout.getContents().findLastIndex((item) => item.getType() === "button");
    this.toolbox.refreshSelection();
    const added = flyout.getContents().slice(index);
    const first = added.find((item) => item.getType() === "block")?.getElement();
    if (!first) return;
    Blockly.getFocusManager().focusNode(first);
    const { top } = first.getBoundingRectangle();
    const contents = flyout.getWorkspace();
    const { viewHeight } = contents.getMetrics();
    contents.scrollbar?.setY(Math.max(0, top * contents.scale - viewHeight / 3));
  }

  private matches(): Item[] {
    const { query } = this.toolbox.getToolboxItems()[0] as SearchItem;
    const hint = (text: string): Item[] => [label(text, "drawer-hint")];
    if (!query.trim()) return hint(say("Type what a block should do."));
    const all = this.drawers.flatMap((each) => [...this.own(each), ...each.blocks, ...each.more]);
    const found = search(query, all, contextOf(this.workspace).catalogue);
    const count = found.length;
    Blockly.utils.aria.announceDynamicAriaState(say("{count} found", { count }));
    return count > 0 ? blockItems(found) : hint(say("No block says that."));
  }
}
