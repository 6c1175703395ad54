import ts from "typescript";
import { isAssignment, isStep, operatorOf, unwrap } from "../frontend/syntax";
import { atom, binary, call, choice, item, prefix, suffix, type Code } from "./code";
import { fieldValue } from "../numbers/expressions";
import { rootRecord, type ListShape, type RecordShape, type Shape } from "../numbers/shapes";
import { isFunctionNode, isGlobal, isInlineFunction, scopeOf } from "../numbers/syntax";
import { EXACT, num, type Num } from "./arithmetic";
import { assign, update } from "./assignments";
import { callOf, newOf } from "./calls";
import { functionName, hoist } from "./functions";
import { converted, exact, numberOf } from "./numbers";
import type { Writer } from "./writer";

const ESCAPES: Readonly<Record<string, string>> = {
  "\n": "\\n",
  "\t": "\\t",
  '"': '\\"',
  "\\": "\\\\",
};

export function quoted(text: string): Code {
  const escape = (letter: string): string =>
    ESCAPES[letter] ?? `\\${letter.charCodeAt(0).toString(8).padStart(3, "0")}`;
  // A second question mark could start a trigraph.
  return atom(`"${text.replace(/[^ -~\u0080-\uffff]|["\\]|(?<=\?)\?/g, escape)}"`);
}

/** Any expression. A number comes out with exactly the sandbox's value. */
export function expression(w: Writer, node: ts.Expression): Code {
  return w.facts.termOf(node) ? exact(w, node) : plain(w, unwrap(node));
}

/** An expression whose value is not used. */
export function effect(w: Writer, wrapped: ts.Expression): Code {
  const node = unwrap(wrapped);
  if (isStep(node) || (isAssignment(node) && operatorOf(node) !== "="))
    return update(w, node, false);
  if (ts.isBinaryExpression(node) && operatorOf(node) === ",") {
    return binary(effect(w, node.left), ",", effect(w, node.right));
  }
  return w.facts.termOf(node) ? numberOf(w, node, 8) : plain(w, node);
}

/** An expression as a variable, a parameter or a result of this shape takes it. */
export function valueFor(w: Writer, node: ts.Expression, into: Shape): Code {
  if (into.kind !== "number") return expression(w, node);
  return converted(w, node, w.ranges.storage(into.term), "stored");
}

/** All but arithmetic. */
export function plain(w: Writer, node: ts.Expression): Code {
  if (node.kind === ts.SyntaxKind.TrueKeyword) return atom("true");
  if (node.kind === ts.SyntaxKind.FalseKeyword) return atom("false");
  if (node.kind === ts.SyntaxKind.ThisKeyword) return prefix("*", atom("this"));
  if (ts.isStringLiteralLike(node)) return quoted(node.text);
  if (ts.isIdentifier(node)) return atom(nameOf(w, node));
  if (ts.isPropertyAccessExpression(node)) return memberOf(w, node.expression, node.name.text);
  if (ts.isElementAccessExpression(node)) return elementOf(w, node);
  if (ts.isCallExpression(node)) return callOf(w, node);
  if (ts.isNewExpression(node)) return newOf(w, node);
  if (isInlineFunction(node)) return atom(hoist(w, node));
  if (ts.isPrefixUnaryExpression(node)) return prefix("!", expression(w, node.operand));
  if (ts.isConditionalExpression(node)) {
    const [yes, no] = [node.whenTrue, node.whenFalse].map((each) => expression(w, each));
    return choice(expression(w, node.condition), yes, no);
  }
  if (ts.isBinaryExpression(node)) return binaryOf(w, node);
  const shape = w.facts.shapeOf(node);
  if (shape.kind === "record") return recordOf(w, node as ts.ObjectLiteralExpression, shape);
  const { element, length } = shape as ListShape;
  const type = `${w.library.use("ListOf")}<${w.types.declare(element)}, ${w.ranges.of(length).max}>`;
  return atom(`(${type}{${initialiser(w, node, shape)}}.first())`);
}

function nameOf(w: Writer, node: ts.Identifier): string {
  const own = w.facts.ownDeclaration(node);
  if (!own) return w.library.use(node.text);
  const name = ts.isFunctionDeclaration(own) ? functionName(w, own) : w.names.of(node.text);
  // Inside a struct its members hide what is global, and so do its constructor's parameters.
  const owner = ts.findAncestor(node, ts.isClassDeclaration);
  if (!owner || !(isGlobal(own) || ts.isFunctionDeclaration(own))) return name;
  const members = w.facts.checked.checker.getTypeAtLocation(owner);
  const params = owner.members.find(ts.isConstructorDeclaration)?.parameters ?? [];
  const isHidden =
    members.getProperty(node.text) ?? params.some((each) => each.name.getText() === node.text);
  return isHidden ? `::${name}` : name;
}

export function memberOf(w: Writer, owner: ts.Expression, name: string, code?: Code): Code {
  const member = w.facts.shapeOf(owner).kind === "record" ? w.names.of(name) : name;
  if (unwrap(owner).kind === ts.SyntaxKind.ThisKeyword) return atom(`this->${member}`);
  return suffix(code ?? expression(w, owner), `.${member}`);
}

