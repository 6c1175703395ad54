import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import type { Catalogue } from "../catalogue/catalogue";
import { reducedDrawers } from "../catalogue/reduced-toolbox";
import type { BlockJson } from "../catalogue/stored";
import { drawersOf, type Drawer } from "../catalogue/toolbox";
import { blockItem, button, heading, title, type Item } from "./drawer-contents";
import "./drawer-items";
import { extensionsRow } from "./extensions-row";
import { OwnNames } from "./own-names";
import { SEARCH, SearchDrawer } from "./search-drawer";

/** So many drawers need no "More". */
const FEW_DRAWERS = 10;

function headed(blocks: readonly BlockJson[], { headings }: Drawer): Item[] {
  return blocks.flatMap((block, i) => {
    const name = headings.get(block);
    const isFirst = name && name !== headings.get(blocks[i - 1]);
    return [...(isFirst ? heading(say(name)) : []), blockItem(block)];
  });
}

/** Fills the toolbox. Each drawer is put together when it is opened. */
export class Drawers {
  private readonly unfolded: Set<string> = new Set();
  private readonly ownNames: OwnNames;
  private readonly search: SearchDrawer;

  constructor(private readonly workspace: Blockly.WorkspaceSvg) {
    this.ownNames = new OwnNames(workspace);
    this.search = new SearchDrawer(workspace, this.ownNames);
  }

  private get toolbox(): Blockly.Toolbox {
    return this.workspace.getToolbox() as Blockly.Toolbox;
  }

  stock(catalogue: Catalogue, offered?: readonly string[]): void {
    const drawers = offered ? reducedDrawers(catalogue, offered) : drawersOf(catalogue);
    this.search.cover(drawers, !offered);
    const advanced = drawers.filter(
      ({ category }) => category.advanced && drawers.length > FEW_DRAWERS,
    );
    const rowOf = (drawer: Drawer): Blockly.utils.toolbox.ToolboxItemInfo => {
      const { id, name, colour } = drawer.category;
      this.workspace.registerToolboxCategoryCallback(id, () => this.contentsOf(drawer));
      return { kind: "category", name: say(name), colour, custom: id };
    };
    const more = { kind: "category", name: say("More"), contents: advanced.map(rowOf) };
    this.workspace.updateToolbox({
      kind: "categoryToolbox",
      contents: [
        { kind: "search", name: say("Search"), custom: SEARCH },
        ...drawers.filter((drawer) => !advanced.includes(drawer)).map(rowOf),
        ...(offered ? [] : [extensionsRow()]),
        ...(advanced.length > 0 ? [more] : []),
      ],
    });
  }

  private contentsOf(drawer: Drawer): Item[] {
    const { id, name, colour } = drawer.category;
    const first = [...this.ownNames.contentsOf(id), ...headed(drawer.blocks, drawer)];
    const isFolded = first.length > 0 && drawer.more.length > 0 && !this.unfolded.has(id);
    const unfold = (): void => {
      this.unfolded.add(id);
      this.showUnfolded();
    };
    return [
      title({ text: say(name), drawer: id, colour }),
      ...first,
      ...(isFolded
        ? [{ kind: "sep", gap: 28 }, button(this.workspace, say("More blocks…"), unfold)]
        : headed(drawer.more, drawer)),
    ];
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
}
