// Functions, and the structs that classes and records become.
import ts from "typescript";
import { fieldsOf } from "../numbers/declared-shapes";
import type { FunctionShape, RecordShape } from "../numbers/shapes";
import { alwaysReturns, type FunctionNode } from "../numbers/syntax";
import { CONSTRUCTOR } from "./calls";
import { cppType } from "../targets/chip";
import { fill } from "./expressions";
import { capitalised } from "./names";
import { bodyOf, expressionLines, returnLines, zeroOf } from "./statements";
import { entryLines } from "./turns";
import { braced, type Writer } from "./writer";

export const ENTRY_POINTS = ["setup", "loop"];

/** The sketch's own `setup` and `loop` do more than the program's, so one that it calls is renamed. */
export function functionName(w: Writer, node: ts.FunctionDeclaration): string {
  const name = node.name!.text;
  if (!ENTRY_POINTS.includes(name)) return w.names.of(name);
  const isCalled = [...w.facts.calls.values()].some((callees) => callees.has(node));
  return isCalled ? w.names.companion(name, "Steps") : name;
}

function signatureOf(
  w: Writer,
  node: FunctionNode,
  name: string,
  result?: FunctionShape["result"],
): string {
  const shape = w.facts.shapeOf(node) as FunctionShape;
  const params = node.parameters.map((param) => w.names.of(param.name.getText()));
  return w.types.signature({ ...shape, result: result ?? shape.result }, name, params);
}

export function functionBody(w: Writer, node: FunctionNode): string[] {
  return [...entryLines(w, node), ...ownLines(w, node)];
}

function ownLines(w: Writer, node: FunctionNode): string[] {
  const body = node.body!;
  const { result } = w.facts.shapeOf(node) as FunctionShape;
  if (!ts.isBlock(body))
    return result.kind === "void" ? expressionLines(w, body) : returnLines(w, body, body);
  const isDone = result.kind === "void" || alwaysReturns(body);
  return [...bodyOf(w, body), ...(isDone ? [] : [`return ${zeroOf(result)};`])];
}

export function functionLines(w: Writer, node: FunctionNode, name: string): string[] {
  const signature = signatureOf(w, node, name);
  w.prototypes.push(`${signature};`);
  return braced(signature, functionBody(w, node));
}

/** Gives a function that is written in place a name and a definition of its own. */
export function hoist(w: Writer, node: ts.FunctionExpression | ts.ArrowFunction): string {
  const { parent } = node;
  const event =
    ts.isCallExpression(parent) &&
    /^on(.+)/.exec(w.facts.checked.declarationOf(parent)?.name ?? "");
  const holder = ts.isVariableDeclaration(parent)
    ? `run${capitalised(parent.name.getText())}`
    : "callback";
  const name = w.names.fresh(event ? `when${event[1]}` : holder);
  const lines = functionLines(w, node, name);
  w.functions.push("", ...lines);
  return name;
}

export function enumLines(w: Writer, node: ts.EnumDeclaration): string[] {
  const values = w.types.valuesOf(node);
  const members = node.members.flatMap((member, i) =>
    w.comments.around(member, () => {
      const isNext = values[i] === (values[i - 1] ?? -1) + 1;
      return [`${w.types.member(member)}${isNext ? "" : ` = ${w.maths.whole(values[i]).text}`},`];
    }),
  );
  const type = cppType(w.types.enumType(node));
  return braced(`enum ${w.names.alone(node.name.text)} : ${type}`, members, "};");
}

function constructorSignature(w: Writer, node: ts.ClassDeclaration, name: string): string {
  const shape = w.facts.shapeOf(node);
  const constructor = node.members.find(ts.isConstructorDeclaration);
  return constructor
    ? signatureOf(w, constructor, `&${name}`, shape)
    : w.types.declare(shape, `&${name}()`);
}

function firstValues(w: Writer, node: ts.ClassDeclaration): string[] {
  const fields = fieldsOf(node).sort(
    (a, b) => Number(ts.isParameter(b)) - Number(ts.isParameter(a)),
  );
  return fields.flatMap((field) => {
    const name = w.names.of(field.name.getText());
    const shape = w.facts.shapeOf(field);
    if (ts.isParameter(field)) return [`this->${name} = ${name};`];
    const { initializer } = field as ts.PropertyDeclaration;
    if (initializer) return fill(w, `this->${name}`, initializer, shape);
    return shape.kind === "text" ? [`this->${name} = "";`] : [];
  });
}

/** The definitions of a class's constructor and methods. */
export function methodLines(w: Writer, node: ts.ClassDeclaration): string[] {
  const type = w.types.record(w.facts.shapeOf(node) as RecordShape);
  const constructor = node.members.find(ts.isConstructorDeclaration);
  const construct = (): string[] =>
    braced(constructorSignature(w, node, `${type}::${CONSTRUCTOR}`), [
      ...firstValues(w, node),
      ...(constructor ? functionBody(w, constructor) : []),
      "return *this;",
    ]);
  const methods = node.members
    .filter(ts.isMethodDeclaration)
    .flatMap((method) => [
      "",
      ...w.comments.around(method, () =>
        braced(
          signatureOf(w, method, `${type}::${w.names.of(method.name.getText())}`),
          functionBody(w, method),
        ),
      ),
    ]);
  return [
    "",
    ...(constructor ? w.comments.around(constructor, construct) : construct()),
    ...methods,
  ];
}

/** The lines inside a struct's braces. */
export function memberLines(w: Writer, { fields, declaration }: RecordShape): string[] {
  const nodes = declaration ? fieldsOf(declaration) : [];
  const lines = [...fields].flatMap(([name, shape], i) => {
    const write = (): string[] => [`${w.types.declare(shape, w.names.of(name))};`];
    return nodes[i] ? w.comments.around(nodes[i], write) : write();
  });
  if (!declaration || !ts.isClassDeclaration(declaration)) return lines;
  const methods = declaration.members
    .filter(ts.isMethodDeclaration)
    .map((method) => `${signatureOf(w, method, w.names.of(method.name.getText()))};`);
  return [...lines, "", `${constructorSignature(w, declaration, CONSTRUCTOR)};`, ...methods];
}
