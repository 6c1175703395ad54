import ts from "typescript";
import { sizes } from "../../runtime/language/values";
import { enumValueOf } from "../frontend/constants";
import {
  declarationAt,
  isAssignment,
  isLogical,
  isStep,
  isWrapper,
  nameOf,
  operatorOf,
  unwrap,
  type Step,
} from "../frontend/syntax";
import { assignInto } from "./bindings";
import { goesFirst } from "./board-order";
import { apiCall, call, construct } from "./calls";
import { quotedKey } from "./classes";
import type { Emitter } from "./emitter";
import { inlineFunction } from "./functions";
import { placeOf } from "./places";

const LONG_CHAIN = 8;

/** The code can stand as an operand of anything. */
export function expression(e: Emitter, node: ts.Expression): string {
  const order = e.board?.order;
  if (!order?.steps) return expressionApart(e, node);
  const code = inPlace(e, node);
  return goesFirst(node) ? order.first(code) : code;
}

/** An expression of which a board runs no part before its turn has come. */
export function expressionApart(e: Emitter, node: ts.Expression): string {
  return apart(e, () => inPlace(e, node));
}

export function apart(e: Emitter, write: () => string): string {
  return e.board?.order.apart(write) ?? write();
}

function inPlace(e: Emitter, node: ts.Expression): string {
  const code = unsized(e, node);
  if (e.numbers) return e.numbers.value(node, code);
  return makesValue(e, node) ? e.unnamedValue(code) : code;
}

function makesValue(e: Emitter, node: ts.Expression): boolean {
  if (ts.isExpressionStatement(node.parent)) return false;
  if (ts.isCallExpression(node)) return !e.isSmall(node);
  if (ts.isBinaryExpression(node)) return operatorOf(node) === "+" && !e.isNumber(node);
  return (
    ts.isNewExpression(node) ||
    ts.isArrayLiteralExpression(node) ||
    ts.isObjectLiteralExpression(node) ||
    ts.isTemplateExpression(node)
  );
}

function literal(value: string | number): string {
  return typeof value === "string" ? JSON.stringify(value) : `(${value})`;
}

function unsized(e: Emitter, node: ts.Expression): string {
  if (ts.isNumericLiteral(node)) return literal(Number(node.text));
  if (ts.isStringLiteralLike(node)) return literal(node.text);
  if (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node)) return named(e, node);
  if (ts.isElementAccessExpression(node)) return placeOf(e, node).read();
  if (ts.isCallExpression(node)) return call(e, node);
  if (isAssignment(node)) return assignment(e, node);
  if (ts.isBinaryExpression(node)) return binary(e, node);
  if (isWrapper(node)) return expression(e, node.expression);
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return unary(e, node);
  if (ts.isArrowFunction(node) || ts.isFunctionExpression(node)) return inlineFunction(e, node);
  if (ts.isNewExpression(node)) return construct(e, node);
  if (ts.isConditionalExpression(node)) {
    const test = expression(e, node.condition);
    const [yes, no] = [node.whenTrue, node.whenFalse].map((each) => expressionApart(e, each));
    return `(${test} ? ${yes} : ${no})`;
  }
  if (ts.isArrayLiteralExpression(node)) {
    const items = node.elements.map((each) => expressionApart(e, each));
    return allocated(items, `[${items.join(", ")}]`);
  }
  if (ts.isObjectLiteralExpression(node)) {
    const fields = node.properties.map((each) => field(e, each));
    return allocated(fields, `{ ${fields.join(", ")} }`);
  }
  if (ts.isTemplateExpression(node)) {
    const parts = node.templateSpans.flatMap((span) => [
      inTemplate(e, span.expression),
      literal(span.literal.text),
    ]);
    return `R.join(d, [${[literal(node.head.text), ...parts].join(", ")}])`;
  }
  if (ts.isTaggedTemplateExpression(node)) {
    const text = literal((node.template as ts.NoSubstitutionTemplateLiteral).text);
    return apiCall(e, node, e.checked.declarationOf(node)!, "run", [text]);
  }
  if (ts.isTypeOfExpression(node)) return `(typeof ${expression(e, node.expression)})`;
  if (ts.isDeleteExpression(node))
    return deletion(e, unwrap(node.expression) as ts.AccessExpression);
  if (node.kind === ts.SyntaxKind.ThisKeyword) return e.useSelf(node);
  // What is left is `true`, `false` or `null`.
  return ts.tokenToString(node.kind)!;
}

/** A board makes a text of each part before it goes on to the next. */
function inTemplate(e: Emitter, node: ts.Expression): string {
  const code = expression(e, node);
  return e.board && !e.isSmall(node) ? e.board.operators.text(code) : code;
}

function allocated(parts: readonly string[], code: string): string {
  return `(S.allocate(${sizes.object + sizes.slot * parts.length}), ${code})`;
}

