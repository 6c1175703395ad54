// Deleting a variable, with the blocks that use it.
import type * as Blockly from "blockly/core";
import type { Binding } from "../catalogue/scopes";
import { shaped } from "../base/shaped-block";
import { contextOf } from "../base/context";
import { asOneStep } from "../base/edits";
import { replaceMadeVariable } from "./made-variables";
import { outlineOf } from "./naming";

/** A parameter or a loop's variable is part of its block, and goes with that. */
export function isDeletable(binding: Binding | undefined): binding is Binding {
  return binding?.origin === "made" || binding?.declaredBy?.node.type === "variable_declare";
}

/** A block that can't do without its variable goes too. */
function blockToDelete(mention: Blockly.Block): Blockly.Block {
  const parent = mention.getParent();
  if (!parent || !mention.outputConnection) return mention;
  const part = shaped(parent).layout.parts[parent.getInputWithBlock(mention)!.name];
  const takesVariable = part?.part === "value" && part.shadow?.type === "variable_get";
  return takesVariable || mention.isShadow() ? blockToDelete(parent) : mention;
}

export async function deleteVariable(
  workspace: Blockly.WorkspaceSvg,
  { name, origin, mentions }: Binding,
): Promise<void> {
  const blocks = mentions.flatMap(({ node }) => workspace.getBlockById(node.id!) ?? []);
  const { questions } = contextOf(workspace);
  if (blocks.length > 0 && !(await questions?.mayDelete(name, blocks.length))) return;
  asOneStep(() => {
    for (const block of blocks) if (!block.disposed) blockToDelete(block).dispose(true);
    if (origin === "made") replaceMadeVariable(workspace, { old: name });
  });
}

/** Those that the toolbox shows. */
export function deletableVariables(workspace: Blockly.Workspace): Binding[] {
  return [...outlineOf(workspace).names.global.bindings.values()].filter(isDeletable);
}

export async function askWhichToDelete(workspace: Blockly.WorkspaceSvg): Promise<void> {
  const variables = deletableVariables(workspace);
  const name = await contextOf(workspace).questions?.whichToDelete(variables.map((v) => v.name));
  const chosen = variables.find((each) => each.name === name);
  if (chosen) await deleteVariable(workspace, chosen);
}
