// Shapes from what is written down: the program's types, and those in the device's API.
import ts from "typescript";
import type { Declaration, Param } from "../../runtime/api/declaration";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Facts } from "./facts";
import { isNumberType } from "./number-types";
import { refuse } from "./refusals";
import { BOOLEAN, TEXT, VOID, type FunctionShape, type RecordShape, type Shape } from "./shapes";
import { isFunctionNode, type FunctionNode } from "./syntax";

/** Nothing says how long a device's list is: no more than this. */
const DEVICE_LIST_LENGTH = 16;

type Typed =
  ts.VariableDeclaration | ts.ParameterDeclaration | ts.PropertyDeclaration | ts.PropertySignature;
type RecordNode = NonNullable<RecordShape["declaration"]>;

const indexes = new WeakMap<DeviceKind, Map<string, Declaration>>();

function apiNamed(facts: Facts, kind: Declaration["kind"], name: string): Declaration | undefined {
  const device = facts.checked.kind;
  if (!indexes.has(device)) {
    indexes.set(device, new Map(device.api.map((each) => [`${each.kind} ${each.name}`, each])));
  }
  return indexes.get(device)!.get(`${kind} ${name}`);
}

/** A number of the device's can have any value of its type. */
export function apiShape(facts: Facts, type: string, at: ts.Node): Shape {
  if (type === "void" || type === "boolean") return type === "void" ? VOID : BOOLEAN;
  if (type === "string") return TEXT;
  if (isNumberType(type)) return facts.number("store", [facts.term("any", [], type)], type);
  if (type === "number" || apiNamed(facts, "enum", type)) return apiShape(facts, "int32", at);
  if (type.endsWith("[]")) {
    const element = type.slice(0, -"[]".length).replace("readonly ", "");
    return facts.list(apiShape(facts, element, at), DEVICE_LIST_LENGTH);
  }
  if (apiNamed(facts, "class", type)) {
    return { kind: "native", name: type, changes: !!apiNamed(facts, "constructor", type) };
  }
  const alias = apiNamed(facts, "alias", type);
  return alias?.kind === "alias" ? apiShape(facts, alias.type, at) : refuse(at, "syntax");
}

export function apiParamShape(facts: Facts, param: Param, at: ts.Node): Shape {
  if (!param.handler) return apiShape(facts, param.type, at);
  const params = param.handler.map((each) => apiShape(facts, each.type, at));
  return { kind: "function", params, result: VOID };
}

function remembered<S extends Shape>(facts: Facts, node: ts.Node, make: () => S): S {
  if (!facts.shapes.has(node)) facts.shapes.set(node, make());
  return facts.shapeOf(node) as S;
}

export function variableShape(facts: Facts, node: Typed): Shape {
  return remembered(facts, node, () => {
    if (!ts.isIdentifier(node.name)) refuse(node.name, "syntax");
    if (ts.isParameter(node) && node.dotDotDotToken) refuse(node, "syntax");
    if ("questionToken" in node && node.questionToken) {
      refuse(node, ts.isParameter(node) ? "defaultValue" : "syntax");
    }
    const shape = node.type
      ? writtenShape(facts, node.type)
      : inferredShape(facts, facts.checked.checker.getTypeAtLocation(node), node.name);
    return shape.kind === "void" ? refuse(node.name, "type") : shape;
  });
}

export function functionShape(
  facts: Facts,
  node: FunctionNode | ts.FunctionTypeNode,
): FunctionShape {
  return remembered(facts, node, () => {
    if (node.typeParameters) refuse(node.typeParameters[0], "syntax");
    const params = node.parameters.map((param) => variableShape(facts, param));
    const result = resultShape(facts, node);
    if (result.kind === "list") refuse(node.type ?? node.name ?? node, "returnedList");
    if (result.kind === "function") refuse(node.type ?? node.name ?? node, "syntax");
    return { kind: "function", params, result };
  });
}

function resultShape(facts: Facts, node: FunctionNode | ts.FunctionTypeNode): Shape {
  if (ts.isConstructorDeclaration(node)) return VOID;
  if (node.type) return writtenShape(facts, node.type);
  const signature = facts.checked.checker.getSignatureFromDeclaration(node)!;
  return inferredShape(facts, signature.getReturnType(), node.name ?? node);
}

