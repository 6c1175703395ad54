import ts from "typescript";
import { isConst, unwrap } from "../frontend/syntax";
import { atom, choice, item, type Code } from "./code";
import { fits, smallestType } from "../numbers/number-types";
import { isFresh } from "../numbers/ownership";
import { isPrintCall } from "../numbers/printed";
import { only } from "../numbers/ranges";
import { isObject, type FunctionShape, type ListShape, type Shape } from "../numbers/shapes";
import { baseOf, scopeOf } from "../numbers/syntax";
import type { Num } from "./arithmetic";
import { cppType, promoted } from "../targets/chip";
import {
  comparand,
  comparison,
  effect,
  expression,
  initialiser,
  lengthOf,
  valueFor,
} from "./expressions";
import { printed } from "./printing";
import { turnLines } from "./turns";
import { braced, indented, type Writer } from "./writer";

export function zeroOf(shape: Shape): string {
  return { number: "0", boolean: "false", text: '""' }[shape.kind as string] ?? "{}";
}

export function statement(w: Writer, node: ts.Statement): string[] {
  return w.comments.around(node, () => linesOf(w, node));
}

/** What goes between a statement's braces. */
export function bodyOf(w: Writer, node: ts.Statement): string[] {
  if (!ts.isBlock(node)) return statement(w, node);
  return [
    ...w.comments.between(node.pos, node.getStart()),
    ...node.statements.flatMap((each) => statement(w, each)),
    ...w.comments.between(node.statements.end, node.end),
  ];
}

function linesOf(w: Writer, node: ts.Statement): string[] {
  if (ts.isExpressionStatement(node)) return expressionLines(w, node.expression);
  if (ts.isVariableStatement(node))
    return node.declarationList.declarations.map((each) => `${variable(w, each)};`);
  if (ts.isBlock(node)) return braced("", bodyOf(w, node));
  if (ts.isIfStatement(node)) return ifLines(w, node);
  if (ts.isWhileStatement(node))
    return braced(`while (${expression(w, node.expression).text})`, loopBody(w, node));
  if (ts.isDoStatement(node)) {
    return braced("do", loopBody(w, node), `} while (${expression(w, node.expression).text});`);
  }
  if (ts.isForStatement(node)) return forLines(w, node);
  if (ts.isForOfStatement(node)) return forOfLines(w, node);
  if (ts.isSwitchStatement(node)) return switchLines(w, node);
  if (ts.isReturnStatement(node)) return returnLines(w, node, node.expression);
  if (ts.isBreakStatement(node)) return ["break;"];
  return ts.isContinueStatement(node) ? ["continue;"] : [];
}

export function expressionLines(w: Writer, node: ts.Expression): string[] {
  const prints =
    ts.isCallExpression(node) && isPrintCall(w.facts.checked.declarationOf(node)?.name);
  return (prints ? printed(w, node) : [effect(w, node)]).map(({ text }) => `${text};`);
}

export function returnLines(w: Writer, at: ts.Node, value: ts.Expression | undefined): string[] {
  const scope = scopeOf(at);
  const { result } = w.facts.shapeOf(scope) as FunctionShape;
  if (value && result.kind !== "void") return [`return ${valueFor(w, value, result).text};`];
  return [
    ...(value ? expressionLines(w, value) : []),
    ts.isConstructorDeclaration(scope) ? "return *this;" : "return;",
  ];
}

/** A variable's type and name. */
export function declarator(w: Writer, node: ts.VariableDeclaration): string {
  const shape = w.facts.shapeOf(node);
  const name = w.names.of(node.name.getText());
  return w.facts.aliases.has(node) ? w.types.borrow(shape, name) : w.types.declare(shape, name);
}

export function variable(w: Writer, node: ts.VariableDeclaration): string {
  const shape = w.facts.shapeOf(node);
  const isFixed =
    isConst(node) && ["number", "boolean", "native"].includes(shape.kind) && !isObject(shape);
  const value = node.initializer ? initialiser(w, node.initializer, shape) : zeroOf(shape);
  return `${isFixed ? "const " : ""}${declarator(w, node)} = ${value}`;
}

function ifLines(w: Writer, node: ts.IfStatement): string[] {
  const lines = braced(
    `if (${expression(w, node.expression).text})`,
    bodyOf(w, node.thenStatement),
  );
  const other = node.elseStatement;
  if (!other) return lines;
  const [head, ...rest] = ts.isIfStatement(other)
    ? ifLines(w, other)
    : braced("", bodyOf(w, other));
  return [...lines.slice(0, -1), `} else ${head}`, ...rest];
}

/** In C++ a loop's body may not declare the names of the loop's own variables again. */
function loopBody(w: Writer, node: ts.IterationStatement): string[] {
  const namesIn = (list?: ts.Node): string[] =>
    list && ts.isVariableDeclarationList(list)
      ? list.declarations.map((each) => each.name.getText())
      : [];
  const own = ts.isForStatement(node) || ts.isForOfStatement(node) ? namesIn(node.initializer) : [];
  const inner = ts.isBlock(node.statement)
    ? node.statement.statements.filter(ts.isVariableStatement)
    : [];
  const lines = bodyOf(w, node.statement);
  const repeats = inner.some((each) =>
    namesIn(each.declarationList).some((name) => own.includes(name)),
  );
  return [...turnLines(w, node), ...(repeats ? braced("", lines) : lines)];
}

