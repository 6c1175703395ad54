// “Help” in each block's menu, and on F1. The page answers, since the help has a device in it.
import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { mainWorkspace } from "../base/context";

/** Bubbles up from the workspace. Its `detail` is the block, which may be in a drawer. */
export type HelpRequest = CustomEvent<Blockly.BlockSvg>;

const NAME = "help";
const F1 = 112;

/** A value that came with a block is part of that block. */
function blockAt({
  focusedNode: node,
}: Blockly.ContextMenuRegistry.Scope): Blockly.BlockSvg | null {
  let block: unknown = node instanceof Blockly.Field ? node.getSourceBlock() : node;
  while (block instanceof Blockly.BlockSvg && block.isShadow()) block = block.getParent();
  return block instanceof Blockly.BlockSvg ? block : null;
}

/** A drawer offers a block that makes an object inside a `set`, where it can't be asked about. */
function subjectOf(block: Blockly.BlockSvg): Blockly.BlockSvg {
  const isOffer = block.isInFlyout && block.type === "variable_set";
  const value = isOffer ? block.getInputTargetBlock("VALUE") : null;
  return value instanceof Blockly.BlockSvg && !value.isShadow() ? value : block;
}

function ask(block: Blockly.BlockSvg): void {
  const detail = subjectOf(block);
  const request: HelpRequest = new CustomEvent("help-request", { bubbles: true, detail });
  mainWorkspace(detail.workspace).getInjectionDiv().dispatchEvent(request);
}

Blockly.ShortcutRegistry.registry.register({
  name: NAME,
  keyCodes: [F1],
  displayText: () => say("Help"),
  preconditionFn: (workspace, scope) =>
    !!blockAt(scope) &&
    !mainWorkspace(workspace).isDragging() &&
    !Blockly.getFocusManager().ephemeralFocusTaken(),
  callback(_workspace, event, _shortcut, scope) {
    event.preventDefault();
    ask(blockAt(scope)!);
    return true;
  },
});

Blockly.ContextMenuRegistry.registry.register({
  id: NAME,
  weight: -1,
  displayText: () => say("Help"),
  associatedKeyboardShortcut: NAME,
  preconditionFn: (scope) => (blockAt(scope) ? "enabled" : "hidden"),
  callback: (scope) => ask(blockAt(scope)!),
});
