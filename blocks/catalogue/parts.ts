// Short ways to write the parts of a layout, and the literals that fill its inputs.
import type { TypeText } from "../../runtime/api/declaration";
import { verbatim, words, type Words } from "../../runtime/words";
import type { BodyInput, Button, Field, NameRole, Parts, StackKind, ValueInput } from "./layout";
import { upTo } from "./layout";
import { MOST_PARTS, type BlockJson, type BlockState } from "./stored";

export function numberBlock(spelling: string | number, extraState?: BlockState): BlockJson {
  return { type: "number", fields: { NUM: String(spelling) }, ...(extraState && { extraState }) };
}

export function textBlock(text: string, extraState?: BlockState): BlockJson {
  return { type: "text", fields: { TEXT: text }, ...(extraState && { extraState }) };
}

export function booleanBlock(truth: boolean): BlockJson {
  return { type: "boolean", fields: { BOOL: String(truth) } };
}

export function variableBlock(name: string): BlockJson {
  return { type: "variable_get", fields: { VAR: name } };
}

export function value(type: TypeText, shadow?: BlockJson): ValueInput {
  return { part: "value", type, shadow };
}

export const numberInput = (starter: number | string = 0): ValueInput =>
  value("number", numberBlock(starter));
export const textInput = (starter: string = ""): ValueInput => value("string", textBlock(starter));
export const truthInput = (starter: boolean = true): ValueInput =>
  value("boolean", booleanBlock(starter));
export const anyInput = (): ValueInput => value("any", numberBlock(0));
export const listInput = (): ValueInput => value("any[]", variableBlock("list"));

export function body(holds: StackKind = "statement"): BodyInput {
  return { part: "body", holds };
}

/** Each choice is its stored value, then its English and German labels where they differ. */
export function choice(...choices: readonly (readonly [value: string, label?: Words])[]): Field {
  return {
    part: "field",
    kind: "choice",
    initial: choices[0][0],
    choices: choices.map(([value, label = verbatim(value)]) => ({ value, label })),
  };
}

export function declares(role: NameRole, initial: string): Field {
  return { part: "field", kind: "declares", role, initial };
}

export function uses(role: NameRole, initial: string): Field {
  return { part: "field", kind: "uses", role, initial };
}

export function word(initial: string): Field {
  return { part: "field", kind: "text", quoted: false, initial };
}

export function typeField(initial: TypeText): Field {
  return { part: "field", kind: "type", initial };
}

export function plus(label: Words, state: BlockState): Button {
  return { part: "button", icon: "plus", label, state };
}

export function minus(label: Words, state: BlockState): Button {
  return { part: "button", icon: "minus", label, state };
}

const addOne = words("add one more");
const dropOne = words("take the last one away");

/** `{FEWER}` and `{MORE}`, for a block that has `count` of something. */
export function growing(
  state: BlockState,
  count: number,
  least: number = 0,
  most: number = MOST_PARTS,
): Parts {
  return {
    FEWER: count > least ? minus(dropOne, { ...state, count: count - 1 }) : undefined,
    MORE: count < most ? plus(addOne, { ...state, count: count + 1 }) : undefined,
  };
}

/** A button that adds or removes the block's optional part. */
export function toggle(state: BlockState, add: Words, remove: Words): Button {
  return state.extra
    ? minus(remove, { ...state, extra: false })
    : plus(add, { ...state, extra: true });
}

export function repeated(count: number, partsAt: (index: number) => Parts): Parts {
  return Object.fromEntries(upTo(count).flatMap((i) => Object.entries(partsAt(i))));
}
