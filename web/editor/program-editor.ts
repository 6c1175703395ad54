import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { askForExtensions, type ExtensionWish } from "../../blocks/base/extension-wish";
import { followLanguage } from "../../blocks/language";
import { hasErrors, type Problem, type Span } from "../../runtime/problem";
import { keyOfWords } from "../../runtime/words";
import { isRightToLeft, say } from "../../speech/reader";
import type { Program } from "../../src/project/project";
import type { EditorView } from "../workbench/workbench";
import { compiler } from "../compiler/compiler";
import type { ExtensionsAtHand } from "../compiler/extensions";
import type { DebugMarks } from "../workbench/debugging";
import { EditorMarks } from "./debugger-marks";
import { localized } from "../language";
import { iconButton, textButton } from "../widgets/buttons";
import { LightElement } from "../widgets/light-element";
import { BlocksView } from "./blocks-view";
import { Draft, type DraftHost } from "./draft";
import {
  brokenNotice,
  downloadNotice,
  extensionsNotice,
  lockedNotice,
  problemBar,
  waiting,
} from "./notices";
import { outlineButton } from "./outline-menu";
import { Pointers } from "./pointers";
import "./program-editor.css";
import "./sketch-view";
import { loadMonaco } from "./text/load-monaco";
import { TextView, type Stepping } from "./text/text-view";

export interface ProgramChange {
  readonly program: Program;
  /** Changes in a row with the same one are one step to undo. */
  readonly group?: string;
}

/**
 * Edits a program as blocks, as text, or as both side by side.
 *
 * @fires program-change - With a `ProgramChange`, on each edit and never on merely looking.
 * @fires undo-request
 * @fires redo-request
 * @fires edit-failure - With what was thrown, when a change of blocks had to be taken back.
 * @fires extensions-request - An `ExtensionsRequest`.
 * @fires place-request - With a `Place` in another file, which the user wants to see.
 * @fires block-request - With an offset in the text, whose function is to become a block.
 * @fires view-request - With the `EditorView` that would show what the user asked to see.
 */
@customElement("program-editor")
@localized
export class ProgramEditor extends LightElement {
  @property({ attribute: false }) program?: Program;
  @property({ attribute: false }) extensions: ExtensionsAtHand;
  /** Stands for the program for as long as it exists, whatever it is called. */
  @property({ attribute: false }) identity?: object;
  @property({ attribute: false }) problems: readonly Problem[] = [];
  @property({ reflect: true }) view: EditorView = "blocks";
  /** The types of block that the toolbox offers, if not all. */
  @property({ attribute: false }) offered?: readonly string[];
  /** To mark and scroll to. */
  @property({ attribute: false }) highlight: readonly Span[] = [];
  /** Whether another file, in which a problem lies, can be shown. */
  @property({ attribute: false }) canOpen?: (file: string) => boolean;

  /** While the debugger is on. */
  @property({ attribute: false }) debug?: DebugMarks;

  @state() private text?: TextView;
  @state() private download: "idle" | "running" | "failed" = "idle";
  @state() private isBroken: boolean = false;
  @query(".blocks-host") private blocksHost!: HTMLElement;
  @query(".text-host") private textHost!: HTMLElement;

  private blocks?: BlocksView;
  private draft?: Draft;
  private readonly drafts: WeakMap<object, Draft> = new WeakMap();
  private readonly pointers: Pointers = new Pointers();
  private readonly debugMarks: EditorMarks = new EditorMarks();
  private readonly resizes: ResizeObserver = new ResizeObserver(() => this.onResize());
  /** Where the cursor is to go once the text is showing. */
  private wantedOffset?: number;
  /** Extensions that have been added, until their blocks are ready. */
  private newcomers?: ExtensionWish;

  private readonly host: DraftHost = {
    read: compiler.read,
    edited: (program, group) => {
      this.fire("program-change", { program, group } satisfies ProgramChange);
      this.requestUpdate();
    },
    updated: () => this.requestUpdate(),
  };

