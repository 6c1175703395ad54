// Gives each expression its shape, and refuses those that have no C++ form.
import ts from "typescript";
import type { ValueDeclaration } from "../../runtime/api/declaration";
import { readCall, readNew } from "./calls";
import {
  apiShape,
  functionShape,
  recordShape,
  variableShape,
  writtenShape,
} from "./declared-shapes";
import type { Facts } from "./facts";
import { readBinary, readCondition, readNumber, readUnary } from "./operators";
import { checkPart } from "./ownership";
import { isPrinted, readPrinted } from "./printed";
import { refuse } from "./refusals";
import { BOOLEAN, isObject, TEXT, type NumberShape, type Shape } from "./shapes";
import { readFunction } from "./statements";
import { isWrapper } from "../frontend/syntax";
import { isGlobal, isInlineFunction, scopeOf } from "./syntax";

export function readExpression(facts: Facts, node: ts.Expression): Shape {
  const shape = shapeOf(facts, node);
  facts.shapes.set(node, shape);
  return shape;
}

function shapeOf(facts: Facts, node: ts.Expression): Shape {
  if (ts.isNumericLiteral(node)) return facts.literal(Number(node.text));
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword) {
    return BOOLEAN;
  }
  if (ts.isStringLiteralLike(node))
    return node.text.includes("\0") && !isPrinted(facts, node) ? refuse(node, "nul") : TEXT;
  if (ts.isTemplateExpression(node)) {
    readPrinted(
      facts,
      node,
      node.templateSpans.map((span) => span.expression),
    );
    return TEXT;
  }
  if (node.kind === ts.SyntaxKind.ThisKeyword) return thisShape(facts, node);
  if (ts.isIdentifier(node)) return nameShape(facts, node);
  if (isWrapper(node)) return wrappedShape(facts, node);
  if (ts.isPropertyAccessExpression(node)) return propertyShape(facts, node);
  if (ts.isElementAccessExpression(node)) return elementShape(facts, node);
  if (ts.isBinaryExpression(node)) return readBinary(facts, node);
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return readUnary(facts, node);
  if (ts.isConditionalExpression(node)) return choiceShape(facts, node);
  if (ts.isCallExpression(node)) return readCall(facts, node);
  if (ts.isNewExpression(node)) return readNew(facts, node);
  if (ts.isArrayLiteralExpression(node)) return listShape(facts, node);
  if (ts.isObjectLiteralExpression(node)) return objectShape(facts, node);
  if (!isInlineFunction(node)) return refuse(node, "syntax");
  facts.noteCall(undefined, node);
  return readFunction(facts, node);
}

function thisShape(facts: Facts, node: ts.Node): Shape {
  const scope = scopeOf(node);
  const owner = isInlineFunction(scope) ? undefined : ts.findAncestor(scope, ts.isClassDeclaration);
  return owner ? recordShape(facts, owner) : refuse(node, "captured");
}

function nameShape(facts: Facts, node: ts.Identifier): Shape {
  const own = facts.ownDeclaration(node);
  if (!own) return apiValueShape(facts, node);
  if (ts.isFunctionDeclaration(own)) {
    facts.noteCall(undefined, own);
    return functionShape(facts, own);
  }
  if (!ts.isVariableDeclaration(own) && !ts.isParameter(own)) return refuse(node, "syntax");
  if (!isGlobal(own) && scopeOf(own) !== scopeOf(node)) refuse(node, "captured");
  const home = own.parent.parent.parent;
  if (home && ts.isCaseOrDefaultClause(home) && node.pos >= home.end) refuse(node, "otherCase");
  return variableShape(facts, own);
}

function apiValueShape(facts: Facts, node: ts.Expression): Shape {
  const api = facts.checked.declarationOf(node);
  if (api?.kind !== "constant" && api?.kind !== "property") return refuse(node, "syntax");
  const shape = apiShape(facts, api.type, node);
  if (api.kind === "property") return shape;
  if (shape.kind === "list") {
    const items = (valueOf(api) as number[]).map((item) => facts.literal(item).term);
    const { declared } = (shape.element as NumberShape).term;
    return facts.list(facts.number("store", items, declared), items.length);
  }
  if (shape.kind !== "number") return shape;
  const value = valueOf(api) as number;
  const literal = facts.literal(value, api.type === "number" ? undefined : shape.term.declared);
  literal.term.constant = api;
  return literal;
}

