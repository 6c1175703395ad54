import { catalogueFor } from "../../blocks/catalogue/catalogue";
import type { WorkspaceJson } from "../../blocks/catalogue/stored";
import { BlockEditor, type BlockListener } from "../../blocks/workspace/block-editor";
import { keepsPlaces, unplacedIn } from "../../blocks/workspace/stacks";
import { generateSource } from "../../codegen/generate/generate";
import type { Environment } from "../../runtime/environment/environment";
import { currentLanguage } from "../../speech/reader";
import type { Draft, Fit } from "./draft";
import { questions } from "./questions";

/** After a change to the text, and between two stacks, the user's keys get their turn. */
const AHEAD_DELAY_MS = { first: 200, next: 10 } as const;

function areSameBlocks(a: WorkspaceJson, b: WorkspaceJson): boolean {
  if (a.madeVariables !== b.madeVariables) return false;
  const [these, those] = [a, b].map((json) => json.blocks?.blocks ?? []);
  return these.length === those.length && these.every((stack, i) => stack === those[i]);
}

export interface BlocksListener extends Omit<BlockListener, "changed" | "cleanedUp"> {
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
  private environment?: Environment;
  private shown?: WorkspaceJson;
  /** What the blocks generated when last seen. An edit is real if it changes this. */
  private meaning: string = "";
  private hasUserActed: boolean = false;
  private readonly disposal: AbortController = new AbortController();
  private ahead?: { readonly blocks: WorkspaceJson; timer?: ReturnType<typeof setTimeout> };

  constructor(
    private readonly host: HTMLElement,
    private readonly listener: BlocksListener,
  ) {
    const changed = (group: string): void => this.takeEdit(group);
    const cleanedUp = (scale: number): void => this.takeEdit("", this.noteFit(scale));
    this.editor = new BlockEditor(host, questions, { ...listener, changed, cleanedUp });
    const options = { capture: true, passive: true, signal: this.disposal.signal };
    for (const type of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(type, () => (this.hasUserActed = true), options);
    }
  }

