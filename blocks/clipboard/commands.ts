// Copy, cut, paste and duplicate, by keys and in the menus. They take the place of Blockly's own,
// which know of one workspace and one set of blocks.
import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { workspaceOf, type BlockJson } from "../catalogue/stored";
import { savedBlocks } from "../names/naming";
import { contextOf, mainWorkspace } from "../base/context";
import { mirroredX } from "../base/direction";
import { clipOf, type Clip } from "./clip";
import { withExtensions } from "./extensions";
import { paste } from "./paste";
import { hasShelved, shelve, shelved } from "./shelf";

type Scope = Blockly.ContextMenuRegistry.Scope;

/** Far enough from its original not to be taken for it. */
const DUPLICATE_OFFSET = { x: 32, y: 56 };

function clipOfBlock(block: Blockly.BlockSvg): Clip {
  const { catalogue, visit = "" } = contextOf(block.workspace);
  const stacks = savedBlocks(block.workspace);
  const offered = block.isInFlyout ? [Blockly.serialization.blocks.save(block) as BlockJson] : [];
  const blocks = [...(stacks.blocks?.blocks ?? []), ...offered];
  return clipOf({ ...stacks, ...workspaceOf(blocks) }, block.id, catalogue, visit);
}

function shelveBlock(block: Blockly.BlockSvg): void {
  shelve(withExtensions(clipOfBlock(block), contextOf(block.workspace)));
}

function copy(block: Blockly.BlockSvg): void {
  shelveBlock(block);
  contextOf(block.workspace).questions?.tell(
    say("Copied. You can paste it here, or into another program."),
  );
}

function cut(block: Blockly.BlockSvg): void {
  shelveBlock(block);
  block.checkAndDelete();
}

function duplicate(block: Blockly.BlockSvg): void {
  const at = block
    .getRelativeToSurfaceXY()
    .clone()
    .translate(mirroredX(DUPLICATE_OFFSET.x, block.workspace), DUPLICATE_OFFSET.y);
  paste(block.workspace, () => clipOfBlock(block), at);
}

function pasteShelved(workspace: Blockly.WorkspaceSvg, at?: Blockly.utils.Coordinate): void {
  if (hasShelved()) return paste(workspace, shelved, at);
  contextOf(workspace).questions?.tell(say("Copy a block first."));
}

function isIdle(workspace: Blockly.WorkspaceSvg): boolean {
  return !workspace.isDragging() && !Blockly.getFocusManager().ephemeralFocusTaken();
}

function takesPastes(workspace: Blockly.WorkspaceSvg): boolean {
  return !workspace.isReadOnly() && !!contextOf(workspace);
}

function copyable({ focusedNode: node }: Scope): Blockly.BlockSvg | undefined {
  return node instanceof Blockly.BlockSvg && !node.isShadow() ? node : undefined;
}

function editable(scope: Scope): Blockly.BlockSvg | undefined {
  const block = copyable(scope);
  return block?.isDeletable() && !block.isInFlyout ? block : undefined;
}

interface Command {
  /** Of Blockly's shortcut, whose keys it keeps. */
  readonly name: string;
  readonly label: () => string;
  readonly applies: (scope: Scope, workspace: Blockly.WorkspaceSvg) => boolean;
  readonly run: (
    scope: Scope,
    workspace: Blockly.WorkspaceSvg,
    at?: Blockly.utils.Coordinate,
  ) => void;
}

const commands: readonly Command[] = [
  {
    name: "duplicate",
    label: () => say("Duplicate"),
    applies: (scope) => !!editable(scope),
    run: (scope) => duplicate(editable(scope)!),
  },
  {
    name: "cut",
    label: () => say("Cut"),
    applies: (scope) => !!editable(scope),
    run: (scope) => cut(editable(scope)!),
  },
  {
    name: "copy",
    label: () => say("Copy"),
    applies: (scope) => !!copyable(scope),
    run: (scope) => copy(copyable(scope)!),
  },
  {
    name: "paste",
    label: () => say("Paste"),
    applies: (_scope, workspace) => takesPastes(workspace),
    run: (_scope, workspace, at) => pasteShelved(workspace, at),
  },
];

function replaceShortcut({ name, label, applies, run }: Command): void {
  const { registry } = Blockly.ShortcutRegistry;
  const { keyCodes, allowCollision } = registry.getRegistry()[name];
  registry.unregister(name);
  registry.register({
    name,
    keyCodes,
    allowCollision,
    displayText: label,
    preconditionFn: (workspace, scope) =>
      isIdle(mainWorkspace(workspace)) && applies(scope, mainWorkspace(workspace)),
    callback(workspace, event, _shortcut, scope) {
      event.preventDefault();
      run(scope, mainWorkspace(workspace));
      return true;
    },
  });
}

function addMenuItem({ name, label, applies, run }: Command, index: number): void {
  const workspaceIn = ({ workspace, block }: Scope): Blockly.WorkspaceSvg | undefined =>
    workspace ?? block?.workspace;
  Blockly.ContextMenuRegistry.registry.register({
    id: name,
    weight: index / commands.length,
    displayText: label,
    associatedKeyboardShortcut: name,
    preconditionFn(scope) {
      const workspace = workspaceIn(scope);
      if (!workspace || workspace.isFlyout || !applies(scope, workspace)) return "hidden";
      return name === "paste" && !hasShelved() ? "disabled" : "enabled";
    },
    callback(scope, opening, _choosing, location) {
      const workspace = workspaceIn(scope)!;
      const isPointedAt = opening instanceof PointerEvent && scope.workspace;
      const { screenToWsCoordinates } = Blockly.utils.svgMath;
      run(scope, workspace, isPointedAt ? screenToWsCoordinates(workspace, location) : undefined);
    },
  });
}

Blockly.ContextMenuRegistry.registry.unregister("blockDuplicate");
commands.forEach(replaceShortcut);
commands.forEach(addMenuItem);

/** Choosing another program leaves the keyboard on its tab, where Blockly doesn't hear it. */
export function takeStrayPastes(workspace: Blockly.WorkspaceSvg, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const isPaste = (event.ctrlKey || event.metaKey) && !event.altKey && /^v$/i.test(event.key);
    const [target] = event.composedPath();
    const hasNoUse = target instanceof Element && target.matches("body, button, a, [role=tab]");
    if (!isPaste || !hasNoUse || event.defaultPrevented || document.querySelector("dialog[open]"))
      return;
    const host = workspace.getInjectionDiv();
    const isOnShow = host.clientWidth > 0 && getComputedStyle(host).visibility === "visible";
    if (!isOnShow || !hasShelved() || !takesPastes(workspace) || !isIdle(workspace)) return;
    event.preventDefault();
    pasteShelved(workspace);
  };
  document.addEventListener("keydown", onKey, { signal });
}