/** A constant is the same on every device, so it is asked without one. */
function valueOf(constant: ValueDeclaration<never>): unknown {
  return constant.get!(undefined as never);
}

function wrappedShape(
  facts: Facts,
  node: ts.ParenthesizedExpression | ts.AssertionExpression | ts.NonNullExpression,
): Shape {
  const shape = readExpression(facts, node.expression);
  if (!ts.isAssertionExpression(node) || ts.isConstTypeReference(node.type)) return shape;
  const claimed = writtenShape(facts, node.type);
  if (claimed.kind === "number" && claimed.term.declared) refuse(node, "useCast");
  if (claimed.kind !== "number" || shape.kind !== "number") facts.store(node.expression, claimed);
  return shape;
}

function propertyShape(facts: Facts, node: ts.PropertyAccessExpression): Shape {
  if (node.questionDotToken) refuse(node, "syntax");
  const { checker } = facts.checked;
  const member = checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (member && ts.isEnumMember(member))
    return facts.literal(Number(checker.getConstantValue(member)));
  const api = facts.checked.declarationOf(node);
  if (api?.kind === "constant") return apiValueShape(facts, node);
  const owner = readExpression(facts, node.expression);
  const name = node.name.text;
  if (owner.kind === "list" && name === "length") return facts.number("either", [owner.length]);
  if (owner.kind === "native") return apiValueShape(facts, node);
  return (owner.kind === "record" ? owner.fields.get(name) : undefined) ?? refuse(node, "syntax");
}

function elementShape(facts: Facts, node: ts.ElementAccessExpression): Shape {
  const list = readExpression(facts, node.expression);
  if (list.kind !== "list" || node.questionDotToken) return refuse(node, "syntax");
  readNumber(facts, node.argumentExpression);
  facts.targets.set(node.argumentExpression, facts.term("any", [], "int32"));
  return list.element;
}

function choiceShape(facts: Facts, node: ts.ConditionalExpression): Shape {
  readCondition(facts, node.condition);
  const first = readExpression(facts, node.whenTrue);
  readExpression(facts, node.whenFalse);
  if (isObject(first)) refuse(node, "shared");
  if (isInlineFunction(node.whenTrue) || isInlineFunction(node.whenFalse)) refuse(node, "syntax");
  const shape = first.kind === "number" ? facts.number("either") : first;
  facts.store(node.whenTrue, shape);
  facts.store(node.whenFalse, shape);
  return shape;
}

/** Reads a value that goes into a list or a record. Without `place`, it makes one to suit. */
function readPart(facts: Facts, node: ts.Expression, place?: Shape): Shape {
  const shape = readExpression(facts, node);
  if (shape.kind === "void") refuse(node, "type");
  if (shape.kind === "text" && facts.checked.kind.lacksTexts) refuse(node, "text");
  checkPart(facts, node);
  const into = place ?? (shape.kind === "number" ? facts.number("store") : shape);
  facts.store(node, into);
  return into;
}

function listShape(facts: Facts, node: ts.ArrayLiteralExpression): Shape {
  let element: Shape | undefined;
  for (const item of node.elements) element = readPart(facts, item, element);
  return element ? facts.list(element, node.elements.length) : refuse(node, "grows");
}

/** The value of `name: value` or of plain `name`. */
export function fieldValue(node: ts.ObjectLiteralElementLike): ts.Expression {
  if (!node.name || !ts.isIdentifier(node.name)) return refuse(node, "syntax");
  if (ts.isShorthandPropertyAssignment(node)) return node.name;
  return ts.isPropertyAssignment(node) ? node.initializer : refuse(node, "syntax");
}

function objectShape(facts: Facts, node: ts.ObjectLiteralExpression): Shape {
  const fields = node.properties.map((field): [string, Shape] => {
    const shape = readPart(facts, fieldValue(field));
    return [field.name!.getText(), shape];
  });
  return { kind: "record", fields: new Map(fields), isClass: false };
}
