// Where functions are picked for a drawer, and its blocks are worded. Nothing changes until it is sent.
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { drawerIcon } from "../../blocks/toolbox/icons";
import type { BlockDesign, DrawerDesign } from "../../codegen/authoring/design";
import { drawerColour } from "../../codegen/packages/drawer-colour";
import { environmentOf } from "../../runtime/environment";
import { say } from "../../speech/reader";
import { isEditable } from "../../src/lessons/handed-out";
import type { Candidate, Made, Wish } from "../../src/own-blocks/make";
import { withOutcome } from "../../src/own-blocks/outcome";
import type { Project } from "../../src/project/project";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { textButton } from "../widgets/buttons";
import { cancelButton } from "../widgets/dialog";
import { attempt, explain } from "../widgets/failures";
import { icon } from "../widgets/icons";
import { showToast } from "../widgets/toast";
import { WorkbenchElement } from "../workbench/workbench-element";
import { answerFor, downloadFolder, showSource, takeFunctionBack, unlessRefused } from "./actions";
import { blockCard, valueOf } from "./block-card";
import { drawerLooks, FIRST_LOOKS } from "./drawer-looks";
import { drawerTitleOf } from "./drawer-title";
import "./own-blocks-form.css";

export interface Opening {
  /** Of the drawer to change. A new one, if left out. */
  readonly key?: string;
  readonly candidates: readonly Candidate[];
  readonly picked: readonly string[];
  /** The function whose wording the cursor begins in. */
  readonly focus?: string;
}

export function editableKeys(project: Project): string[] {
  return Object.keys(project.packages ?? {}).filter((key) => isEditable(project, key));
}

