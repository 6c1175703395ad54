import * as Blockly from "blockly/core";
import type { Category } from "../../runtime/api/declaration";
import { say } from "../../speech/reader";
import type { Catalogue } from "../catalogue/catalogue";
import { reducedDrawers } from "../catalogue/reduced-toolbox";
import type { BlockJson } from "../catalogue/stored";
import { drawersOf, type Drawer } from "../catalogue/toolbox";
import { blockItem, button, heading, title, type Item } from "./drawer-contents";
import "./drawer-items";
import type { RowDetails } from "./drawer-items";
import { extensionsRow, openDrawer } from "./extensions-row";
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

/** The parts of a drawer differ by their first letters, which is all that a narrow pane shows. */
function iconOf({ icon, parent, name }: Category): string | undefined {
  return parent === undefined ? icon : [...say(name)].at(0)?.toUpperCase();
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
    const wholes = drawers.filter(({ category }) => category.parent === undefined);
    const advanced = drawers.filter(
      ({ category }) => category.advanced && wholes.length > FEW_DRAWERS,
    );
    const rowOf = (drawer: Drawer): Blockly.utils.toolbox.ToolboxItemInfo & RowDetails => {
      const { id, name, colour, parent } = drawer.category;
      const parts = drawers.filter(({ category }) => category.parent === id);
      this.workspace.registerToolboxCategoryCallback(id, () => [
        ...this.contentsOf(drawer),
        ...this.waysTo(parts),
      ]);
      const part = parent !== undefined && { partOf: parent, hidden: "true" };
      const icon = iconOf(drawer.category);
      return { kind: "category", name: say(name), colour, custom: id, icon, ...part };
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
      title({ text: say(name), drawer: id, colour, icon: iconOf(drawer.category) }),
      ...first,
      ...(isFolded
        ? [{ kind: "sep", gap: 28 }, button(this.workspace, say("More blocks…"), unfold)]
        : headed(drawer.more, drawer)),
    ];
  }

  /** A drawer may have few blocks beside those in its parts, or none. */
  private waysTo(parts: readonly Drawer[]): Item[] {
    const buttons = parts.map(({ category: { id, name } }) =>
      button(this.workspace, say(name), () => openDrawer(this.workspace, [id])),
    );
    return buttons.length > 0 ? [...heading(say("Also in this drawer")), ...buttons] : [];
  }

  /** Keeps the place in the drawer, and moves on to what has just been unfolded. */
  private showUnfolded(): void {
    const flyout = this.toolbox.getFlyout()!;
    const index = flyout.getContents().findLastIndex((item) => {
      const element = item.getElement();
      return (
        element instanceof Blockly.FlyoutButton && element.getButtonText() === say("More blocks…")
      );
    });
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
