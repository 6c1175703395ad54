import * as Blockly from "blockly/core";
import type { BlockJson } from "../catalogue/stored";

/** Makes all that `edit` does one step to undo. */
export function asOneStep<T>(edit: () => T): T {
  const outer = Blockly.Events.getGroup();
  Blockly.Events.setGroup(outer || true);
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

export function addBlock(workspace: Blockly.Workspace, json: BlockJson): Blockly.BlockSvg {
  return Blockly.serialization.blocks.append(json, workspace) as Blockly.BlockSvg;
}

/** A block and those that follow it. */
export function stackFrom<B extends Blockly.Block>(first: B | null): B[] {
  const blocks: B[] = [];
  for (let block = first; block; block = block.getNextBlock() as B | null) blocks.push(block);
  return blocks;
}
