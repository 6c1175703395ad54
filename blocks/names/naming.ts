// Making and renaming what a program names itself.
import * as Blockly from "blockly/core";
import { words, type Words } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Choice } from "../base/choice";
import { freeName, Outline, type FieldEdit } from "../catalogue/outline";
import type { BlockJson, WorkspaceJson } from "../catalogue/stored";
import { newEnum, newFunction } from "../catalogue/toolbox";
import { shaped } from "../base/shaped-block";
import { contextOf, mainWorkspace, type Objection } from "../base/context";
import { addBlock, asOneStep } from "../base/edits";
import { placeInView } from "../base/placing";
import { madeVariablesOf, replaceMadeVariable } from "./made-variables";

const TYPE_NAMES = new Map<string, Words>([
  ["", words("any type")],
  ["number", words("number")],
  ["string", words("text")],
  ["boolean", words("true or false")],
  ["number[]", words("list of numbers")],
  ["string[]", words("list of texts")],
  ["boolean[]", words("list of true or false")],
]);

export function typeLabel(type: string): string {
  const name = TYPE_NAMES.get(type);
  return name ? say(name) : type;
}

export function typeChoices(outline: Outline): Choice[] {
  return outline.typeChoices.map((value) => ({ value, label: typeLabel(value) }));
}

export function savedBlocks(workspace: Blockly.Workspace): WorkspaceJson {
  const main = mainWorkspace(workspace);
  return { ...Blockly.serialization.workspaces.save(main), madeVariables: madeVariablesOf(main) };
}

export function outlineOf(workspace: Blockly.Workspace): Outline {
  return new Outline(savedBlocks(workspace), contextOf(workspace).catalogue);
}

function objectTo(isTaken: (name: string) => boolean): Objection {
  return (name) => (isTaken(name) ? say("Something is called “{name}” already.", { name }) : "");
}

function objectToTaken(outline: Outline): Objection {
  return objectTo((name) => outline.isTaken(name));
}

/** After a function's parameters have changed, its calls follow. */
export function updateCalls(workspace: Blockly.Workspace): void {
  for (const { block, state } of outlineOf(workspace).staleCalls()) {
    shaped(workspace.getBlockById(block)!).reshape(state);
  }
}

export function applyEdits(workspace: Blockly.Workspace, edits: readonly FieldEdit[]): void {
  for (const { block, field, value } of edits) {
    workspace.getBlockById(block)?.setFieldValue(value, field);
  }
  updateCalls(workspace);
}

/** Asks for a new name for what a field names, and changes it wherever that is meant. */
export async function rename(block: Blockly.Block, field: string): Promise<void> {
  const { workspace } = block;
  const old = block.getFieldValue(field) as string;
  const outline = outlineOf(workspace);
  const members = outline.membersBeside(block.id, field);
  const objection = objectTo(
    (name) => name !== old && (members?.includes(name) ?? outline.isTaken(name)),
  );
  const name = await contextOf(workspace).questions?.rename(old, objection);
  if (name === undefined || name === old) return;
  asOneStep(() => {
    const now = outlineOf(workspace);
    const isMade = now.bindingAt(block.id, field)?.origin === "made";
    if (isMade) replaceMadeVariable(workspace, { old, name });
    applyEdits(workspace, now.rename(block.id, field, name));
  });
}

/** A variable needs no more than a name: the generator declares whichever are used. */
export async function makeVariable(
  workspace: Blockly.Workspace,
  use?: (name: string) => void,
): Promise<void> {
  const name = await contextOf(workspace).questions?.variable(objectToTaken(outlineOf(workspace)));
  if (name === undefined) return;
  asOneStep(() => {
    replaceMadeVariable(workspace, { name });
    use?.(name);
  });
}

/** Why a block can't do without these parameters, or "" if it can. */
export function objectionToLosing(block: Blockly.Block, params: readonly string[]): string {
  if (params.length === 0) return "";
  const outline = outlineOf(block.workspace);
  const used = params
    .flatMap((field) => outline.bindingAt(block.id, field) ?? [])
    .find(
      ({ mentions, inText }) => inText.length > 0 || mentions.some((m) => m.node.id !== block.id),
    );
  if (!used) return "";
  return say("“{name}” is still used in this function. Take out the blocks that use it first.", {
    name: used.name,
  });
}

/** A parameter that a plus has added takes no name that its block has already. */
export function nameNewParameter(block: Blockly.Block, field: string): void {
  const own = block.getField(field)!;
  const fields = block.getDescendants(false).flatMap((each) => [...each.getFields()]);
  const names = fields.filter((each) => each !== own && /^(VAR|PARAM\d+)$/.test(each.name ?? ""));
  const taken = new Set(names.map((each) => each.getValue() as string));
  own.setValue(freeName(own.getValue() as string, (name) => taken.has(name)));
}

function addStack(workspace: Blockly.WorkspaceSvg, json: BlockJson): void {
  workspace.hideChaff();
  asOneStep(() => {
    const block = addBlock(workspace, json);
    placeInView([block]);
    Blockly.getFocusManager().focusNode(block);
    workspace.scrollBoundsIntoView(block.getBoundingRectangle());
  });
}

export async function makeFunction(workspace: Blockly.WorkspaceSvg): Promise<void> {
  const { catalogue, questions } = contextOf(workspace);
  const outline = outlineOf(workspace);
  const answer = await questions?.function(
    typeChoices(outline),
    objectToTaken(outline),
    objectTo((name) => outline.names.global.bindings.has(name)),
  );
  if (answer) addStack(workspace, newFunction(answer.name, answer.params, catalogue));
}

export async function makeEnum(workspace: Blockly.WorkspaceSvg): Promise<void> {
  const { catalogue, questions } = contextOf(workspace);
  const answer = await questions?.enum(objectToTaken(outlineOf(workspace)));
  if (answer) addStack(workspace, newEnum(answer.name, answer.members, catalogue));
}