function elementOf(w: Writer, node: ts.ElementAccessExpression): Code {
  const parts = [
    expression(w, node.expression),
    converted(w, node.argumentExpression, "int32", EXACT),
  ];
  return w.inOrder([node.expression, node.argumentExpression], parts, ([list, index]) =>
    suffix(list, `[${index.text}]`),
  );
}

export function lengthOf(w: Writer, node: ts.Expression): Num {
  const list = w.facts.shapeOf(node) as ListShape;
  const range = w.ranges.of(list.length);
  const scope = scopeOf(node);
  const param = (isFunctionNode(scope) ? scope.parameters : []).find((each) => {
    const shape = w.facts.shapeOf(each);
    return w.types.varies(shape) && shape.length.root === list.length.root;
  });
  if (!param) return w.maths.whole(range.max);
  const name = w.types.lengthName(w.names.of(param.name.getText()));
  return num(atom(name), w.ranges.storage(list.length), range);
}

/** Two values of one kind, set side by side. */
export function comparison(
  w: Writer,
  kind: Shape["kind"],
  left: Code,
  operator: string,
  right: Code,
): Code {
  if (kind === "text") return binary(call("strcmp", left, right), operator, atom("0"));
  const [a, b] = kind === "number" ? w.maths.alike(left as Num, right as Num) : [left, right];
  return binary(a, operator, b);
}

/** An operand of a comparison, in the type that it is compared in. */
export function comparand(w: Writer, node: ts.Expression): Code {
  const target = w.facts.targets.get(node);
  return target && target !== "text" ? converted(w, node, target.type, EXACT) : expression(w, node);
}

function binaryOf(w: Writer, node: ts.BinaryExpression): Code {
  const { left, right } = node;
  const operator = operatorOf(node).slice(0, 2);
  if (isAssignment(node)) return assign(w, node);
  if (operator === ",") return binary(effect(w, left), ",", expression(w, right));
  if (operator === "&&" || operator === "||")
    return binary(expression(w, left), operator, expression(w, right));
  return w.inOrder([left, right], [comparand(w, left), comparand(w, right)], ([a, b]) =>
    comparison(w, w.facts.shapeOf(left).kind, a, operator, b),
  );
}

/** The values that a list or a record is written with, each with the way to its place. */
export function partsOf(
  w: Writer,
  node: ts.Expression,
  shape: Shape,
): [string, ts.Expression, Shape][] {
  if (ts.isArrayLiteralExpression(node)) {
    return node.elements.map((each, i) => [`[${i}]`, each, (shape as ListShape).element]);
  }
  if (!ts.isObjectLiteralExpression(node)) return [];
  return node.properties.map((field) => {
    const name = field.name!.getText();
    return [`.${w.names.of(name)}`, fieldValue(field), (shape as RecordShape).fields.get(name)!];
  });
}

/** What follows `=` in a declaration. Braces keep the order of their items, but allow no narrowing. */
export function initialiser(w: Writer, wrapped: ts.Expression, shape: Shape): string {
  const node = unwrap(wrapped);
  const parts = partsOf(w, node, shape);
  if (shape.kind === "record" && ts.isObjectLiteralExpression(node)) {
    if (!isInOrder(w, node)) return item(recordOf(w, node, shape));
  } else if (parts.length === 0) return item(valueFor(w, wrapped, shape));
  const items = parts.map(([, value, into]) => {
    if (into.kind !== "number") return initialiser(w, value, into);
    const type = w.ranges.storage(into.term);
    const number = converted(w, value, type, "stored");
    const isConstant = w.facts.termOf(value)!.operation === "literal" && type !== "float32";
    return item(isConstant ? w.maths.fitted(number, type) : w.maths.cast(number, type));
  });
  return `{${items.join(", ")}}`;
}

/** Whether an object's fields are written in the order of its struct. */
export function isInOrder(w: Writer, node: ts.ObjectLiteralExpression): boolean {
  const order = [...rootRecord(w.facts.shapeOf(node) as RecordShape).fields.keys()];
  return node.properties.every((field, i) => field.name!.getText() === order[i]);
}

function recordOf(w: Writer, node: ts.ObjectLiteralExpression, shape: RecordShape): Code {
  const type = w.types.record(shape);
  if (isInOrder(w, node)) {
    return atom(`(${type}${initialiser(w, node, shape)})`);
  }
  const name = w.names.fresh("made");
  return w.inPlace([`${type} ${name};`, ...fill(w, name, node, shape)], atom(name));
}

/** Statements that store a value in a place, part by part if it is written out. */
export function fill(w: Writer, place: string, node: ts.Expression, shape: Shape): string[] {
  const parts = partsOf(w, unwrap(node), shape);
  if (parts.length === 0) return [`${place} = ${item(valueFor(w, node, shape))};`];
  return parts.flatMap(([way, value, into]) => fill(w, place + way, value, into));
}
