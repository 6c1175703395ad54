import { catalogueFor } from "../../blocks/catalogue/catalogue";
import type { WorkspaceJson } from "../../blocks/catalogue/stored";
import { BlockEditor, type BlockListener } from "../../blocks/workspace/block-editor";
import { generateSource } from "../../codegen/generate/generate";
import { currentLanguage } from "../../speech/reader";
import type { Draft } from "./draft";
import { questions } from "./questions";

/** After a change to the text, and between two stacks, the user's keys get their turn. */
const AHEAD_DELAY_MS = { first: 200, next: 10 } as const;

function areSameBlocks(a: WorkspaceJson, b: WorkspaceJson): boolean {
  if (a.madeVariables !== b.madeVariables) return false;
  const [these, those] = [a, b].map((json) => json.blocks?.blocks ?? []);
  return these.length === those.length && these.every((stack, i) => stack === those[i]);
}

export interface BlocksListener extends Omit<BlockListener, "changed"> {
  /** An edit could not be read. The next `show` puts back the blocks that are saved. */
  failed(error: unknown): void;
}

/** Keeps a Blockly workspace and a draft in step, in both directions. */
export class BlocksView {
  readonly editor: BlockEditor;
  /** Set if the workspace does not hold all that the blocks say. It is locked then. */
  isBroken: boolean = false;
  private draft?: Draft;
  private language?: string;
  private shown?: WorkspaceJson;
  /** What the blocks generated when last seen. An edit is real if it changes this. */
  private meaning: string = "";
  private ahead?: { readonly blocks: WorkspaceJson; timer?: ReturnType<typeof setTimeout> };

  constructor(
    host: HTMLElement,
    private readonly listener: BlocksListener,
  ) {
    const changed = (group: string): void => this.takeEdit(group);
    this.editor = new BlockEditor(host, questions, { ...listener, changed });
  }

  /** Returns whether any block was built anew. */
  show(draft: Draft): boolean {
    this.stopBuildingAhead();
    const isOther = !this.isOpen(draft);
    if (isOther) this.open(draft);
    const isStale = draft.rendition.blocks !== this.shown;
    if (isStale) this.load(draft, isOther);
    this.editor.locked = this.isBroken || !draft.isInStep;
    return isStale;
  }

  /** While only the text is on show, builds its blocks bit by bit, so that `show` is quick. */
  buildAhead(draft: Draft): void {
    const { blocks } = draft.rendition;
    if (draft.isInStep && blocks === this.ahead?.blocks) return;
    this.stopBuildingAhead();
    if (!draft.isInStep || !this.isOpen(draft) || blocks === this.shown) return;
    const steps = this.editor.stacks.buildAhead(blocks);
    const step = (): void => {
      this.shown = undefined;
      if (!steps.next().done) this.ahead!.timer = setTimeout(step, AHEAD_DELAY_MS.next);
    };
    this.ahead = { blocks, timer: setTimeout(step, AHEAD_DELAY_MS.first) };
  }

  dispose(): void {
    this.leaveDraft();
    this.stopBuildingAhead();
    this.editor.dispose();
  }

  /** Takes in an edit that Blockly has not reported yet. */
  flush(): void {
    this.editor.interrupt();
    this.takeEdit("");
  }

  private stopBuildingAhead(): void {
    clearTimeout(this.ahead?.timer);
    this.ahead = undefined;
  }

  private isOpen(draft: Draft): boolean {
    return draft === this.draft && this.language === currentLanguage();
  }

  private leaveDraft(): void {
    this.flush();
    if (this.draft?.viewport) this.draft.viewport = this.editor.viewport;
  }

  private open(draft: Draft): void {
    this.leaveDraft();
    this.draft = draft;
    this.language = currentLanguage();
    this.shown = undefined;
    this.editor.open(catalogueFor(draft.environment));
  }

  private load(draft: Draft, isOther: boolean): void {
    const { editor } = this;
    const { blocks, isRebuilt, source } = draft.rendition;
    editor.load(blocks);
    if (isRebuilt) editor.stacks.separateHats();
    const saved = editor.stacks.save();
    this.meaning = generateSource(saved, draft.environment).source;
    const isWhole = this.meaning === generateSource(blocks, draft.environment).source;
    this.isBroken =
      !isWhole || editor.stacks.unbuilt.some(({ id }) => id! in draft.rendition.spans);
    if (!this.isBroken && source !== undefined) draft.settle(saved);
    this.shown = draft.rendition.blocks;
    if (this.isBroken && !isRebuilt && draft.isInStep) draft.rebuild();
    this.restoreViewport(draft, isOther);
  }

  private restoreViewport(draft: Draft, isOther: boolean): void {
    if (draft.viewport) {
      if (isOther) this.editor.viewport = draft.viewport;
    } else if (this.shown?.blocks) {
      this.editor.showStart();
      draft.viewport = this.editor.viewport;
    }
  }

  private takeEdit(group: string): void {
    try {
      this.readEdit(group);
    } catch (error) {
      this.shown = undefined;
      this.editor.load({});
      this.listener.failed(error);
    }
  }

  private readEdit(group: string): void {
    const { draft, shown, editor } = this;
    if (!draft?.isInStep || this.isBroken || shown !== draft.rendition.blocks) return;
    let saved = editor.stacks.save();
    if (areSameBlocks(saved, shown)) return;
    const generated = generateSource(saved, draft.environment);
    const isReal = generated.source !== this.meaning;
    if (isReal && editor.stacks.separateHats()) saved = editor.stacks.save();
    this.meaning = generated.source;
    this.shown = saved;
    if (isReal) draft.editBlocks(saved, generated, group);
    else draft.moveBlocks(saved, generated, group);
  }
}
