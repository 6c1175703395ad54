// Carries out a paste in a workspace: all of it as one step, or none of it.
import * as Blockly from "blockly/core";
import { UserError } from "../../runtime/words";
import { currentLanguage, say } from "../../speech/reader";
import type { BlockJson } from "../catalogue/stored";
import { fillInput } from "../definitions/define-blocks";
import { shaped } from "../base/shaped-block";
import { savedBlocks, updateCalls } from "../names/naming";
import { contextOf } from "../base/context";
import { addBlock, asOneStep, stackFrom, wholeOrNothing } from "../base/edits";
import { askForExtensions } from "../base/extension-wish";
import { placeInView } from "../base/placing";
import type { Clip } from "./clip";
import { wishFor } from "./extensions";
import { planPaste, type Paste } from "./plan";
import { damagedClip } from "./sound-copy";

const MOST_NAMED = 6;

function listed(names: readonly string[]): string {
  const quoted = names.slice(0, MOST_NAMED).map((name) => say("“{name}”", { name }));
  const others = names.length - MOST_NAMED;
  if (others > 0) quoted.push(say("{others} more", { others }));
  return new Intl.ListFormat(currentLanguage()).format(quoted);
}

function sentencesOn({ brought, renamings }: Paste): string[] {
  const names = listed(brought);
  return [
    ...(names ? [say("Pasted, along with {names}.", { names })] : []),
    ...renamings
      .slice(0, 2)
      .map(([from, to]) =>
        say("This program has another “{from}”, so the pasted one is called “{to}”.", { from, to }),
      ),
  ];
}

function build(workspace: Blockly.WorkspaceSvg, json: BlockJson): Blockly.BlockSvg {
  const top = addBlock(workspace, json);
  // The same call may take more values on this device.
  for (const block of top.getDescendants(false)) {
    for (const { name } of block.inputList) fillInput(shaped(block), name);
  }
  return top;
}

/** Puts a stack between a connection and what is attached to it. */
function insert(stack: Blockly.BlockSvg, at: Blockly.Connection): void {
  const [last, below] = [stackFrom(stack).at(-1)!, at.targetConnection];
  if (below) at.disconnect();
  at.connect(stack.previousConnection!);
  if (below) last.nextConnection!.connect(below);
}

/** The program's own `loop` or `setup`, if one is pasted. It makes way only if it is empty. */
function twinOf(workspace: Blockly.WorkspaceSvg, block: BlockJson): Blockly.Block | undefined {
  if (!block.type.startsWith("entry:") || block.disabledReasons) return undefined;
  return workspace.getTopBlocks(false).find((top) => top.type === block.type && top.isEnabled());
}

function carryOut(
  workspace: Blockly.WorkspaceSvg,
  plan: Paste,
  at: Blockly.utils.Coordinate | undefined,
): string[] {
  const twin = twinOf(workspace, plan.block);
  const inside = twin?.getInputTargetBlock("DO") ? plan.block.inputs?.DO?.block : undefined;
  if (twin && !plan.block.inputs) return [sentenceOnTwin()];
  const old = plan.setUpAt === undefined ? null : workspace.getBlockById(plan.setUpAt);
  const { start, setUp, definitions, block } = wholeOrNothing(workspace, () => ({
    start: plan.setUp && !old ? build(workspace, { type: "on_start" }) : undefined,
    setUp: plan.setUp && build(workspace, plan.setUp),
    definitions: plan.definitions.map((each) => build(workspace, each)),
    block: build(workspace, inside ?? plan.block),
  }));
  if (twin && !inside) twin.dispose();
  if (setUp) {
    const above = (old ?? start)!;
    insert(setUp, above.nextConnection ?? above.getInput("DO")!.connection!);
  }
  updateCalls(workspace);
  Blockly.renderManagement.triggerQueuedRenders();
  const others = [...(start ? [start] : []), ...definitions];
  if (at) block.moveTo(at);
  placeInView(at ? others : [block, ...others]);
  Blockly.getFocusManager().focusNode(block);
  workspace.scrollBoundsIntoView(block.getBoundingRectangleWithoutChildren());
  return [...(inside ? [sentenceOnTwin(), sentenceOnLoose()] : []), ...sentencesOn(plan)];
}

const sentenceOnTwin = (): string => say("A program can have this block only once.");
const sentenceOnLoose = (): string =>
  say("The blocks that were in it are here: drag them to where they belong.");

/**
 * Without a place, it takes a free one in view. A refusal changes nothing, and says why. If the
 * program lacks an extension that the blocks belong to, it gets that first.
 */
export function paste(
  workspace: Blockly.WorkspaceSvg,
  clip: () => Clip,
  at?: Blockly.utils.Coordinate,
  group: string = Blockly.Events.getGroup() || Blockly.utils.idGenerator.genUid(),
): void {
  const context = contextOf(workspace);
  workspace.hideChaff();
  let sentences: string[];
  try {
    const copied = clip();
    const wish = wishFor(copied, context);
    if (wish) {
      const granted = (): void => paste(workspace, () => ({ ...copied, uses: [] }), at, group);
      return askForExtensions(workspace.getInjectionDiv(), { ...wish, granted, group });
    }
    const plan = planPaste(copied, savedBlocks(workspace), context);
    sentences = asOneStep(() => carryOut(workspace, plan, at), group);
  } catch (error) {
    if (!(error instanceof UserError)) console.warn(error);
    sentences = [say((error instanceof UserError ? error : damagedClip()).words)];
  }
  if (sentences.length > 0) context.questions?.tell(sentences.join(" "));
}
