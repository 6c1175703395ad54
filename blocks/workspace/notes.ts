// The sentences beside blocks at fault, placed so that they hide neither each other nor the stack.
import type * as Blockly from "blockly/core";
import type { Problem } from "../../runtime/problem";
import { draw } from "../fields/svg";
import { mirrored, viewOf } from "../base/direction";
import "./notes.css";

export interface Note {
  readonly block: Blockly.BlockSvg;
  readonly severity: Problem["severity"];
  readonly text: string;
}

const WIDEST = 300;
const NARROWEST = 170;
const GAP = 14;
const ROW_HEIGHT = 48;
const ARROW = 4;

/** Of a block with a mouth only the top counts: the blocks in it may be much narrower. */
function rowOf(block: Blockly.BlockSvg): Blockly.utils.Rect {
  const row = mirrored(block.getBoundingRectangleWithoutChildren(), block.workspace);
  if (block.statementInputCount > 0) row.bottom = row.top + ROW_HEIGHT;
  return row;
}

/** The notes of neighbouring rows of one stack, in a column. */
class Bubble {
  private readonly frame: SVGElement;
  private readonly column: HTMLElement;
  private readonly rows: readonly Blockly.utils.Rect[];
  private top: number;

  constructor(
    private readonly first: Blockly.BlockSvg,
    layer: SVGGElement,
  ) {
    this.top = first.getRelativeToSurfaceXY().y;
    this.frame = draw("foreignObject", { y: this.top, width: WIDEST, height: 1 }, layer);
    this.column = this.frame.appendChild(document.createElement("div"));
    this.column.dir = first.RTL ? "rtl" : "ltr";
    this.rows = first.getRootBlock().getDescendants(false).map(rowOf);
  }

  private get bottom(): number {
    return this.top + Math.max(ROW_HEIGHT, this.column.offsetHeight);
  }

  reaches(block: Blockly.BlockSvg): boolean {
    const isSameStack = block.getRootBlock() === this.first.getRootBlock();
    return isSameStack && block.getRelativeToSurfaceXY().y < this.bottom;
  }

  add({ severity, text }: Note): void {
    const className = `block-note ${severity}`;
    this.column.append(
      Object.assign(document.createElement("p"), { className, textContent: text }),
    );
    // A column that had to narrow is taller, and may then lie beside a wider row.
    let left = -Infinity;
    while (left < this.freeLeft) left = this.standAt(this.freeLeft);
  }

  private roomFrom(left: number): number {
    return viewOf(this.first.workspace).right - GAP - left;
  }

  /** Past the rows beside it. A lower one is covered, if passing it would mean leaving the view. */
  private get freeLeft(): number {
    const { top, bottom } = this;
    const toPass = this.rows.filter((row) => {
      if (row.bottom <= top + GAP || row.top >= bottom - GAP) return false;
      return row.top < top + GAP || this.roomFrom(row.right + GAP) >= NARROWEST;
    });
    return Math.max(rowOf(this.first).right, ...toPass.map((row) => row.right)) + GAP;
  }

  /** With no room beside its block, it hangs under it, as far in as it must. */
  private standAt(wanted: number): number {
    const view = viewOf(this.first.workspace);
    const room = this.roomFrom(wanted);
    const isUnder = room < NARROWEST;
    const width = Math.min(WIDEST, isUnder ? view.right - view.left - 2 * GAP : room);
    const row = rowOf(this.first);
    // It leaves the view together with its block.
    const furthest = Math.max(view.right - GAP, row.left + GAP) - width;
    const left = isUnder ? Math.min(row.left, furthest) : wanted;
    this.top = isUnder ? row.bottom + ARROW : row.top;
    this.column.firstElementChild!.classList.toggle("under", isUnder);
    this.column.style.setProperty("--to-block", `${row.left - left}px`);
    this.frame.setAttribute("x", String(this.first.RTL ? -left - width : left));
    this.frame.setAttribute("y", String(this.top));
    this.frame.setAttribute("width", String(width));
    return isUnder ? Infinity : left;
  }
}

export function drawNotes(notes: readonly Note[], layer: SVGGElement): void {
  layer.replaceChildren();
  const heightOf = ({ block }: Note): number => block.getRelativeToSurfaceXY().y;
  const bubbles: Bubble[] = [];
  for (const note of [...notes].sort((a, b) => heightOf(a) - heightOf(b))) {
    let bubble = bubbles.find((each) => each.reaches(note.block));
    if (!bubble) bubbles.push((bubble = new Bubble(note.block, layer)));
    bubble.add(note);
  }
}
