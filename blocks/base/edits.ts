import * as Blockly from "blockly/core";
import type { BlockJson } from "../catalogue/stored";

/** Makes all that `edit` does one step to undo. Edits that name the same `group` are one step together. */
export function asOneStep<T>(edit: () => T, group?: string): T {
  const outer = Blockly.Events.getGroup();
  Blockly.Events.setGroup(group ?? (outer || true));
  try {
    return edit();
  } finally {
    Blockly.Events.setGroup(outer);
  }
}

/** For changes that are not the user's. */
export function silently<T>(change: () => T): T {
  Blockly.Events.disable();
  try {
    return change();
  } finally {
    Blockly.Events.enable();
  }
}

/** When Blockly can't build a block, it leaves the pieces lying about and its event group open. */
export function wholeOrNothing<T>(workspace: Blockly.Workspace, build: () => T): T {
  const count = workspace.getTopBlocks(false).length;
  const [group, recordsUndo] = [Blockly.Events.getGroup(), Blockly.Events.getRecordUndo()];
  try {
    return build();
  } catch (error) {
    const pieces = workspace.getTopBlocks(false).slice(count);
    silently(() => pieces.forEach((piece) => piece.dispose()));
    Blockly.Events.setGroup(group);
    Blockly.Events.setRecordUndo(recordsUndo);
    throw error;
  }
}

export function addBlock(workspace: Blockly.Workspace, json: BlockJson): Blockly.BlockSvg {
  const append = (): Blockly.Block => Blockly.serialization.blocks.append(json, workspace);
  return wholeOrNothing(workspace, append) as Blockly.BlockSvg;
}

/** A block and those that follow it. */
export function stackFrom<B extends Blockly.Block>(first: B | null): B[] {
  const blocks: B[] = [];
  for (let block = first; block; block = block.getNextBlock() as B | null) blocks.push(block);
  return blocks;
}
