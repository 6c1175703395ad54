import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { editor } from "monaco-editor/editor";
import { say } from "../../speech/reader";
import { localized } from "../language";
import { LightElement } from "../widgets/light-element";
import "./code-viewer.css";
import { commonOptions, loadMonaco, type Monaco } from "./text/load-monaco";

/** C++ to read and copy. It is plain text until Monaco has come, and stays so if it can't. */
@customElement("code-viewer")
@localized
export class CodeViewer extends LightElement {
  @property() text: string = "";

  /** A line to show at the top when there is first some text. */
  @property() startsAt?: string;
  @state() private monaco?: Monaco;
  private editor?: editor.IStandaloneCodeEditor;

  override connectedCallback(): void {
    super.connectedCallback();
    loadMonaco().then((monaco) => this.isConnected && (this.monaco = monaco), console.warn);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor?.dispose();
    this.editor = this.monaco = undefined;
  }

  protected override render(): TemplateResult {
    return this.monaco ? html`<div></div>` : html`<pre tabindex="0">${this.text}</pre>`;
  }

  protected override updated(): void {
    if (!this.monaco) return;
    this.editor ??= this.monaco.editor.create(this.querySelector("div")!, {
      ...commonOptions(this),
      language: "cpp",
      readOnly: true,
      domReadOnly: true,
      tabFocusMode: true,
      ariaLabel: say("Code, to read only"),
    });
    const model = this.editor.getModel()!;
    if (model.getValue() === this.text) return;
    const start =
      model.getValueLength() === 0
        ? this.text.split("\n").findIndex((line) => line === this.startsAt)
        : -1;
    const scrollTop = this.editor.getScrollTop();
    model.setValue(this.text);
    this.editor.setScrollTop(start < 0 ? scrollTop : this.editor.getTopForLineNumber(start + 1));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "code-viewer": CodeViewer;
  }
}