function forLines(w: Writer, node: ts.ForStatement): string[] {
  const { initializer: start, condition, incrementor } = node;
  const starts = !start
    ? []
    : ts.isVariableDeclarationList(start)
      ? start.declarations.map((each) => variable(w, each))
      : [effect(w, start).text];
  const test = condition ? ` ${expression(w, condition).text}` : "";
  const step = incrementor ? ` ${effect(w, incrementor).text}` : "";
  if (starts.length < 2)
    return braced(`for (${starts.join("")};${test};${step})`, loopBody(w, node));
  return braced("", [
    ...starts.map((each) => `${each};`),
    ...braced(`for (;${test};${step})`, loopBody(w, node)),
  ]);
}

function forOfLines(w: Writer, node: ts.ForOfStatement): string[] {
  const [declaration] = (node.initializer as ts.VariableDeclarationList).declarations;
  const name = w.names.of(declaration.name.getText());
  const source = unwrap(node.expression);
  const isFaces = w.facts.checked.declarationOf(source)?.name === "FACES";
  if (isFaces && isConst(declaration)) return braced(`FOREACH_FACE(${name})`, loopBody(w, node));

  const shape = w.facts.shapeOf(source) as ListShape;
  const list = w.names.companion(name, "List");
  const index = w.names.companion(name, "Index");
  const isLiteral = ts.isArrayLiteralExpression(source);
  const isSteady =
    ts.isIdentifier(source) && w.effects.of(source).reads.size === 0 && source.text !== name;
  const owner = !isLiteral && isFresh(w.facts, baseOf(source)) ? baseOf(source) : undefined;
  const code = isLiteral ? initialiser(w, source, shape) : expression(w, source).text;
  // A reference keeps alive the object that the list is a part of.
  const holder = isLiteral
    ? w.types.declare(shape, list)
    : owner
      ? `auto&& ${list}`
      : w.types.borrow(shape, list);
  const counter = cppType(smallestType(only(w.ranges.of(shape.length).max)));
  const loop = braced(
    `for (${counter} ${index} = 0; ${index} < ${lengthOf(w, source).text}; ${index}++)`,
    [`${declarator(w, declaration)} = ${isSteady ? code : list}[${index}];`, ...loopBody(w, node)],
  );
  return isSteady ? loop : braced("", [`${holder} = ${code};`, ...loop]);
}

/** C++ wants its cases to be different whole constants, of the type that is switched on. */
function caseLabels(
  w: Writer,
  subject: Num,
  tests: readonly ts.Expression[],
): string[] | undefined {
  if (subject.type === undefined || subject.type === "float32") return undefined;
  const seen = new Set<number>();
  const labels: string[] = [];
  for (const test of tests) {
    const code = comparand(w, test) as Num;
    const { min, max } = code.range;
    const isFixed = min === max && code.type !== "float32" && w.effects.of(test).writes.size === 0;
    if (!isFixed || seen.has(min) || !fits(code.range, promoted(subject.type, w.chip)))
      return undefined;
    seen.add(min);
    const own = w.facts.ownDeclaration(test);
    const value = own && ts.isVariableDeclaration(own) && isConst(own) ? own.initializer : test;
    const isNamed = value && w.facts.termOf(value)?.operation === "literal";
    labels.push((isNamed ? code : w.maths.whole(min)).text);
  }
  return labels;
}

function switchLines(w: Writer, node: ts.SwitchStatement): string[] {
  const { clauses } = node.caseBlock;
  const tests = clauses.filter(ts.isCaseClause).map((clause) => clause.expression);
  let subject = comparand(w, node.expression);
  let labels = caseLabels(w, subject as Num, tests);
  if (!labels) {
    const name = w.names.fresh("subject");
    const held = { ...subject, ...atom(name), digits: undefined };
    const { kind } = w.facts.shapeOf(node.expression);
    const place = tests.reduceRight(
      (other: Code, test, i) =>
        choice(comparison(w, kind, held, "==", comparand(w, test)), atom(`${i + 1}`), other),
      atom("0"),
    );
    subject = w.inPlace([`auto ${name} = ${item(subject)};`], place);
    labels = tests.map((_, i) => `${i + 1}`);
  }
  const cases = clauses.flatMap((clause) => {
    const above = w.comments.between(clause.pos, clause.getStart());
    const label = ts.isCaseClause(clause) ? `case ${labels.shift()}:` : "default:";
    const lines = clause.statements.flatMap((each) => statement(w, each));
    const needsBraces =
      clause.statements.some(ts.isVariableStatement) ||
      (clause === clauses.at(-1) && lines.length === 0);
    return [...above, ...(needsBraces ? braced(label, lines) : [label, ...indented(lines)])];
  });
  return braced(`switch (${subject.text})`, [
    ...cases,
    ...w.comments.between(clauses.end, node.end),
  ]);
}
