// In a block's menu: the ways from a function to a block of one's own, and back.
import * as Blockly from "blockly/core";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { environmentOf } from "../../runtime/environment";
import { say } from "../../speech/reader";
import { isEditable } from "../../src/lessons/handed-out";
import { isHiddenIn } from "../../src/project/lesson";
import { attempt } from "../widgets/failures";
import type { Workbench } from "../workbench/workbench";
import type { WorkbenchElement } from "../workbench/workbench-element";

const loadTools = (): Promise<typeof import("../own-blocks/open")> => import("../own-blocks/open");

type Action = (tools: Awaited<ReturnType<typeof loadTools>>) => unknown;

/** `actionOn` gives nothing for a block that the item is not for. */
function register(
  id: string,
  label: () => string,
  actionOn: (block: Blockly.BlockSvg, workbench: Workbench) => Action | false | undefined,
): void {
  const actionFor = ({ block }: Blockly.ContextMenuRegistry.Scope): Action | false | undefined => {
    const area = block?.getSvgRoot().closest<WorkbenchElement>("editor-area");
    return area ? actionOn(block!, area.workbench) : undefined;
  };
  Blockly.ContextMenuRegistry.registry.register({
    id,
    scopeType: Blockly.ContextMenuRegistry.ScopeType.BLOCK,
    weight: -0.5,
    displayText: label,
    preconditionFn: (scope) => (actionFor(scope) ? "enabled" : "hidden"),
    callback: (scope) => {
      const action = actionFor(scope);
      if (action) void attempt(async () => action(await loadTools()));
    },
  });
}

interface Call {
  readonly name: string;
  /** Of its package. Empty for one in the program's own files. */
  readonly key: string;
}

function callOf({ type }: Blockly.Block, { program, extensions }: Workbench): Call | undefined {
  if (!extensions || extensions === "reading") return undefined;
  const name = catalogueFor(environmentOf(program, extensions)).declarationOf(type)?.name;
  const owner = extensions.packages.find(({ api }) => api.some((each) => each.name === name));
  return owner && { name: name!, key: owner.key };
}

function ownCallOf(block: Blockly.Block, workbench: Workbench): Call | undefined {
  const call = block.type.startsWith("call:") ? callOf(block, workbench) : undefined;
  return call && isEditable(workbench.project, call.key) ? call : undefined;
}

register(
  "make-own-block",
  () => say("Make a block of this function"),
  (block, workbench) => {
    if (block.type !== "function_define" || block.isInFlyout || block.getParent()) return false;
    const name = String(block.getFieldValue("NAME"));
    return (tools): unknown => tools.makeOwnBlocks(workbench, name);
  },
);

register(
  "change-own-block",
  () => say("Change its wording"),
  (block, workbench) => {
    const call = ownCallOf(block, workbench);
    return call && ((tools): unknown => tools.changeBlocks(workbench, call.key, call.name));
  },
);

register(
  "take-function-back",
  () => say("Edit it as blocks"),
  (block, workbench) => {
    const call = ownCallOf(block, workbench);
    return call && ((tools): unknown => tools.takeCallBack(workbench, call.key, call.name));
  },
);

register(
  "look-inside",
  () => say("Look inside"),
  (block, workbench) => {
    const call = callOf(block, workbench);
    if (!call || isHiddenIn(workbench.project, call.key)) return false;
    return (tools): unknown => tools.showDefinition(workbench, call.name);
  },
);

/** The same, from an offset in the program's text. */
export async function makeBlockAt(workbench: Workbench, offset: number): Promise<void> {
  await (await loadTools()).makeOwnBlocks(workbench, offset);
}
