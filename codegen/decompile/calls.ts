// Calls and members: of the API, whose declarations give their blocks, and of the program's own.
import ts from "typescript";
import { argumentCounts, argumentsOf, blockTypeOf, isCallable } from "../../blocks/catalogue/api";
import { isMember, type Callable } from "../../blocks/catalogue/api";
import { enumBlock, openMemberBlock } from "../../blocks/catalogue/starters";
import type { BlockJson, BlockState } from "../../blocks/catalogue/stored";
import type { Declaration } from "../../runtime/api/declaration";
import { areItems } from "./collections";
import { isPlainEnum } from "./declarations";
import { input, numbered } from "./expressions";
import { fitsMouth, mouth, type PlainFunction } from "./functions";
import { block, type Inputs, type Reader } from "./reader";

type Call = ts.CallExpression | ts.NewExpression;

/** `a.b.c`, if the node is only that. */
function dottedName(node: ts.Node): string | undefined {
  const parts: string[] = [];
  let inner = node;
  for (; ts.isPropertyAccessExpression(inner); inner = inner.expression)
    parts.push(inner.name.text);
  return ts.isIdentifier(inner) ? [inner.text, ...parts.reverse()].join(".") : undefined;
}

/** The declaration whose block would write this name or member just as it is written. */
export function apiDeclaration(
  node: ts.Node,
  named: ts.Node,
  reader: Reader,
): Declaration | undefined {
  const found = ts.isOptionalChain(node) ? undefined : reader.checked.declarationOf(node);
  if (!found) return undefined;
  const fits = isMember(found)
    ? ts.isPropertyAccessExpression(named)
    : dottedName(named) === found.name;
  return fits ? reader.catalogue.declarationOf(blockTypeOf(found)) : undefined;
}

/** The input for the object of a method or a property. */
export function objectInput(declaration: Declaration, named: ts.Node, reader: Reader): Inputs {
  const hasObject = isMember(declaration) && ts.isPropertyAccessExpression(named);
  return hasObject ? { this: input(named.expression, reader) } : {};
}

/** The generator would declare one that neither the blocks nor a package do. */
function isOpenMember(node: ts.PropertyAccessExpression, reader: Reader): boolean {
  const { expression: owner } = node;
  const isOpen = ts.isIdentifier(owner) && reader.catalogue.api.openEnums.has(owner.text);
  if (!isOpen || ts.isOptionalChain(node)) return false;
  const member = reader.checked.checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (!member) return !reader.ownDeclaration(owner) && reader.isVariable(owner);
  const isOwn = member.getSourceFile() === reader.checked.file;
  return ts.isEnumMember(member) && (!isOwn || isPlainEnum(member.parent));
}

/** A constant, a property or an enum's member. */
export function apiValue(node: ts.Expression, reader: Reader): BlockJson | undefined {
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return undefined;
  if (ts.isPropertyAccessExpression(node)) {
    if (isOpenMember(node, reader))
      return openMemberBlock(reader.textOf(node.expression), node.name.text);
    const owner = apiDeclaration(node.expression, node.expression, reader);
    const isListed =
      owner?.kind === "enum" && owner.members.some(({ name }) => name === node.name.text);
    if (isListed) return enumBlock(owner.name, node.name.text);
  }
  const declaration = apiDeclaration(node, node, reader);
  if (declaration?.kind !== "constant" && declaration?.kind !== "property") return undefined;
  return block(blockTypeOf(declaration), {}, objectInput(declaration, node, reader));
}

export function access(node: ts.AccessExpression, reader: Reader): BlockJson | undefined {
  if (ts.isOptionalChain(node)) return undefined;
  const { expression } = node;
  if (ts.isElementAccessExpression(node)) {
    const LIST = input(expression, reader);
    return block("list_get", {}, { LIST, INDEX: input(node.argumentExpression, reader) });
  }
  const owner = ts.isIdentifier(expression) && reader.ownDeclaration(expression);
  if (owner && isPlainEnum(owner)) {
    return block("enum_value", { ENUM: reader.name(owner.name), MEMBER: node.name.text });
  }
  return block("object_get", { KEY: node.name.text }, { OBJECT: input(expression, reader) });
}

function callableOf(node: Call, reader: Reader): Callable | undefined {
  const declaration = apiDeclaration(node, node.expression, reader);
  if (!declaration || !isCallable(declaration)) return undefined;
  if (ts.isNewExpression(node) !== (declaration.kind === "constructor")) return undefined;
  const { least, most = Infinity } = argumentCounts(declaration);
  const count = node.arguments?.length ?? 0;
  return least <= count && count <= most ? declaration : undefined;
}

/** A call of the API that gives nothing has a block that fits in no input. */
export function givesValue(node: Call, reader: Reader): boolean {
  const callable = callableOf(node, reader);
  return !callable || reader.catalogue.layoutOf(blockTypeOf(callable)).shape === "value";
}

function apiCall(node: Call, callable: Callable, reader: Reader): BlockJson {
  const args: readonly ts.Expression[] = node.arguments ?? [];
  const count = args.length === argumentCounts(callable).usual ? undefined : args.length;
  const passed = argumentsOf(callable, { count }).some(
    ({ isBody, param }, i) => isBody && !fitsMouth(args[i], param, reader),
  );
  const inputs = objectInput(callable, node.expression, reader);
  let fields: Record<string, string> = {};
  let state: BlockState = { count, passed };
  argumentsOf(callable, state).forEach(({ input: name, param, isBody }, i) => {
    if (!isBody) return void (inputs[name] = input(args[i], reader, param));
    const handler = mouth(args[i] as PlainFunction, param.handler!.length, reader);
    fields = handler.fields;
    state = { ...state, ...handler.state };
    inputs.DO = handler.body;
  });
  return block(blockTypeOf(callable), fields, inputs, state);
}

/** What the program's own function calls its parameters, if the call gives them all. */
function labelsFor(name: ts.Identifier, count: number, reader: Reader): string[] | undefined {
  const declaration = reader.ownDeclaration(name);
  if (!declaration || !ts.isFunctionDeclaration(declaration)) return undefined;
  const names = declaration.parameters.map((each) => each.name).filter(ts.isIdentifier);
  const isWhole = names.length === count && declaration.parameters.length === count;
  return isWhole ? names.map((each) => reader.name(each)) : undefined;
}

export function call(node: Call, reader: Reader): BlockJson | undefined {
  const args = node.arguments ?? [];
  if (node.typeArguments || ts.isOptionalChain(node) || !areItems(args)) return undefined;
  const callable = callableOf(node, reader);
  if (callable) return apiCall(node, callable, reader);
  const callee = node.expression;
  const state = { count: args.length };
  const withArguments = (first: Inputs): Inputs => ({ ...first, ...numbered("ARG", args, reader) });
  if (ts.isNewExpression(node)) {
    if (dottedName(callee) === undefined) return undefined;
    return block("object_new", {}, withArguments({ CLASS: input(callee, reader) }), state);
  }
  if (ts.isPropertyAccessExpression(callee)) {
    const inputs = withArguments({ OBJECT: input(callee.expression, reader) });
    return block("object_call", { KEY: callee.name.text }, inputs, state);
  }
  if (ts.isIdentifier(callee)) {
    const labels = labelsFor(callee, args.length, reader);
    const fields = { NAME: reader.name(callee) };
    return block("function_call", fields, withArguments({}), { ...state, labels });
  }
  return block("value_call", {}, withArguments({ FUNCTION: input(callee, reader) }), state);
}
