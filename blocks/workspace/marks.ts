import * as Blockly from "blockly/core";
import type { Problem } from "../../runtime/problem";
import { draw } from "../fields/svg";
import { drawNotes } from "./notes";
import { mirrored } from "../base/direction";
import "./marks.css";

export interface BlockNote {
  readonly block: string;
  readonly severity: Problem["severity"];
  readonly text: string;
}

/** Every block at fault is outlined, but more sentences than this would hide the program. */
const MOST_NOTES = 12;

/** A block that is folded away is stood for by the one that holds it. */
function visiblePart(block: Blockly.BlockSvg): Blockly.BlockSvg {
  let visible = block;
  for (let outer = block.getSurroundParent(); outer; outer = outer.getSurroundParent()) {
    if (outer.isCollapsed()) visible = outer;
  }
  return visible;
}

/** Outlines on blocks, and sentences beside those at fault. None of it is saved. */
export class Marks {
  private readonly layer: SVGGElement;
  private readonly classed: Map<string, Blockly.BlockSvg[]> = new Map();
  private notes: readonly BlockNote[] = [];

  constructor(private readonly workspace: Blockly.WorkspaceSvg) {
    this.layer = draw("g", { class: "block-notes" }, workspace.getBubbleCanvas());
    workspace.addChangeListener((event) => {
      if (event instanceof Blockly.Events.ViewportChange && this.notes.length > 0) this.drawNotes();
    });
  }

  mark(ids: readonly string[]): void {
    this.setClass("marked", ids);
  }

  showNotes(notes: readonly BlockNote[]): void {
    this.notes = notes;
    for (const severity of ["error", "warning"]) {
      const ids = notes.filter((note) => note.severity === severity).map(({ block }) => block);
      this.setClass(`has-${severity}`, ids);
    }
    this.drawNotes();
  }

  /** Call when blocks have moved, or the view has another size. */
  drawNotes(): void {
    const notes = this.notes.slice(0, MOST_NOTES).flatMap((note) => {
      const block = this.find(note.block);
      return block ? { ...note, block } : [];
    });
    drawNotes(notes, this.layer);
  }

  reveal(id: string): void {
    const block = this.find(id);
    if (!block) return;
    const bounds = mirrored(block.getBoundingRectangleWithoutChildren(), this.workspace);
    const view = this.workspace.getMetricsManager().getViewMetrics(true);
    // Of a block too large for the view, its start matters most. What follows it shows too.
    bounds.right = Math.min(bounds.right, bounds.left + view.width * 0.8);
    bounds.bottom = Math.min(bounds.bottom, bounds.top + view.height * 0.6) + view.height * 0.2;
    this.workspace.scrollBoundsIntoView(mirrored(bounds, this.workspace), 24);
  }

  private find(id: string): Blockly.BlockSvg | undefined {
    const block = this.workspace.getBlockById(id);
    return block ? visiblePart(block) : undefined;
  }

  /** Gives a class to these blocks, and takes it from those that had it. */
  setClass(name: string, ids: readonly string[]): void {
    for (const block of this.classed.get(name) ?? []) block.removeClass(name);
    const blocks = ids.flatMap((id) => this.find(id) ?? []);
    for (const block of blocks) block.addClass(name);
    this.classed.set(name, blocks);
  }
}