@customElement("own-blocks-form")
export class OwnBlocksForm extends WorkbenchElement {
  @property({ attribute: false }) opening!: Opening;
  @property({ attribute: false }) close!: () => void;
  @state() private wish!: Wish;
  /** The answer to the latest wish that could be met. */
  @state() private made?: Made;
  @state() private fault?: string;
  private asked?: Wish;
  private isAsking: boolean = false;
  private hasFocused: boolean = false;

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.begin(this.opening.key, this.opening.picked);
  }

  protected override updated(): void {
    void this.preview();
    if (this.hasFocused || !this.made) return;
    this.hasFocused = true;
    const cards = [...this.querySelectorAll<HTMLElement>("[data-block]")];
    const card = cards.find(({ dataset }) => dataset.block === this.opening.focus);
    card?.querySelector("input")?.focus();
  }

  protected override render(): TemplateResult {
    const { wish, made, fault } = this;
    const { key } = wish;
    const isEmpty = key === undefined && wish.functions.length === 0;
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.send();
    };
    const colour = drawerColour(wish.drawer.colour ?? made?.drawer.colour);
    return html`<form style="--drawer: ${colour}" @submit=${submit}>
      <div class="own-columns">
        <div class="own-drawer">
          ${this.drawerChoice()} ${keyed(key, this.drawerFields())} ${this.functionChoice()}
          ${key === undefined ? nothing : this.otherActions(key)}
        </div>
        <div class="own-preview">
          ${this.heading()}
          <div class="own-notes" role="status">
            ${fault ? html`<p class="note error">${icon("error")}${fault}</p>` : made?.notes.map((note) => html`<p class="note">${say(note)}</p>`)}
          </div>
          ${keyed(key, this.cards())}
        </div>
      </div>
      <div class="actions sticky">
        ${cancelButton(this.close)}
        <button class="button primary" ?disabled=${isEmpty}>
          ${wish.functions.length > 0 || isEmpty ? say("Make the blocks") : say("Save")}
        </button>
      </div>
    </form>`;
  }

  private begin(key: string | undefined, functions: readonly string[]): void {
    const gaps = { name: "{name}", value: "{value}" };
    this.made = this.fault = undefined;
    this.wish = {
      program: this.workbench.program.id,
      key,
      functions,
      drawer: key === undefined ? { name: say("My blocks"), ...FIRST_LOOKS } : {},
      blocks: new Map(),
      accessors: {
        get: { wording: gaps.name, help: say("The value of a variable.") },
        set: {
          wording: say("set {name} to {value}", gaps),
          help: say("Gives a variable a new value."),
        },
        change: {
          wording: say("change {name} by {value}", gaps),
          help: say("Adds to a variable."),
        },
      },
    };
  }

  private drawerChoice(): TemplateResult | typeof nothing {
    const { workbench, wish } = this;
    const keys = editableKeys(workbench.project);
    if (keys.length === 0) return nothing;
    const choose = (event: Event): void => this.begin(valueOf(event) || undefined, wish.functions);
    return html`<label
      >${say("Drawer")}
      <select class="field" @change=${choose}>
        ${keys.map((key) => html`<option value=${key} .selected=${key === wish.key}>${drawerTitleOf(workbench, key)}</option>`)}
        <option value="" .selected=${wish.key === undefined}>${say("A new drawer")}</option>
      </select>
    </label>`;
  }

  private drawerFields(): TemplateResult {
    const design = { name: "", colour: "", icon: "", ...this.made?.drawer, ...this.wish.drawer };
    const change = (drawer: Partial<DrawerDesign>): unknown =>
      (this.wish = { ...this.wish, drawer: { ...this.wish.drawer, ...drawer } });
    return html`<label
        >${say("The drawer's name")}
        <input
          class="field"
          dir="auto"
          maxlength="40"
          required
          pattern=".*\\S.*"
          value=${design.name}
          @input=${(event: Event): unknown => change({ name: valueOf(event) })}
        />
      </label>
      ${drawerLooks(design, change)}`;
  }

  private functionChoice(): TemplateResult {
    const { candidates } = this.opening;
    const tick = ({ name }: Candidate): TemplateResult => {
      const toggle = ({ target }: Event): void => {
        const others = this.wish.functions.filter((each) => each !== name);
        const functions = (target as HTMLInputElement).checked ? [...others, name] : others;
        this.wish = { ...this.wish, functions };
      };
      return html`<label>
        <input type="checkbox" .checked=${this.wish.functions.includes(name)} @change=${toggle} />
        <bdi>${name}</bdi>
      </label>`;
    };
    return html`<fieldset class="own-functions">
      <legend>${say("Functions to move from “{id}”", { id: this.wish.program })}</legend>
      ${candidates.length > 0 ? candidates.map(tick) : html`<p>${say("This program has no functions.")}</p>`}
    </fieldset>`;
  }

  /** Each saves the form first. */
  private otherActions(key: string): TemplateResult {
    const then = (action: typeof showSource) => (): void =>
      void this.send(() => action(this.workbench, key));
    return html`<div>
      ${textButton("code", say("Edit its text"), then(showSource), "quiet")}
      ${textButton("download", say("Download as a folder"), then(downloadFolder), "quiet")}
    </div>`;
  }

  /** The drawer as the toolbox will show it. */
  private heading(): TemplateResult {
    const { made, wish } = this;
    const { name = "", icon: letter } = { ...made?.drawer, ...wish.drawer };
    return html`<h3>
      ${guard([letter], () => drawerIcon("", letter))}<bdi>${name.trim() || "…"}</bdi>
    </h3>`;
  }

  private cards(): TemplateResult | typeof nothing {
    const { made, wish, workbench } = this;
    if (!made) return nothing;
    if (made.blocks.length === 0)
      return html`<p>${say("Tick the functions that are to become blocks.")}</p>`;
    const catalogue = catalogueFor(environmentOf(workbench.program, made.extensions));
    const change = (name: string, design: Partial<BlockDesign>): void => {
      const blocks = new Map(this.wish.blocks);
      this.wish = { ...this.wish, blocks: blocks.set(name, { ...blocks.get(name), ...design }) };
    };
    const hasGaps = made.blocks.some(({ params }) => params.length > 0);
    return html`<ul>
        ${repeat(
          made.blocks.toSorted((a, b) => Number(b.isNew) - Number(a.isNew)),
          ({ name }) => name,
          (block) =>
            blockCard({
              block,
              catalogue,
              typed: wish.blocks.get(block.name) ?? {},
              change: (design) => change(block.name, design),
              takeBack: () =>
                void this.send(() => takeFunctionBack(workbench, made.outcome.key, block.name)),
            }),
        )}
      </ul>
      ${hasGaps ? html`<p>${say("In the wording, a name in curly brackets marks the place of that value.")}</p>` : nothing}`;
  }

  private async ask(wish: Wish): Promise<Made> {
    return unlessRefused(
      await answerFor(this.workbench, (project) =>
        compiler.ask(async (remote) => remote.makeBlocks(project, wish)),
      ),
    );
  }

  /** One question at a time, about the latest wish. */
  private async preview(): Promise<void> {
    const { wish } = this;
    if (this.isAsking || wish === this.asked) return;
    [this.isAsking, this.asked] = [true, wish];
    try {
      const made = await this.ask(wish);
      if (wish.key === this.wish.key) [this.made, this.fault] = [made, undefined];
    } catch (error) {
      if (wish === this.wish) this.fault = explain(error);
    }
    this.isAsking = false;
    this.requestUpdate();
  }

  private async send(next?: () => Promise<void>): Promise<void> {
    const { workbench, wish } = this;
    const { store } = workbench;
    try {
      const before = store.project;
      const { outcome, drawer } = await this.ask(wish);
      const after = withOutcome(store.project, outcome);
      // With these at hand, the blocks change in one go.
      await loadExtensions(after, outcome.program ?? workbench.program);
      if (!this.isConnected) return;
      if (store.project !== before) return await this.send(next);
      this.close();
      store.edit(() => after, { checkpoint: true });
      if (wish.functions.length > 0 && !next) {
        workbench.arrange({ file: undefined, highlight: [] });
        workbench.extensionsAdded.emit({ keys: [outcome.key] });
        showToast(say("Your blocks are in the drawer “{name}”.", { name: drawer.name }));
      }
    } catch (error) {
      this.fault = explain(error);
      return this.querySelector(".own-notes")?.scrollIntoView({ block: "nearest" });
    }
    if (next) await attempt(next);
  }
}
