import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { DrawnField } from "./drawn-field";
import { draw } from "./svg";
import "./code-field.css";

const LINE_HEIGHT = 19;
const FONT_SIZE = 14;
const PADDING = 7;
const MIN_WIDTH = 40;
/** Longer code is cut short on the block; its editor scrolls. */
const MAX_LINES = 24;
const MAX_COLUMNS = 90;

function visibleLines(text: string): string[] {
  const lines = text.replaceAll("\t", "    ").split(/\r?\n/);
  const shown = lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES - 1), "…"] : lines;
  return shown.map((line) => (line.length > MAX_COLUMNS ? `${line.slice(0, MAX_COLUMNS)}…` : line));
}

/** Lines of code or of a comment, edited in place. */
export class CodeField extends DrawnField {
  private lines?: SVGGElement;
  private editor?: HTMLTextAreaElement;

  constructor(
    value: string,
    private readonly purpose: "code" | "comment",
  ) {
    super(value);
  }

  override getAriaTypeName(): string {
    return this.purpose === "code" ? say("code") : say("comment");
  }

  protected override initView(): void {
    super.initView();
    this.fieldGroup_!.classList.add("code-field", `holds-${this.purpose}`);
    this.lines = draw("g", { "aria-hidden": "true", "font-size": FONT_SIZE }, this.fieldGroup_);
  }

  protected override render_(): void {
    const lines = visibleLines(this.editor?.value ?? this.text).map((line, index) => {
      const view = draw("text", { x: PADDING, y: PADDING + (index + 0.5) * LINE_HEIGHT });
      view.textContent = line;
      return view;
    });
    this.lines!.replaceChildren(...lines);
    const width = Math.max(MIN_WIDTH, ...lines.map((line) => line.getComputedTextLength()));
    this.resize(width + 2 * PADDING, lines.length * LINE_HEIGHT + 2 * PADDING);
    void Blockly.renderManagement.finishQueuedRenders().then(() => this.coverField());
  }

  protected override showEditor_(): void {
    const { workspace } = this.getSourceBlock() as Blockly.BlockSvg;
    Blockly.WidgetDiv.show(this, false, () => this.finishEditing(), workspace);
    const editor = (this.editor = document.createElement("textarea"));
    const scale = workspace.getScale();
    editor.className = `code-field-editor holds-${this.purpose}`;
    editor.ariaLabel = this.getAriaTypeName();
    editor.spellcheck = false;
    editor.autocapitalize = "off";
    editor.value = this.text;
    editor.style.fontSize = `${FONT_SIZE * scale}px`;
    editor.style.lineHeight = `${LINE_HEIGHT * scale}px`;
    editor.style.padding = `${PADDING * scale}px 0 0 ${PADDING * scale}px`;
    // One visit to the editor is one step to undo.
    Blockly.Events.setGroup(true);
    editor.addEventListener("input", () => this.setValue(editor.value));
    editor.addEventListener("keydown", (event) => this.onEditorKey(event));
    Blockly.WidgetDiv.getDiv()!.append(editor);
    this.coverField();
    editor.focus({ preventScroll: true });
  }

  private onEditorKey(event: KeyboardEvent): void {
    const submitted = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (!submitted && event.key !== "Escape" && event.key !== "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    Blockly.WidgetDiv.hideIfOwner(this);
  }

  private coverField(): void {
    if (!this.editor) return;
    const widget = Blockly.WidgetDiv.getDiv()!;
    const field = this.borderRect_!.getBoundingClientRect();
    const origin = (widget.offsetParent ?? document.body).getBoundingClientRect();
    widget.style.left = `${field.left - origin.left}px`;
    widget.style.top = `${field.top - origin.top}px`;
    this.editor.style.width = `${field.width}px`;
    this.editor.style.height = `${field.height}px`;
  }

  private finishEditing(): void {
    this.editor = undefined;
    Blockly.Events.setGroup(false);
  }

  override repositionForWindowResize(): boolean {
    this.coverField();
    return true;
  }
}
