// A block whose drawing says all keeps its inputs out of sight until they are asked for.
import type * as Blockly from "blockly/core";
import type { ShapedBlock } from "../base/shaped-block";
import { FOLD_BUTTON } from "../catalogue/layout";

/** Blockly would let a dragged block snap into an input that can't be seen. */
export function shutWhileHidden(input: Blockly.Input): void {
  const connection = input.connection as Blockly.RenderedConnection | null;
  if (!connection) return;
  const setTracking = connection.setTracking.bind(connection);
  connection.setTracking = (tracks): void => setTracking(tracks && input.isVisible());
}

/** Inputs that hold a block of the user's are never hidden. */
export function refold(block: ShapedBlock): void {
  if (!block.layout.isFolded || block.isCollapsed()) return;
  const isOpen = block
    .getChildren(false)
    .some((child) => child.outputConnection && !child.isShadow());
  for (const input of block.inputList.slice(1)) input.setVisible(isOpen);
  block.getField(FOLD_BUTTON)!.setVisible(!isOpen);
}
