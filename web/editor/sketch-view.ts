import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { HELPERS_END } from "../../codegen/cpp/helpers";
import { deviceKind } from "../../runtime/devices";
import type { Target } from "../../runtime/memory-budget";
import { say } from "../../speech/reader";
import { boardChoices } from "../../src/export/formats";
import type { Program } from "../../src/project/project";
import { compiler } from "../compiler/compiler";
import type { ExtensionsAtHand } from "../compiler/extensions";
import { localized } from "../language";
import { LightElement } from "../widgets/light-element";
import "./code-viewer";
import "./sketch-view.css";

/** A program's C++, to read beside its blocks. It keeps the last good sketch during an error. */
@customElement("sketch-view")
@localized
export class SketchView extends LightElement {
  @property({ attribute: false }) program!: Program;
  @property({ attribute: false }) extensions: ExtensionsAtHand;
  @state() private board: string | undefined;
  @state() private sketch: string = "";
  @state() private isStale: boolean = false;
  private asked: number = 0;

  private get boards(): readonly Target[] {
    return boardChoices(deviceKind(this.program.device));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.has("program") ? changed.get("program") : this.program;
    const isSame = before?.id === this.program.id && before.device === this.program.device;
    if (!isSame) {
      this.sketch = "";
      this.board = this.boards.find(({ id }) => id === this.program.board)?.id ?? this.board;
    }
    const isChanged = !isSame || before.source !== this.program.source || changed.has("extensions");
    if (isChanged) this.refresh().catch(console.warn);
  }

  private async refresh(): Promise<void> {
    const turn = ++this.asked;
    const { program, board, extensions } = this;
    if (extensions === "reading") return;
    const sketch = await compiler.sketch(program.source, program.device, board, extensions);
    if (turn !== this.asked) return;
    this.isStale = sketch === undefined;
    this.sketch = sketch ?? this.sketch;
  }

  protected override render(): TemplateResult {
    const caption = this.isStale
      ? say("The C++ waits until the program's error is mended.")
      : say("What the real device runs. It follows your blocks.");
    const viewer = html`<code-viewer .text=${this.sketch} .startsAt=${HELPERS_END}></code-viewer>`;
    return html`<section aria-label="C++" class=${this.isStale ? "stale" : ""}>
      <header>
        <span role="status">${caption}</span>
        ${this.boards.length > 0 ? this.renderBoards() : nothing}
      </header>
      ${keyed(this.program.id, viewer)}
    </section>`;
  }

  private renderBoards(): TemplateResult {
    const choose = ({ target }: Event): void => {
      this.board = (target as HTMLSelectElement).value;
      this.refresh().catch(console.warn);
    };
    return html`<select class="field" aria-label=${say("Your board")} @change=${choose}>
      ${this.boards.map(
        ({ id, name }) =>
          html`<option value=${id} .selected=${id === (this.board ?? this.boards[0].id)}>
            ${say(name)}
          </option>`,
      )}
    </select>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sketch-view": SketchView;
  }
}
