import * as Blockly from "blockly/core";
import { followArrowKey } from "./arrow-keys";
import { DrawnField } from "./drawn-field";
import { draw, roundedBox } from "./svg";
import "./cells-field.css";

export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** For a screen reader. */
  readonly label: string;
  readonly checked: boolean;
  readonly fill?: string;
  readonly text?: string;
}

/** What a finger does to each cell that it passes over. */
export type Stroke = (index: number) => void;

export const MARGIN = 4;
const GAP = 1.5;

/** Cells to paint on, right on the block: by dragging, or by Enter, the arrows and Space. */
export abstract class CellsField extends DrawnField {
  protected abstract readonly className: string;
  private views: SVGGElement[] = [];
  private leaveCells?: Blockly.ReturnEphemeralFocus;

  protected abstract cells(): Cell[];

  /** The cell that a stroke starts on decides whether it paints or rubs out. */
  protected abstract startStroke(index: number): Stroke;

  protected override initView(): void {
    super.initView();
    const group = this.fieldGroup_!;
    group.classList.add("cells-field", this.className);
    group.addEventListener("keydown", (event) => this.onCellKey(event));
    group.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.views.includes(relatedTarget as SVGGElement)) this.stopKeyboard(false);
    });
  }

  protected override render_(): void {
    const cells = this.cells();
    for (const view of this.views.splice(cells.length)) view.remove();
    cells.forEach((cell, index) => this.drawCell((this.views[index] ??= this.newView()), cell));
    const right = cells.reduce((most, { x, width }) => Math.max(most, x + width), 0);
    const bottom = cells.reduce((most, { y, height }) => Math.max(most, y + height), 0);
    this.resize(right + MARGIN, bottom + MARGIN);
  }

  override recomputeAriaContext(): boolean {
    const shown = super.recomputeAriaContext();
    // A button would hide its cells from a screen reader.
    if (shown) this.fieldGroup_!.setAttribute("role", "group");
    return shown;
  }

  override dispose(): void {
    this.stopKeyboard(false);
    super.dispose();
  }

  private newView(): SVGGElement {
    const view = draw("g", { class: "cell", role: "checkbox", tabindex: -1 }, this.fieldGroup_);
    draw("path", {}, view);
    return view;
  }

  private drawCell(view: SVGGElement, { x, y, width, height, ...cell }: Cell): void {
    view.setAttribute("aria-label", cell.label);
    view.setAttribute("aria-checked", String(cell.checked));
    const shape = view.firstElementChild as SVGPathElement;
    shape.setAttribute("d", roundedBox(x + GAP, y + GAP, width - 2 * GAP, height - 2 * GAP, 4));
    shape.style.fill = cell.fill ?? "";
    if (cell.text === undefined) return;
    const text = view.children.item(1) ?? draw("text", {}, view);
    text.setAttribute("transform", `translate(${x + width / 2} ${y + height / 2})`);
    text.textContent = cell.text;
  }

  private indexAt({ clientX, clientY }: PointerEvent): number {
    const toField = this.fieldGroup_!.getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toField);
    return this.cells().findIndex(
      (cell) => x >= cell.x && x < cell.x + cell.width && y >= cell.y && y < cell.y + cell.height,
    );
  }

  protected override onMouseDown_(event: PointerEvent): void {
    const block = this.getSourceBlock() as Blockly.BlockSvg;
    const first = this.indexAt(event);
    if (first < 0 || event.button !== 0 || block.isInFlyout || !this.isCurrentlyEditable()) return;
    // Blockly must not take the stroke for a drag of the block.
    event.stopPropagation();
    event.preventDefault();
    Blockly.Touch.clearTouchIdentifier();
    block.workspace.hideChaff();
    Blockly.getFocusManager().focusNode(block.isShadow() ? block.getParent()! : block);
    this.followStroke(event.pointerId, first);
  }

  private followStroke(pointerId: number, first: number): void {
    const stroke = this.startStroke(first);
    const lifted = new AbortController();
    const listen = (type: `pointer${"move" | "up" | "cancel"}`, act: typeof move): void => {
      const own = (event: PointerEvent): unknown => event.pointerId === pointerId && act(event);
      document.addEventListener(type, own, { signal: lifted.signal });
    };
    const move = (event: PointerEvent): void => {
      const index = this.disposed ? -1 : this.indexAt(event);
      if (index >= 0) stroke(index);
    };
    const lift = (): void => {
      lifted.abort();
      Blockly.Events.setGroup(false);
    };
    listen("pointermove", move);
    listen("pointerup", lift);
    listen("pointercancel", lift);
    // One stroke is one step to undo.
    Blockly.Events.setGroup(true);
    stroke(first);
  }

  protected override showEditor_(): void {
    const focus = Blockly.getFocusManager();
    if (this.views.length === 0 || focus.ephemeralFocusTaken()) return;
    this.leaveCells = focus.takeEphemeralFocus(this.views[0]);
  }

  private onCellKey(event: KeyboardEvent): void {
    const index = this.views.indexOf(event.target as SVGGElement);
    if (index < 0) return;
    event.stopPropagation();
    followArrowKey(event, this.views);
    if (event.key === " " || event.key === "Enter") this.startStroke(index)(index);
    else if (event.key === "Escape" || event.key === "Tab") this.stopKeyboard(true);
    else return;
    event.preventDefault();
  }

  private stopKeyboard(focusField: boolean): void {
    const leave = this.leaveCells;
    this.leaveCells = undefined;
    leave?.(focusField);
  }
}
