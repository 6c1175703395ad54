// Zelos, with rows that wrap, so that no block is much wider than a column of the pane.
import * as Blockly from "blockly/core";
import { DrawerFlyout } from "../toolbox/drawer-flyout";

type Measurable = Blockly.blockRendering.Measurable;
type Row = Blockly.blockRendering.Row;
const { InputRow, Types } = Blockly.blockRendering;

/**
 * A value leaves room for its holder. Neither follows the pane, so that stacks which stand clear
 * of each other do so on every screen.
 */
const WIDEST = { statement: 620, value: 500 } as const;
const INDENT = 24;
/** A start or an end as short as “if” or “< 0” gets no row of its own. */
const SHORT = 130;
/** Zelos would give a tall value ends twice as wide, at every level of nesting. */
const WIDEST_END = 24;

/** Each value with the words that lead up to it, and then the closing words. */
function phrasesOf(elements: readonly Measurable[]): Measurable[][] {
  const phrases: Measurable[][] = [[]];
  for (const element of elements) {
    phrases.at(-1)!.push(element);
    if (Types.isInput(element)) phrases.push([]);
  }
  return phrases.filter((phrase) => phrase.length > 0);
}

class WrappingInfo extends Blockly.zelos.RenderInfo {
  private readonly indented: Set<Measurable> = new Set();

  protected override createRows_(): void {
    super.createRows_();
    if (this.isCollapsed) return;
    this.rows = this.rows.flatMap((row) => (Types.isInputRow(row) ? this.wrap(row) : row));
    this.inputRows = this.rows.filter((row) => Types.isInputRow(row));
  }

  override getInRowSpacing_(before: Measurable | null, after: Measurable | null): number {
    const isIndented = !before && !!after && this.indented.has(after);
    return super.getInRowSpacing_(before, after) + (isIndented ? INDENT : 0);
  }

  private widthOf(elements: readonly Measurable[]): number {
    return elements.reduce((sum, { width }) => sum + width + this.constants_.MEDIUM_PADDING, 0);
  }

  /** Blocks in a drawer stand one below the other, so there they may follow the pane. */
  private room(): number {
    const usual = this.outputConnection ? WIDEST.value : WIDEST.statement;
    const flyout = this.block_.isInFlyout && this.block_.workspace.targetWorkspace?.getFlyout();
    if (!(flyout instanceof DrawerFlyout)) return usual;
    return Math.min(usual, flyout.blockRoom - (this.block_.getParent() ? 2 * INDENT : 0));
  }

  private wrap(row: Row): Row[] {
    const room = this.room();
    if (row.hasStatement || this.widthOf(row.elements) <= room) return [row];
    const pieces = phrasesOf(row.elements).flatMap((phrase) => {
      const isWordy = this.widthOf(phrase) > room && this.widthOf(phrase.slice(0, -1)) > SHORT;
      return isWordy ? phrase.map((element) => [element]) : [phrase];
    });
    const lines: Measurable[][] = [];
    for (const piece of pieces) {
      const [line, width] = [lines.at(-1), this.widthOf(piece)];
      const isTail = piece === pieces.at(-1) && width <= SHORT;
      if (line && (isTail || this.widthOf(line) + width <= room)) line.push(...piece);
      else lines.push([...piece]);
    }
    if (!this.outputConnection) for (const [first] of lines.slice(1)) this.indented.add(first);
    return lines.map((elements) => this.rowOf(elements, row));
  }

  private rowOf(elements: Measurable[], { minHeight, align, hasDummyInput }: Row): Row {
    const hasInlineInput = elements.some((element) => Types.isInput(element));
    const traits = { elements, minHeight, align, hasDummyInput, hasInlineInput };
    return Object.assign(new InputRow(this.constants_), traits);
  }
}

class WrappingRenderer extends Blockly.zelos.Renderer {
  protected override makeConstants_(): Blockly.zelos.ConstantProvider {
    const constants = super.makeConstants_();
    constants.MAX_DYNAMIC_CONNECTION_SHAPE_WIDTH = WIDEST_END;
    return constants;
  }

  protected override makeRenderInfo_(block: Blockly.BlockSvg): Blockly.zelos.RenderInfo {
    return new WrappingInfo(this, block);
  }
}

export const RENDERER = "wrapping";
Blockly.blockRendering.register(RENDERER, WrappingRenderer);
