import * as Blockly from "blockly/core";
import { wordsAs } from "../../runtime/words";
import { say } from "../../speech/reader";
import { contextOf, type ExtensionFinder } from "../base/context";
import { askForExtensions } from "../base/extension-wish";
import type { Drawer } from "../catalogue/toolbox";
import { blockItem, button, hint, title, type Item } from "./drawer-contents";
import type { SearchItem } from "./drawer-items";
import type { OwnNames } from "./own-names";
import type { BlockSearch, Match } from "./search/block-search";

/** No namespace can have this name, so no package's drawer has. */
export const SEARCH = "toolbox-search";

const SUGGESTIONS = wordsAs("search", "wait, random, repeat, message");

/** What the search shows. Its library and its words are fetched when it is first opened. */
export class SearchDrawer {
  private drawers: readonly Drawer[] = [];
  private engine?: typeof BlockSearch;
  private findExtensions?: ExtensionFinder;
  private offersExtensions: boolean = false;
  private fetching: "not yet" | "begun" | "failed" = "not yet";
  /** With the program's own blocks that it was made for. */
  private index?: { readonly search: BlockSearch; readonly own: string };

  constructor(
    private readonly workspace: Blockly.WorkspaceSvg,
    private readonly ownNames: OwnNames,
  ) {
    workspace.registerToolboxCategoryCallback(SEARCH, () => [
      title({ text: say("Search"), drawer: SEARCH }),
      ...this.contents(),
    ]);
  }

  cover(drawers: readonly Drawer[], offersExtensions: boolean): void {
    this.offersExtensions = offersExtensions;
    this.drawers = drawers;
    this.index = undefined;
  }

  private get toolbox(): Blockly.Toolbox {
    return this.workspace.getToolbox() as Blockly.Toolbox;
  }

  private get box(): SearchItem {
    return this.toolbox.getToolboxItems()[0] as SearchItem;
  }

  private contents(): Item[] {
    if (this.fetching === "failed") {
      this.fetching = "not yet";
      return [hint(say("The search didn't load."))];
    }
    if (this.fetching === "not yet") void this.fetch();
    const { query } = this.box;
    if (!query.trim()) return [hint(say("Type what a block should do."))];
    if (!this.engine) return [hint(say("Searching…"))];
    const search = this.searchWith(this.engine);
    const found = search.find(query);
    Blockly.utils.aria.announceDynamicAriaState(say("{count} found", { count: found.length }));
    const extensions = this.extensionsFor(query);
    if (found.length + extensions.length === 0)
      return [hint(say("No block fits that.")), ...this.suggestions(search)];
    return [...found.flatMap((match) => this.itemsFor(match)), ...extensions];
  }

  private extensionsFor(query: string): Item[] {
    const { workspace } = this;
    if (!this.offersExtensions || !this.findExtensions) return [];
    const found = this.findExtensions(query, contextOf(workspace).catalogue.environment);
    const buttons = found.map(({ title, wish }) =>
      button(workspace, say("Add “{title}”", { title }), () =>
        askForExtensions(workspace.getInjectionDiv(), wish),
      ),
    );
    return buttons.length > 0 ? [hint(say("An extension has blocks for that:")), ...buttons] : [];
  }

  private itemsFor(match: Match): Item[] {
    if ("maker" in match) return [this.ownNames.maker(match.maker)];
    return [...(match.note ? [hint(say(match.note))] : []), blockItem(match.block)];
  }

  /** Only words that find something, which in a lesson may be none. */
  private suggestions(search: BlockSearch): Item[] {
    const buttons = say(SUGGESTIONS)
      .split(/\s*,\s*/)
      .filter((word) => search.find(word).length > 0)
      .map((word) => button(this.workspace, word, () => this.box.searchFor(word)));
    return buttons.length > 0 ? [hint(say("Try one short word, such as:")), ...buttons] : [];
  }

  private searchWith(Engine: typeof BlockSearch): BlockSearch {
    const { blocks } = this.ownNames;
    const own = JSON.stringify(blocks);
    if (this.index?.own !== own) {
      const search = new Engine(contextOf(this.workspace).catalogue, this.drawers, blocks);
      this.index = { search, own };
    }
    return this.index.search;
  }

  private async fetch(): Promise<void> {
    this.fetching = "begun";
    try {
      const [{ BlockSearch }, findExtensions] = await Promise.all([
        import("./search/block-search"),
        contextOf(this.workspace).questions?.extensionFinder(),
      ]);
      this.engine = BlockSearch;
      this.findExtensions = findExtensions;
    } catch {
      this.fetching = "failed";
    }
    const isWaitedFor = this.workspace.rendered && this.toolbox.getSelectedItem() === this.box;
    if (isWaitedFor) this.toolbox.refreshSelection();
  }
}