  private readonly stepping: Stepping = {
    undo: () => this.fire("undo-request"),
    redo: () => this.fire("redo-request"),
  };

  /** Ends what the user is in the middle of, and reports it. */
  flush(): void {
    this.blocks?.flush();
  }

  /** Opens the drawer of extensions that have just been added, or goes on with what needed them. */
  welcome(wish: ExtensionWish): void {
    this.newcomers = wish;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.blocks?.dispose();
    this.text?.dispose();
    this.blocks = this.text = undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { program, identity, extensions } = this;
    const isNew = changed.has("program") || changed.has("identity") || changed.has("extensions");
    if (!program || !identity || !isNew) return;
    const draft = this.drafts.get(identity) ?? new Draft(program, this.host, extensions);
    draft.receive(program, extensions);
    this.drafts.set(identity, (this.draft = draft));
  }

  protected override render(): TemplateResult {
    const zoom = (steps: number) => (): void => this.blocks?.editor.zoom(steps);
    const showStart = (): void => this.blocks?.showStart();
    const bar = this.draft?.fault && this.view !== "text" ? undefined : this.allProblems;
    const outline = this.draft && outlineButton(this.draft, (id) => this.goToStack(id));
    const extend = this.offered
      ? nothing
      : textButton("add", say("Extensions"), () => askForExtensions(this));
    return html`<section class="blocks-pane" aria-label=${say("Blocks")}>
        <div class="blocks-host"></div>
        <div class="zoom-buttons">
          ${this.view === "text" ? nothing : outline}
          ${iconButton("add", say("Zoom in"), zoom(1), "zoom-step")}
          ${iconButton("subtract", say("Zoom out"), zoom(-1), "zoom-step")}
          ${iconButton("target", say("Back to the start of the program"), showStart, "")}
        </div>
        ${this.blocksNotice()}
      </section>
      <section class="text-pane" aria-label="TypeScript">
        <div class="text-host" dir="ltr"></div>
        ${this.view === "text" ? html`<div class="over-text">${extend}${outline}</div>` : nothing}
        ${this.textNotice()}
      </section>
      ${this.view === "cpp" ? html`<sketch-view .program=${this.program} .extensions=${this.extensions}></sketch-view>` : nothing}
      ${bar && problemBar(bar, (problem) => this.showProblem(problem), this.canOpen)}`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { draft } = this;
    if (!draft || !this.isConnected) return;
    followLanguage();
    // A workspace has its direction for life.
    if (this.blocks && this.blocks.editor.workspace.RTL !== isRightToLeft()) {
      this.blocks.dispose();
      this.blocks = undefined;
    }
    if (changed.has("view")) draft.hurry();
    if (this.view === "text") this.blocks?.buildAhead(draft);
    else this.showBlocks(draft, changed.has("view"));
    if (this.showsText) this.showText(draft);
    this.pointers.update({
      draft,
      marks: this.view === "text" ? undefined : this.blocks?.editor.marks,
      text: this.showsText ? this.text : undefined,
      problems: this.allProblems.filter(({ place }) => place?.file === undefined),
      highlight: this.highlight,
    });
    if (this.newcomers && (draft.isInStep || draft.fault)) this.greet(this.newcomers, draft);
    this.debugMarks.update(this.debug, this.text, this.blocks && [this.blocks.editor, draft]);
  }

  private greet({ keys, granted }: ExtensionWish, { isInStep }: Draft): void {
    this.newcomers = undefined;
    if (!isInStep || this.view === "text") return;
    if (granted) granted();
    else this.blocks?.editor.openDrawerOf(keys);
  }

  private get showsText(): boolean {
    return this.view === "both" || this.view === "text";
  }

