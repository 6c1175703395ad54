import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { contextOf } from "../base/context";
import { addBlock, asOneStep, stackFrom, wholeOrNothing } from "../base/edits";
import { placeInView } from "../base/placing";
import type { WorkspaceJson } from "../catalogue/stored";
import { savedBlocks, updateCalls } from "../names/naming";
import { planAdding } from "./plan-adding";

function append(stack: Blockly.BlockSvg, hat: Blockly.Block): void {
  const last = stackFrom(hat.getInputTargetBlock("DO")).at(-1);
  (last?.nextConnection ?? hat.getInput("DO")!.connection!).connect(stack.previousConnection!);
}

/** Puts an example's blocks into a program, as one step to undo. */
export function addExample(
  workspace: Blockly.WorkspaceSvg,
  example: WorkspaceJson,
  shared: readonly string[],
): void {
  const { catalogue, questions } = contextOf(workspace);
  const additions = planAdding(example, shared, savedBlocks(workspace), catalogue);
  workspace.hideChaff();
  const added = asOneStep(() => {
    const stacks = wholeOrNothing(workspace, () =>
      additions.map(({ stack }) => addBlock(workspace, stack)),
    );
    additions.forEach(({ into }, i) => into && append(stacks[i], workspace.getBlockById(into)!));
    updateCalls(workspace);
    Blockly.renderManagement.triggerQueuedRenders();
    placeInView(stacks.filter((stack) => !stack.getParent()));
    return stacks;
  });
  const shown = added.find((stack) => !stack.getParent()) ?? added.at(0);
  if (shown) {
    Blockly.getFocusManager().focusNode(shown);
    workspace.scrollBoundsIntoView(shown.getBoundingRectangleWithoutChildren());
  }
  questions?.tell(
    additions.some(({ into }) => into)
      ? say("The example is in your program, partly below your own blocks. Undo takes it out.")
      : say("The example is in your program. Undo takes it out."),
  );
}
