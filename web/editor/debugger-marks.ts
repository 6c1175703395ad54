// The debugger in the editor: breakpoints to tap, and the glow of what is running.
import * as Blockly from "blockly/core";
import type { editor } from "monaco-editor/editor";
import { mirroredX } from "../../blocks/base/direction";
import { draw } from "../../blocks/fields/svg";
import type { BlockEditor } from "../../blocks/workspace/block-editor";
import type { Place, Span } from "../../runtime/problem";
import { say } from "../../speech/reader";
import type { Draft } from "./draft";
import { blockAt } from "./spans";
import type { TextView } from "./text/text-view";
import type { DebugMarks } from "../workbench/debugging";
import "./debugger-marks.css";

const DOT = { x: -6, y: 24, radius: 8, reach: 20 } as const;

interface Dot {
  readonly element: SVGGElement;
  readonly line: number;
  toggle(): void;
}

const dots = new WeakMap<Blockly.Block, Dot>();

// For the keyboard, which can't reach the dots.
Blockly.ContextMenuRegistry.registry.register({
  id: "breakpoint",
  scopeType: Blockly.ContextMenuRegistry.ScopeType.BLOCK,
  weight: -1,
  preconditionFn: ({ block }) => (dots.has(block!) ? "enabled" : "hidden"),
  displayText: ({ block }) =>
    dots.get(block!)!.element.classList.contains("set") ? say("Don't stop here") : say("Stop here"),
  callback: ({ block }) => dots.get(block!)?.toggle(),
});

export class EditorMarks {
  private marks: DebugMarks | undefined;
  private dotted: Blockly.BlockSvg[] = [];
  private dottedFor: readonly unknown[] = [];
  private revealed: number | undefined;
  private text: { view: TextView; decorations: editor.IEditorDecorationsCollection } | undefined;

  update(marks: DebugMarks | undefined, text?: TextView, blocks?: [BlockEditor, Draft]): void {
    if (!marks && !this.marks) return;
    this.marks = marks;
    const isNewHalt = marks?.halt !== undefined && marks.halt.start !== this.revealed;
    this.revealed = marks?.halt?.start;
    if (blocks) {
      const [editor, { isInStep, rendition }] = blocks;
      this.markBlocks(editor, isInStep ? rendition.spans : {}, isNewHalt);
    }
    if (text) this.markText(text, isNewHalt);
  }

  private markBlocks(
    blocks: BlockEditor,
    spans: Readonly<Record<string, Span>>,
    isNewHalt: boolean,
  ): void {
    const { stops = [], running = [], halt, breakpoints } = this.marks ?? {};
    const from = [stops, spans, blocks];
    if (
      from.some((each, i) => each !== this.dottedFor[i]) ||
      this.dotted.some((block) => block.disposed)
    ) {
      this.drawDots(blocks.workspace, spans, stops);
    }
    this.dottedFor = from;
    for (const block of this.dotted) {
      const { element, line } = dots.get(block)!;
      element.classList.toggle("set", breakpoints!.has(line));
    }
    const blocksAt = (places: readonly Place[]): string[] =>
      places.flatMap((place) => blockAt(spans, place) ?? []);
    const halted = blocksAt(halt ? [halt] : []);
    blocks.marks.setClass("running", halt ? [] : blocksAt(running));
    blocks.marks.setClass("halted", halted);
    if (isNewHalt && halted.length > 0) blocks.marks.reveal(halted[0]);
  }

  private drawDots(
    workspace: Blockly.WorkspaceSvg,
    spans: Readonly<Record<string, Span>>,
    stops: readonly Place[],
  ): void {
    for (const block of this.dotted.splice(0)) {
      dots.get(block)!.element.remove();
      dots.delete(block);
    }
    const lines = new Map(stops.map(({ start, line }) => [start, line]));
    for (const [id, { start }] of Object.entries(spans)) {
      const line = lines.get(start);
      const block = line !== undefined && workspace.getBlockById(id);
      if (!block || !block.previousConnection) continue;
      const element = draw("g", { class: "breakpoint", "aria-hidden": "true" }, block.getSvgRoot());
      draw("title", {}, element).textContent = say("Stop here");
      const cx = mirroredX(DOT.x, workspace);
      draw("circle", { cx, cy: DOT.y, r: DOT.reach, class: "reach" }, element);
      draw("circle", { cx, cy: DOT.y, r: DOT.radius, class: "dot" }, element);
      const toggle = (): void => this.marks?.toggle(line);
      element.addEventListener("pointerdown", (event) => {
        event.stopPropagation();
        toggle();
      });
      dots.set(block, { element, line, toggle });
      this.dotted.push(block);
    }
  }

  private markText(view: TextView, isNewHalt: boolean): void {
    if (view !== this.text?.view) this.listenTo(view);
    const { running = [], halt, breakpoints = [], stops = [] } = this.marks ?? {};
    const on = (
      line: number,
      options: editor.IModelDecorationOptions,
    ): editor.IModelDeltaDecoration => ({
      range: new view.monaco.Range(line, 1, line, 1),
      options,
    });
    const lit = { isWholeLine: true, className: halt ? "halted-line" : "running-line" };
    const possible = new Set(stops.map(({ line }) => line));
    view.editor.updateOptions({ glyphMargin: this.marks !== undefined });
    this.text!.decorations.set([
      ...[...possible].map((line) => on(line, { glyphMarginClassName: "breakpoint-glyph" })),
      ...[...breakpoints].map((line) => on(line, { glyphMarginClassName: "breakpoint-glyph set" })),
      ...(halt ? [halt] : running).map(({ line }) => on(line, lit)),
    ]);
    if (isNewHalt) view.editor.revealLineInCenterIfOutsideViewport(halt!.line);
  }

  private listenTo(view: TextView): void {
    const { GUTTER_GLYPH_MARGIN } = view.monaco.editor.MouseTargetType;
    this.text = { view, decorations: view.editor.createDecorationsCollection() };
    view.editor.onMouseDown(({ target }) => {
      if (target.type === GUTTER_GLYPH_MARGIN) this.toggleFrom(target.position.lineNumber);
    });
    view.editor.onKeyDown(({ browserEvent }) => {
      if (browserEvent.key === "F9") this.toggleFrom(view.editor.getPosition()!.lineNumber);
    });
  }

  /** On a line with no statement, the breakpoint goes to the next that has one. */
  private toggleFrom(line: number): void {
    const { stops = [], breakpoints = [] } = this.marks ?? {};
    const later = [...stops.map((stop) => stop.line), ...breakpoints].filter(
      (each) => each >= line,
    );
    if (later.length > 0) this.marks!.toggle(later.reduce((a, b) => Math.min(a, b)));
  }
}
