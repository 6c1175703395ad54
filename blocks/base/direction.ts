// Where the reader writes from the right, the workspace is a mirror image. Places are stored and
// worked out as if from the left, so that a program is laid out alike in every language.
import * as Blockly from "blockly/core";

/** Turns an x from the left into the workspace's own, and back. */
export function mirroredX(x: number, { RTL }: Blockly.Workspace): number {
  return RTL ? 0 - x : x;
}

export function mirrored(
  rect: Blockly.utils.Rect,
  workspace: Blockly.Workspace,
): Blockly.utils.Rect {
  const { top, bottom, left, right } = rect;
  return workspace.RTL ? new Blockly.utils.Rect(top, bottom, -right, -left) : rect;
}

/** What is in view, as if from the left. */
export function viewOf(workspace: Blockly.WorkspaceSvg): Blockly.utils.Rect {
  const { left, top, width, height } = workspace.getMetricsManager().getViewMetrics(true);
  return mirrored(new Blockly.utils.Rect(top, top + height, left, left + width), workspace);
}
