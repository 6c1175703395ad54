import type * as Blockly from "blockly/core";
import type { Layout } from "../catalogue/layout";
import type { BlockState } from "../catalogue/stored";

/** A Blockly block that takes its looks from the catalogue. */
export interface ShapedBlock extends Blockly.BlockSvg {
  state: BlockState;
  layout: Layout;
  /** Gives it the parts of another state. Those that keep their name keep what they hold. */
  reshape(state: BlockState): void;
}

/** Every block in our workspaces is one. */
export function shaped(block: Blockly.Block): ShapedBlock {
  return block as ShapedBlock;
}