function field(e: Emitter, node: ts.ObjectLiteralElementLike): string {
  const value = ts.isPropertyAssignment(node) ? node.initializer : (node.name as ts.Identifier);
  const name = node.name!;
  const key = ts.isComputedPropertyName(name)
    ? `[R.key(d, ${expressionApart(e, name.expression)})]`
    : quotedKey(nameOf(node)!);
  return `${key}: ${expressionApart(e, value)}`;
}

function named(e: Emitter, node: ts.Identifier | ts.PropertyAccessExpression): string {
  const declaration = declarationAt(node, e.checker);
  if (!declaration && ts.isIdentifier(node)) return "(void 0)";
  if (declaration && ts.isEnumMember(declaration)) {
    return literal(enumValueOf(declaration, e.checker)!);
  }
  const api = e.checked.declarationOf(node);
  if (api?.kind === "function" && api.run) return `R.asValue(d, ${e.native(api, "run")})`;
  return placeOf(e, node).read();
}

function deletion(e: Emitter, node: ts.AccessExpression): string {
  const object = expression(e, node.expression);
  const key = ts.isPropertyAccessExpression(node)
    ? literal(node.name.text)
    : expression(e, node.argumentExpression);
  return `R.remove(d, ${object}, ${key})`;
}

function operation(
  e: Emitter,
  node: ts.BinaryExpression,
  operator: string,
  left: string,
  right: string,
): string {
  if (e.board) return e.board.operators.binary(node, operator, left, right);
  if (operator === "**") return `R.power(${left}, ${right})`;
  const joins = operator === "+" && ![node.left, node.right].every((each) => e.isNumber(each));
  return joins ? `R.add(d, ${left}, ${right})` : `(${left} ${operator} ${right})`;
}

/** A long sum is written step by step, since no parser takes brackets that deep. */
function binary(e: Emitter, node: ts.BinaryExpression): string {
  const chain = [node];
  for (let link = node.left; ts.isBinaryExpression(link) && !isAssignment(link); link = link.left)
    chain.push(link);
  if (chain.length < LONG_CHAIN) return applied(e, node, expression(e, node.left));
  const soFar = e.temporary();
  const steps = [expression(e, chain.at(-1)!.left)];
  for (const link of chain.reverse()) {
    const code = applied(e, link, soFar);
    steps.push(link === node ? code : (e.numbers?.value(link, code) ?? code));
  }
  return `(${steps.map((step) => `${soFar} = ${step}`).join(", ")})`;
}

function applied(e: Emitter, node: ts.BinaryExpression, left: string): string {
  const operator = operatorOf(node);
  if (operator === "instanceof") {
    const api = e.checked.declarationOf(node.right);
    const isNative = api?.kind === "class" && api.instances;
    const type = isNative
      ? e.native(api, "instances")
      : e.variableOf(declarationAt(node.right, e.checker)!).code;
    return `(${left} instanceof ${type})`;
  }
  const right = isLogical(node) ? expressionApart(e, node.right) : expression(e, node.right);
  return e.numbers?.binary(node, left, right) ?? operation(e, node, operator, left, right);
}

function assignment(e: Emitter, node: ts.BinaryExpression): string {
  const operator = operatorOf(node).slice(0, -1);
  if (operator !== "") {
    // On a board, what goes first on the right of a sum even comes before what does on the left.
    const isRightFirst = e.board && !e.board.operators.joins(node);
    const written = isRightFirst ? expression(e, node.right) : undefined;
    return update(e, node.left, (current) => {
      const right = written ?? expression(e, node.right);
      return (
        e.numbers?.update(node, current, right) ?? operation(e, node, operator, current, right)
      );
    });
  }
  if (ts.isArrayLiteralExpression(node.left))
    return assignInto(e, node.left, expression(e, node.right));
  return placeOf(e, node.left).write(expression(e, node.right));
}

/** Reads a place and writes it, working out its object only once. */
function update(e: Emitter, target: ts.Expression, change: (current: string) => string): string {
  const steps: string[] = [];
  const place = placeOf(e, target, (code) => {
    if (code === "self") return code;
    const held = e.temporary();
    steps.push(`${held} = ${code}`);
    return held;
  });
  if (e.board) {
    // It finds the place to write before it finds the one to read.
    steps.push(place.write(change(`(${place.read()})`)));
  } else {
    const current = e.temporary();
    steps.push(`${current} = ${place.read()}`, place.write(change(current)));
  }
  return `(${steps.join(", ")})`;
}

function unary(e: Emitter, node: Step): string {
  const operator = operatorOf(node);
  const { operand } = node;
  const operators = e.board?.operators;
  if (!isStep(node)) {
    const code = expression(e, operand);
    return operators && operator !== "!" ? operators.unary(node, code) : `(${operator}${code})`;
  }
  const step = (current: string): string =>
    e.numbers?.update(node, current) ??
    `(+${operators?.number(operand, current) ?? current} ${operator[0]} 1)`;
  if (ts.isPrefixUnaryExpression(node)) return update(e, operand, step);
  const before = e.temporary();
  return `(${update(e, operand, (current) => step(`(${before} = ${current})`))}, ${before})`;
}
