import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { DrawnField } from "./drawn-field";
import { draw } from "./svg";
import { wrapped } from "./wrap-text";
import "./code-field.css";

type Purpose = "code" | "comment";

const TYPE = {
  code: { weight: 400, size: 15, lineHeight: 20, widest: 560 },
  comment: { weight: 600, size: 17, lineHeight: 22, widest: 400 },
} as const;
const PADDING = 7;
const MIN_WIDTH = 40;
/** Longer code is cut short on the block; its editor scrolls. */
const MAX_LINES = 24;

const ruler = document.createElement("canvas").getContext("2d")!;

function visibleLines(text: string, purpose: Purpose, family: string): string[] {
  ruler.font = `${TYPE[purpose].weight} ${TYPE[purpose].size}px ${family}`;
  const fits = (line: string): boolean => ruler.measureText(line).width <= TYPE[purpose].widest;
  const lines: string[] = [];
  for (const line of wrapped(text.replaceAll("\t", "    "), fits)) {
    if (lines.push(line) > MAX_LINES) return [...lines.slice(0, MAX_LINES - 1), "…"];
  }
  return lines;
}

/** Lines of code or of a comment, edited in place. */
export class CodeField extends DrawnField {
  private lines?: SVGGElement;
  private editor?: HTMLTextAreaElement;

  constructor(
    value: string,
    private readonly purpose: Purpose,
  ) {
    super(value);
  }

  override getAriaTypeName(): string {
    return this.purpose === "code" ? say("code") : say("comment");
  }

  protected override initView(): void {
    super.initView();
    this.fieldGroup_!.classList.add("code-field", `holds-${this.purpose}`);
    const { size, weight } = TYPE[this.purpose];
    const font = { "font-size": size, "font-weight": weight };
    this.lines = draw("g", { "aria-hidden": "true", ...font }, this.fieldGroup_);
  }

  protected override render_(): void {
    const { lineHeight } = TYPE[this.purpose];
    const { fontFamily } = getComputedStyle(this.lines!);
    const text = this.editor?.value ?? this.text;
    const lines = visibleLines(text, this.purpose, fontFamily).map((line, index) => {
      const view = draw("text", { x: PADDING, y: PADDING + (index + 0.5) * lineHeight });
      // Without the space, two lines would be read out as one word.
      view.textContent = `${line} `;
      return view;
    });
    this.lines!.replaceChildren(...lines);
    const width = Math.max(MIN_WIDTH, ...lines.map((line) => line.getComputedTextLength()));
    this.resize(width + 2 * PADDING, lines.length * lineHeight + 2 * PADDING);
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
    const { size, weight, lineHeight } = TYPE[this.purpose];
    editor.style.fontSize = `${size * scale}px`;
    editor.style.fontWeight = String(weight);
    editor.style.lineHeight = `${lineHeight * scale}px`;
    // A little slack at the end, so that the widest line doesn't wrap here alone.
    editor.style.padding = [PADDING, PADDING / 2, 0, PADDING]
      .map((n) => `${n * scale}px`)
      .join(" ");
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
