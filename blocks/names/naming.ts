// Making and renaming what a program names itself.
import * as Blockly from "blockly/core";
import { words, type Words } from "../../runtime/words";
import { Outline } from "../catalogue/outline";
import type { BlockJson } from "../catalogue/stored";
import { newEnum, newFunction } from "../catalogue/toolbox";
import { shaped } from "../definitions/shaped-block";
import type { Choice } from "../fields/picker-field";
import { say, spoken } from "../language";
import { contextOf, mainWorkspace, type Objection } from "../workspace/context";
import { addBlock, asOneStep } from "../workspace/edits";
import { placeInView } from "../workspace/placing";

const TYPE_NAMES = new Map<string, Words>([
  ["", words("any type", "beliebiger Typ")],
  ["number", words("number", "Zahl")],
  ["string", words("text", "Text")],
  ["boolean", words("true or false", "wahr oder falsch")],
  ["number[]", words("list of numbers", "Liste von Zahlen")],
  ["string[]", words("list of texts", "Liste von Texten")],
  ["boolean[]", words("list of true or false", "Liste von wahr oder falsch")],
]);

export function typeLabel(type: string): string {
  const name = TYPE_NAMES.get(type);
  return name ? spoken(name) : type;
}

export function typeChoices(outline: Outline): Choice[] {
  return outline.typeChoices.map((value) => ({ value, label: typeLabel(value) }));
}

export function outlineOf(workspace: Blockly.Workspace): Outline {
  const saved = Blockly.serialization.workspaces.save(mainWorkspace(workspace));
  return new Outline(saved, contextOf(workspace).catalogue);
}

function objectToTaken(outline: Outline, allowed?: string): Objection {
  return (name) =>
    name !== allowed && outline.isTaken(name)
      ? say(`Something is called “${name}” already.`, `Etwas heißt schon „${name}“.`)
      : "";
}

/** After a function's parameters have changed, its calls follow. */
export function updateCalls(workspace: Blockly.Workspace): void {
  for (const { block, state } of outlineOf(workspace).staleCalls()) {
    shaped(workspace.getBlockById(block)!).reshape(state);
  }
}

/** Asks for a new name for what a field names, and changes it wherever that is meant. */
export async function rename(block: Blockly.Block, field: string): Promise<void> {
  const { workspace } = block;
  const old = block.getFieldValue(field) as string;
  const objection = objectToTaken(outlineOf(workspace), old);
  const name = await contextOf(workspace).questions?.rename(old, objection);
  if (name === undefined || name === old) return;
  asOneStep(() => {
    for (const edit of outlineOf(workspace).rename(block.id, field, name)) {
      workspace.getBlockById(edit.block)?.setFieldValue(edit.value, edit.field);
    }
    updateCalls(workspace);
  });
}

/** A variable needs no more than a name: the generator declares whichever are used. */
export async function askForVariable(workspace: Blockly.Workspace): Promise<string | undefined> {
  return contextOf(workspace).questions?.variable(objectToTaken(outlineOf(workspace)));
}

function addStack(workspace: Blockly.WorkspaceSvg, json: BlockJson): void {
  workspace.hideChaff();
  asOneStep(() => {
    const block = addBlock(workspace, json);
    placeInView(block);
    Blockly.getFocusManager().focusNode(block);
    workspace.scrollBoundsIntoView(block.getBoundingRectangle());
  });
}

export async function makeFunction(workspace: Blockly.WorkspaceSvg): Promise<void> {
  const { catalogue, questions } = contextOf(workspace);
  const outline = outlineOf(workspace);
  const answer = await questions?.function(typeChoices(outline), objectToTaken(outline));
  if (answer) addStack(workspace, newFunction(answer.name, answer.params, catalogue));
}

export async function makeEnum(workspace: Blockly.WorkspaceSvg): Promise<void> {
  const { catalogue, questions } = contextOf(workspace);
  const answer = await questions?.enum(objectToTaken(outlineOf(workspace)));
  if (answer) addStack(workspace, newEnum(answer.name, answer.members, catalogue));
}