  /** Returns whether any block was built or laid out anew. */
  show(draft: Draft): boolean {
    this.stopBuildingAhead();
    const isOther = !this.isOpen(draft);
    if (isOther) this.open(draft);
    const isStale = draft.rendition.blocks !== this.shown;
    if (isStale) this.load(draft, isOther);
    const hasFlowed = this.followPane(draft);
    if (!hasFlowed) this.zoomWithPane(draft);
    this.editor.locked = this.isBroken || !draft.isInStep;
    return isStale || hasFlowed;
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

  showStart(): void {
    const scale = this.draft?.rendition.arranged?.scale ?? this.editor.fittingScale;
    this.editor.showStart(scale);
    this.noteFit(scale);
  }

  dispose(): void {
    this.leaveDraft();
    this.stopBuildingAhead();
    this.disposal.abort();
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
    const isSame = draft === this.draft && draft.environment === this.environment;
    return isSame && this.language === currentLanguage();
  }

  private leaveDraft(): void {
    this.flush();
    if (this.draft?.viewport) this.draft.viewport = this.editor.viewport;
  }

  private open(draft: Draft): void {
    this.leaveDraft();
    this.draft = draft;
    this.language = currentLanguage();
    this.environment = draft.environment;
    this.shown = undefined;
    this.editor.open(catalogueFor(draft.environment));
  }

  private load(draft: Draft, isOther: boolean): void {
    const { editor } = this;
    const { blocks, isRebuilt } = draft.rendition;
    let { arranged } = draft.rendition;
    editor.load(blocks);
    const unplaced = unplacedIn(blocks);
    const hasGrown = !!isRebuilt && editor.stacks.separateHats();
    const isUntidy = unplaced === "all" || (arranged && (unplaced === "some" || hasGrown));
    if (isOther && draft.viewport) editor.viewport = draft.viewport;
    if (isUntidy) arranged = this.arrange(draft);
    else if (!draft.viewport && blocks.blocks) this.showStart();
    if (blocks.blocks) draft.viewport = editor.viewport;
    const saved = editor.stacks.save();
    this.meaning = generateSource(saved, draft.environment).source;
    const isWhole = this.meaning === generateSource(blocks, draft.environment).source;
    this.isBroken =
      !isWhole || editor.stacks.unbuilt.some(({ id }) => id! in draft.rendition.spans);
    if (!this.isBroken && draft.rendition.source !== undefined) draft.settle(saved, arranged);
    this.shown = draft.rendition.blocks;
    if (this.isBroken && !isRebuilt && draft.isInStep) draft.rebuild();
  }

  /** The user stays at the stack that she was reading, and keeps a zoom that she has chosen. */
  private arrange({ fitted, viewport }: Draft): Fit {
    const { editor } = this;
    const reading = viewport && editor.stackBeingRead;
    const zoom = editor.viewport.scale;
    const isChosen = viewport && fitted && zoom !== fitted.scale;
    const scale = editor.arrange();
    editor.showStart(isChosen ? zoom : scale);
    if (reading) editor.showStack(reading);
    return this.noteFit(scale);
  }

  private noteFit(scale: number): Fit {
    const fit = { paneWidth: this.host.clientWidth, paneHeight: this.host.clientHeight, scale };
    if (this.draft) this.draft.fitted = fit;
    return fit;
  }

  /** Stacks that stay in their places shrink and grow with the pane, until the user zooms. */
  private zoomWithPane({ fitted }: Draft): void {
    const { editor } = this;
    const { x, y, scale: old } = editor.viewport;
    if (fitted?.scale !== old || fitted.paneWidth === this.host.clientWidth) return;
    editor.resize();
    const { scale } = this.noteFit(editor.fittingScale);
    editor.viewport = { x: (x * scale) / old, y: (y * scale) / old, scale };
  }

  /**
   * Stacks that the user has left where they were laid out flow into a pane of another width. Its
   * height counts only while the page is settling: a tool that she opens must not move them.
   */
  private followPane(draft: Draft): boolean {
    const { arranged, blocks } = draft.rendition;
    if (!arranged || this.isBroken || !draft.isInStep || blocks !== this.shown) return false;
    const { clientWidth, clientHeight } = this.host;
    const fitsHeight = this.hasUserActed || arranged.paneHeight === clientHeight;
    if (arranged.paneWidth === clientWidth && fitsHeight) return false;
    if (this.editor.workspace.isDragging()) return false;
    this.flush();
    if (!draft.rendition.arranged) return false;
    this.editor.resize();
    const anew = this.arrange(draft);
    draft.settle((this.shown = this.editor.stacks.save()), anew);
    return true;
  }

  private takeEdit(group: string, arranged?: Fit): void {
    try {
      this.readEdit(group, arranged);
    } catch (error) {
      this.shown = undefined;
      this.editor.load({});
      this.listener.failed(error);
    }
  }

  private readEdit(group: string, cleanedUp?: Fit): void {
    const { draft, shown, editor } = this;
    if (!draft?.isInStep || this.isBroken || shown !== draft.rendition.blocks) return;
    if (draft.environment !== this.environment) return;
    let saved = editor.stacks.save();
    const arranged =
      cleanedUp ?? (keepsPlaces(saved, shown) ? draft.rendition.arranged : undefined);
    if (areSameBlocks(saved, shown)) return cleanedUp && draft.settle(shown, cleanedUp);
    const generated = generateSource(saved, draft.environment);
    const isReal = generated.source !== this.meaning;
    if (isReal && editor.stacks.separateHats()) saved = editor.stacks.save();
    this.meaning = generated.source;
    this.shown = saved;
    if (isReal) draft.editBlocks(saved, generated, group);
    else draft.moveBlocks(saved, generated, group);
    draft.settle(saved, arranged);
  }
}