/** The declarations of a record's fields, those among a constructor's parameters too. */
export function fieldsOf(node: RecordNode): Typed[] {
  return [...node.members].flatMap((member): Typed[] => {
    if (ts.isPropertyDeclaration(member) || ts.isPropertySignature(member)) return [member];
    if (!ts.isConstructorDeclaration(member)) return [];
    return member.parameters.filter((param) => ts.isParameterPropertyDeclaration(param, member));
  });
}

export function recordShape(facts: Facts, node: RecordNode): RecordShape {
  return remembered(facts, node, () => {
    const isClass = ts.isClassDeclaration(node);
    const extra = ts.isTypeLiteralNode(node)
      ? undefined
      : (node.typeParameters ?? node.heritageClauses);
    const odd =
      extra?.[0] ?? (isClass ? undefined : node.members.find((m) => !ts.isPropertySignature(m)));
    if (odd) refuse(odd, "syntax");
    const fields = guarded(facts, node, () =>
      fieldsOf(node).map((field): [string, Shape] => [
        field.name.getText(),
        variableShape(facts, field),
      ]),
    );
    return { kind: "record", fields: new Map(fields), declaration: node, isClass };
  });
}

/** Refuses a type that is made of itself. */
function guarded<T>(facts: Facts, node: ts.Node, read: () => T): T {
  if (facts.unfinished.has(node))
    refuse(ts.getNameOfDeclaration(node as ts.Declaration) ?? node, "endless");
  facts.unfinished.add(node);
  try {
    return read();
  } finally {
    facts.unfinished.delete(node);
  }
}

/** The checker forgets which alias of `number` was written, so this reads the type's text. */
export function writtenShape(facts: Facts, node: ts.TypeNode): Shape {
  if (ts.isParenthesizedTypeNode(node)) return writtenShape(facts, node.type);
  if (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.ReadonlyKeyword) {
    return writtenShape(facts, node.type);
  }
  if (ts.isArrayTypeNode(node)) return facts.list(writtenShape(facts, node.elementType));
  if (ts.isFunctionTypeNode(node)) return functionShape(facts, node);
  if (ts.isTypeLiteralNode(node)) return recordShape(facts, node);
  if (ts.isTypeReferenceNode(node)) {
    const own = facts.ownDeclaration(node.typeName);
    if (own && ts.isTypeAliasDeclaration(own)) {
      return guarded(facts, own, () => writtenShape(facts, own.type));
    }
    const name = own ? "" : node.typeName.getText();
    if (isNumberType(name)) return facts.number("store", [], name);
    if (name === "Array") return facts.list(writtenShape(facts, node.typeArguments![0]));
  }
  return inferredShape(facts, facts.checked.checker.getTypeFromTypeNode(node), node);
}

function inferredShape(facts: Facts, type: ts.Type, at: ts.Node): Shape {
  const { checker, file, kind } = facts.checked;
  const is = (flags: ts.TypeFlags): boolean =>
    (type.isUnion() ? type.types : [type]).every((part) => part.flags & flags);
  if (is(ts.TypeFlags.NumberLike)) return facts.number("store");
  if (is(ts.TypeFlags.BooleanLike)) return BOOLEAN;
  if (is(ts.TypeFlags.Void | ts.TypeFlags.Never)) return VOID;
  if (is(ts.TypeFlags.StringLike)) return kind.lacksTexts ? refuse(at, "text") : TEXT;
  if (checker.isArrayType(type)) {
    const [element] = checker.getTypeArguments(type as ts.TypeReference);
    return facts.list(inferredShape(facts, element, at));
  }
  const declaration = type.getSymbol()?.declarations?.[0];
  if (!declaration || !(type.flags & ts.TypeFlags.Object)) return refuse(at, "type");
  if (declaration.getSourceFile() !== file) return apiShape(facts, type.symbol.name, at);
  if (isFunctionNode(declaration) || ts.isFunctionTypeNode(declaration)) {
    return guarded(facts, declaration, () => functionShape(facts, declaration));
  }
  if (ts.isObjectLiteralExpression(declaration)) {
    const fields = type.getProperties().map((field): [string, Shape] => {
      return [field.name, inferredShape(facts, checker.getTypeOfSymbol(field), at)];
    });
    return { kind: "record", fields: new Map(fields), isClass: false };
  }
  const isRecord =
    ts.isClassDeclaration(declaration) ||
    ts.isInterfaceDeclaration(declaration) ||
    ts.isTypeLiteralNode(declaration);
  return isRecord ? recordShape(facts, declaration) : refuse(at, "type");
}
