// The one interpreter from the catalogue's layouts to Blockly's blocks.
import * as Blockly from "blockly/core";
import { say } from "../../speech/reader";
import { FOLD_BUTTON, itemsOf, type Button, type Item, type Layout } from "../catalogue/layout";
import { readState, type BlockState } from "../catalogue/stored";
import { ButtonField } from "../fields/button-field";
import { ChipDragStrategy } from "../names/chip-field";
import { nameNewParameter, objectionToLosing, updateCalls } from "../names/naming";
import { contextOf, rememberContext, type Context } from "../base/context";
import { asOneStep } from "../base/edits";
import { fieldFor, fitField, standsAlone } from "./field-for";
import { refold, shutWhileHidden } from "./folding";
import { shaped, type ShapedBlock } from "../base/shaped-block";
import { mirroredX } from "../base/direction";
import "./define-blocks.css";

const SQUARE = 3;

/** Zelos draws a hexagon for this check. A value of any type may be plugged in anywhere. */
function valueCheck(type: string | undefined): string | null {
  return type === "boolean" ? "Boolean" : null;
}

function setConnections(block: ShapedBlock, layout: Layout): void {
  const { shape, stacks = "statement", gives, parts } = layout;
  const check = stacks === "any" ? null : stacks;
  // A block may not have an output and a notch at once, so one goes before the other comes.
  if (shape !== "value") block.setOutput(false);
  block.setPreviousStatement(shape === "statement", check);
  block.setNextStatement(shape === "statement", check);
  if (shape === "value") block.setOutput(true, valueCheck(gives));
  block.hat = shape === "hat" ? "cap" : undefined;
  const isPicture = Object.values(parts).some(standsAlone);
  // A constant is often no shadow, and then its corners would show.
  const isTall = (isPicture && !parts.WHICH) || parts.DO !== undefined || parts.CODE !== undefined;
  block.setOutputShape(shape === "value" && isTall ? SQUARE : null);
  if (isPicture) block.addClass("picture-block");
  if (shape === "value" && !isPicture) block.addClass("value-block");
  else block.removeClass("value-block");
  if (block.type === "comment") block.addClass("note-block");
}

function paramsOnlyIn(one: Layout, other: Layout): string[] {
  return Object.keys(one.parts).filter((name) => name.startsWith("PARAM") && !other.parts[name]);
}

function press(block: ShapedBlock, name: string, button: Button): void {
  const { catalogue, questions } = contextOf(block.workspace);
  const [before, after] = [block.layout, catalogue.layoutOf(block.type, button.state)];
  const objection = objectionToLosing(block, paramsOnlyIn(before, after));
  if (objection) return questions?.tell(objection);
  asOneStep(() => {
    block.reshape(button.state);
    for (const field of paramsOnlyIn(after, before)) nameNewParameter(block, field);
    if (block.type === "function_define") updateCalls(block.workspace);
  });
  // The button itself is gone, and the keyboard needs somewhere to be.
  Blockly.getFocusManager().focusNode(block.getField(name) ?? block);
}

function addItems(block: ShapedBlock, items: readonly Item[]): void {
  let waiting: [field: Blockly.Field | string, name?: string][] = [];
  const endWith = (input: Blockly.Input): void => {
    for (const [field, name] of waiting) input.appendField(field, name);
    waiting = [];
  };
  for (const item of items) {
    if (item.part === "label") waiting.push([item.text]);
    else if (item.part === "field") waiting.push([fieldFor(item, block), item.name]);
    else if (item.part === "row") endWith(block.appendEndRowInput());
    else if (item.part === "value") {
      endWith(block.appendValueInput(item.name).setCheck(valueCheck(item.type)));
    } else if (item.part === "button") {
      const onPress = (): void => press(block, item.name, item);
      waiting.push([new ButtonField(item.icon, say(item.label), onPress), item.name]);
      if (item.name === FOLD_BUTTON) endWith(block.appendDummyInput());
    } else {
      if (waiting.length > 0) endWith(block.appendDummyInput());
      block.appendStatementInput(item.name).setCheck(item.holds);
    }
  }
  if (waiting.length > 0) endWith(block.appendDummyInput());
}

function build(block: ShapedBlock, state: BlockState): void {
  const layout = contextOf(block.workspace).catalogue.layoutOf(block.type, state);
  Object.assign(block, { state, layout });
  for (const { name } of [...block.inputList]) block.removeInput(name);
  setConnections(block, layout);
  addItems(block, itemsOf(layout, say));
  if (layout.isFolded) block.inputList.forEach(shutWhileHidden);
  refold(block);
  block.setColour(layout.category.colour);
  block.setTooltip(say(layout.help));
}

/** Gives an empty input the value that a fresh block has there. */
export function fillInput(block: ShapedBlock, name: string): void {
  const part = block.layout.parts[name];
  const connection = block.getInput(name)?.connection;
  if (part?.part === "value" && part.shadow && connection && !connection.isConnected()) {
    connection.setShadowState(structuredClone(part.shadow));
  }
}

function reshape(block: ShapedBlock, state: BlockState): void {
  const before = block.state;
  const fields = [...block.getFields()].filter((field) => field.isSerializable());
  const values = fields.map((field): [string, unknown] => [field.name!, field.getValue()]);
  const contents = block.inputList.map(({ name, connection }) => {
    const child = connection?.targetBlock();
    const shadow = connection?.getShadowState(true);
    return { name, shadow, child: child && !child.isShadow() ? child : undefined };
  });
  build(block, state);
  for (const [name, value] of values) block.getField(name)?.setValue(value);
  for (const { name, shadow, child } of contents) {
    const connection = block.getInput(name)?.connection;
    if (shadow) connection?.setShadowState(shadow);
    if (child) connection?.connect((child.outputConnection ?? child.previousConnection)!);
    // A block that has lost its place is set aside, never thrown away.
    if (child && !connection) child.moveBy(mirroredX(block.width + 40, block.workspace), 0);
  }
  for (const { name } of block.inputList) fillInput(block, name);
  const [from, to] = [before, state].map((each) => JSON.stringify(each));
  Blockly.Events.fire(new Blockly.Events.BlockChange(block, "mutation", null, from, to));
}

const definition = {
  init(this: ShapedBlock): void {
    this.setInputsInline(true);
    this.setDragStrategy(new ChipDragStrategy(this));
    build(this, {});
  },
  setParent(this: ShapedBlock, parent: ShapedBlock | null): void {
    Blockly.BlockSvg.prototype.setParent.call(this, parent);
    if (parent) refold(parent);
    // A shadow is made for one input, and never leaves it.
    if (!parent || !this.isShadow() || !fitField(this)) return;
    this.setOutputShape(SQUARE);
    this.addClass("picture-block");
  },
  setCollapsed(this: ShapedBlock, collapsed: boolean): void {
    Blockly.BlockSvg.prototype.setCollapsed.call(this, collapsed);
    refold(this);
  },
  saveExtraState(this: ShapedBlock): BlockState | null {
    return Object.keys(this.state).length > 0 ? this.state : null;
  },
  loadExtraState(this: ShapedBlock, extraState: unknown): void {
    build(this, readState(extraState));
  },
  reshape(this: Blockly.Block, state: BlockState): void {
    reshape(shaped(this), state);
  },
};

/** From now on, the workspace's blocks are those of this catalogue. */
export function useBlocks(workspace: Blockly.Workspace, context: Context): void {
  rememberContext(workspace, context);
  for (const type of context.catalogue.types) Blockly.Blocks[type] = definition;
}
