// Functions: named ones, those that are values, and handlers in a call's mouth.
import ts from "typescript";
import { entryTypeOf } from "../../blocks/catalogue/api";
import { MOST_PARTS, type BlockJson, type BlockState } from "../../blocks/catalogue/stored";
import type { ConnectionJson } from "../../blocks/catalogue/stored";
import type { Param } from "../../runtime/api/declaration";
import { input } from "./expressions";
import { block, type Inputs, type Reader } from "./reader";
import { body, connected } from "./stacks";
import { isChange, step } from "./steps";

export type PlainFunction = (ts.FunctionDeclaration | ts.FunctionExpression | ts.ArrowFunction) & {
  readonly body: ts.ConciseBody;
};

function isPlain(node: ts.Node, reader: Reader): node is PlainFunction {
  const isAnonymous = ts.isArrowFunction(node) || (ts.isFunctionExpression(node) && !node.name);
  if (!isAnonymous && !ts.isFunctionDeclaration(node)) return false;
  if (!node.body || node.modifiers || node.asteriskToken || node.typeParameters) return false;
  const fits = ({ name, dotDotDotToken, type }: ts.ParameterDeclaration): boolean =>
    ts.isIdentifier(name) && name.text !== "this" && !dotDotDotToken && reader.fitsField(type);
  const { parameters } = node;
  return parameters.length <= MOST_PARTS && parameters.every(fits) && reader.fitsField(node.type);
}

export function fitsMouth(node: ts.Node, { handler = [] }: Param, reader: Reader): boolean {
  if (!isPlain(node, reader) || node.parameters.length > handler.length) return false;
  return node.parameters.every((each) => !each.initializer && !each.questionToken);
}

function namesOf({ parameters }: PlainFunction): ts.Identifier[] {
  return parameters.map(({ name }) => name as ts.Identifier);
}

function paramFields(node: PlainFunction, reader: Reader): Record<string, string> {
  return Object.fromEntries(namesOf(node).map((name, i) => [`PARAM${i}`, reader.name(name)]));
}

function spellingOf(node: PlainFunction, reader: Reader): BlockState {
  const isBare = reader.lines.text[reader.start(node)] !== "(";
  const names = node.name ? [node.name, ...namesOf(node)] : namesOf(node);
  return {
    arrow: ts.isArrowFunction(node) ? (isBare ? "bare" : "bracketed") : undefined,
    concise: !ts.isBlock(node.body),
    compact: isEmptyPair(node.body, reader),
    ...reader.declaring(...names),
  };
}

/** `{}`, on one line. */
export function isEmptyPair(node: ts.Node, reader: Reader): boolean {
  if (!ts.isBlock(node) || node.statements.length > 0) return false;
  return reader.lines.isOneLine(reader.start(node), node.end);
}

function bodyOf({ body: inside }: PlainFunction, reader: Reader): ConnectionJson | undefined {
  if (ts.isBlock(inside)) return body(inside, reader);
  const givesNothing =
    ts.isCallExpression(inside) && reader.typeOf(inside).flags & ts.TypeFlags.Void;
  if (givesNothing || isChange(inside)) {
    const only = step(inside, reader);
    if (only) return connected([reader.at(inside, only)]);
  }
  const result = block("return", {}, { VALUE: input(inside, reader) }, { extra: true });
  return connected([reader.at(inside, result)]);
}

/** A block shows all the parameters that its handler is `offered`, unless it says otherwise. */
export function mouth(
  node: PlainFunction,
  offered: number,
  reader: Reader,
): { fields: Record<string, string>; state: BlockState; body?: ConnectionJson } {
  const types = node.parameters.map(({ type }) => reader.type(type));
  const state = {
    params: types.length === offered ? undefined : types.length,
    types: types.some(Boolean) ? types : undefined,
    returns: reader.type(node.type) || undefined,
    ...spellingOf(node, reader),
  };
  return { fields: paramFields(node, reader), state, body: bodyOf(node, reader) };
}

function withSignature(type: string, node: PlainFunction, reader: Reader): BlockJson {
  const { parameters, name } = node;
  const fields = { ...(name && { NAME: reader.name(name) }), ...paramFields(node, reader) };
  const inputs: Inputs = {};
  const own: Record<string, string> = node.type ? { TYPE: reader.type(node.type) } : {};
  parameters.forEach(({ type, initializer }, i) => {
    own[`TYPE${i}`] = reader.type(type);
    inputs[`DEFAULT${i}`] = initializer && input(initializer, reader);
  });
  const where = (test: (each: ts.ParameterDeclaration) => unknown): number[] | undefined =>
    parameters.some(test) ? parameters.flatMap((each, i) => (test(each) ? i : [])) : undefined;
  const state = {
    count: parameters.length || undefined,
    extra: node.type !== undefined,
    defaults: where(({ initializer }) => initializer),
    optional: where(({ questionToken }) => questionToken),
    ...spellingOf(node, reader),
  };
  return block(type, { ...fields, ...own }, { ...inputs, DO: bodyOf(node, reader) }, state);
}

export function functionValue(node: ts.Expression, reader: Reader): BlockJson | undefined {
  return isPlain(node, reader) ? withSignature("function_value", node, reader) : undefined;
}

export function namedFunction(node: ts.FunctionDeclaration, reader: Reader): BlockJson | undefined {
  const isEntryPoint = reader.isEntryPoint(node);
  if (!node.name || !isPlain(node, reader)) return undefined;
  if (!isEntryPoint) return withSignature("function_define", node, reader);
  if (node.parameters.length > 0) return undefined;
  const { state, body: DO } = mouth(node, 0, reader);
  return block(entryTypeOf(node.name.text), {}, { DO }, state);
}
