// What a field learns from the call that it stands in.
import * as Blockly from "blockly/core";
import type { Shown } from "../../runtime/api/controls";
import type { Param } from "../../runtime/api/declaration";
import { contextOf } from "../base/context";
import { asOneStep } from "../base/edits";
import { shaped } from "../base/shaped-block";
import { argumentsOf, isCallable, type Argument } from "../catalogue/api";
import type { BlockJson } from "../catalogue/stored";
import { numberFrom } from "./number-text";

function argumentsIn(call: Blockly.Block): Argument[] {
  const declaration = contextOf(call.workspace).catalogue.declarationOf(call.type);
  return declaration && isCallable(declaration) ? argumentsOf(declaration, shaped(call).state) : [];
}

/** The parameter that a block is the argument for. */
export function paramOf(block: Blockly.Block): Param | undefined {
  const input = block.outputConnection?.targetConnection?.getParentInput();
  if (!input) return undefined;
  return argumentsIn(input.getSourceBlock()).find((each) => each.input === input.name)?.param;
}

function valueOf(type: string, text: string, on: Blockly.Block): Shown[number] {
  if (type === "number") return numberFrom(text);
  const declaration = contextOf(on.workspace).catalogue.declarationOf(type);
  if (declaration?.kind !== "enum") return text;
  return declaration.members.find(({ name }) => name === text)?.value;
}

/** The field that holds an argument, unless that is worked out as the program runs. */
export function literalIn(call: Blockly.Block, input: string): Blockly.Field<string> | undefined {
  const block = call.getInputTargetBlock(input);
  if (!block || !/^(number$|text$|enum:)/.test(block.type)) return undefined;
  return [...block.getFields()].at(0) as Blockly.Field<string> | undefined;
}

/** An argument that is worked out counts as what a fresh block has there. */
export function shownArguments(call: Blockly.Block | null): Shown {
  return (call ? argumentsIn(call) : []).map(({ input }) => {
    const field = literalIn(call!, input);
    if (field) return valueOf(field.getSourceBlock()!.type, field.getValue()!, call!);
    const part = shaped(call!).layout.parts[input];
    const starter = part?.part === "value" ? part.shadow : undefined;
    return starter?.fields && valueOf(starter.type, Object.values(starter.fields)[0], call!);
  });
}

/** Puts a block of another type in this one's place, with all else that it had. */
export function changeType(block: Blockly.BlockSvg, type: string): void {
  const { workspace } = block;
  const plugOf = (each: Blockly.Block): Blockly.Connection =>
    (each.outputConnection ?? each.previousConnection)!;
  const [slot, isShadow] = [plugOf(block).targetConnection, block.isShadow()];
  const saved = Blockly.serialization.blocks.save(block, { addCoordinates: !slot }) as BlockJson;
  const json = { ...saved, type };
  const focus = Blockly.getFocusManager();
  const hadFocus = focus.getFocusedTree() === workspace;
  asOneStep(() => {
    if (hadFocus) focus.focusNode(block.getParent() ?? workspace);
    if (slot && isShadow) slot.setShadowState({ ...json, id: undefined });
    else {
      block.dispose(false);
      const made = Blockly.serialization.blocks.append(json, workspace);
      slot?.connect(plugOf(made));
    }
  });
  const made =
    (slot?.targetBlock() as Blockly.BlockSvg | null) ?? workspace.getBlockById(saved.id!);
  if (hadFocus && made) focus.focusNode([...made.getFields()][0]);
}