  private get allProblems(): readonly Problem[] {
    const { draft } = this;
    const own = draft?.isInStep ? draft.rendition.problems : [];
    const all = [...own, ...this.problems];
    // Every device that runs the program reports the same crash.
    const keyOf = ({ message, place }: Problem): string =>
      `${place?.file} ${place?.start} ${keyOfWords(message)}`;
    return [...new Map(all.map((problem) => [keyOf(problem), problem])).values()];
  }

  private showBlocks(draft: Draft, isResized: boolean): void {
    this.resizes.observe(this.blocksHost);
    // Blockly measures text, which it can't do while it is hidden.
    if (this.blocksHost.clientWidth === 0) return;
    this.blocks ??= new BlocksView(this.blocksHost, {
      selected: (id): void => this.pointers.blockSelected(id),
      failed: (error): void => {
        this.fire("edit-failure", error);
        this.requestUpdate();
      },
      ...this.stepping,
    });
    if (isResized) this.blocks.editor.resize();
    this.blocks.editor.offer(this.offered);
    if (this.blocks.show(draft)) this.pointers.blocksRebuilt();
    this.isBroken = this.blocks.isBroken;
  }

  private showText(draft: Draft): void {
    if (!this.text && this.download === "idle") void this.startText();
    this.text?.show(draft, draft.program, draft.extensions);
    if (!this.text || this.wantedOffset === undefined) return;
    this.text.goTo(this.wantedOffset);
    this.wantedOffset = undefined;
  }

  private async startText(): Promise<void> {
    this.download = "running";
    const monaco = await loadMonaco().catch(console.warn);
    this.download = monaco ? "idle" : "failed";
    if (!monaco || !this.isConnected) return;
    this.text = new TextView(monaco, this.textHost, {
      typed: (source): void => this.draft?.type(source),
      pointed: (offset): void => this.pointers.cursorMoved(offset),
      ...this.stepping,
    });
    this.text.addCommand(
      () => say("Make a block of this function"),
      (offset) => this.fire("block-request", offset),
    );
  }

  private onResize(): void {
    if (this.blocksHost.clientWidth === 0) return;
    this.blocks?.editor.resize();
    this.requestUpdate();
  }

  private blocksNotice(): TemplateResult | undefined {
    const { draft } = this;
    if (!draft) return undefined;
    const hasBlocks = draft.rendition.blocks.blocks !== undefined;
    const { fault } = draft;
    if (fault && hasErrors(draft.extensions?.problems ?? [])) return extensionsNotice(fault);
    if (fault) {
      const goBack = hasBlocks ? (): void => draft.returnToBlocks() : undefined;
      const { place } = fault;
      const show = (): void =>
        place?.file ? this.fire("place-request", place) : this.showInText(place?.start ?? 0);
      return lockedNotice(fault, show, goBack);
    }
    if (this.isBroken && draft.isInStep) return brokenNotice(() => this.showInText(0));
    return hasBlocks || draft.isInStep ? undefined : waiting(say("Building the blocks…"));
  }

  private textNotice(): TemplateResult | undefined {
    if (this.download === "failed") return downloadNotice(() => (this.download = "idle"));
    return this.text ? undefined : waiting(say("Fetching the text editor…"));
  }

  private showProblem(problem: Problem): void {
    if (problem.place?.file) return this.fire("place-request", problem.place);
    const isOnBlock = this.view !== "text" && this.pointers.revealBlockOf(problem);
    if (!isOnBlock || this.view === "both") this.showInText(problem.place!.start);
  }

  private goToStack(id: string): void {
    const start = this.draft?.rendition.spans[id]?.start;
    if (this.showsText && start !== undefined) this.text?.goTo(start);
    if (this.view !== "text") this.blocks?.editor.goTo(id);
  }

  private showInText(offset: number): void {
    this.wantedOffset = offset;
    if (!this.showsText) this.fire("view-request", "both");
    this.requestUpdate();
  }

  private fire(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "program-editor": ProgramEditor;
  }
}
