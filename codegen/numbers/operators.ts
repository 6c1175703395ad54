import ts from "typescript";
import { isAssignment, isStep, operatorOf, unwrap, type Step } from "../frontend/syntax";
import { readExpression } from "./expressions";
import type { Facts } from "./facts";
import type { NumberType } from "./number-types";
import { checkAssigned } from "./ownership";
import { readPrinted } from "./printed";
import { refuse } from "./refusals";
import { BOOLEAN, hasZero, TEXT, type NumberShape, type Shape } from "./shapes";
import { baseOf, isArithmetic } from "./syntax";
import type { Arithmetic, Operation, Term } from "./terms";

const COMPARISONS = ["==", "!=", "===", "!==", "<", "<=", ">", ">="];

const FIXED_TYPES: Partial<Record<Operation, NumberType>> = {
  "/": "float32",
  "**": "float32",
  ">>>": "uint32",
};

export function readNumber(facts: Facts, node: ts.Expression): Term {
  const shape = readExpression(facts, node);
  return shape.kind === "number" ? shape.term : refuse(node, "number");
}

/** Here a number counts as true unless it is 0. */
export function readCondition(facts: Facts, node: ts.Expression): void {
  if (ts.isParenthesizedExpression(node)) {
    readCondition(facts, node.expression);
    facts.shapes.set(node, facts.shapeOf(node.expression));
  } else if (ts.isBinaryExpression(node) && ["&&", "||"].includes(operatorOf(node))) {
    readCondition(facts, node.left);
    readCondition(facts, node.right);
    facts.shapes.set(node, BOOLEAN);
  } else if (!["boolean", "number"].includes(readExpression(facts, node).kind)) {
    refuse(node, "condition");
  }
}

/** An operation on expressions that have been read, each turned into the type of the result. */
export function combine(
  facts: Facts,
  operation: Operation,
  operands: readonly ts.Expression[],
  declared: NumberType | undefined = FIXED_TYPES[operation],
): NumberShape {
  const inputs = operands.map((node) => facts.termOf(node) ?? refuse(node, "number"));
  const result = facts.number(operation, inputs, declared);
  for (const node of operands) facts.targets.set(node, result.term);
  return result;
}

/** Checks values that are set side by side, and gives numbers one type to be compared in. */
export function compare(facts: Facts, at: ts.Node, operands: readonly ts.Expression[]): void {
  const [first, ...rest] = operands.map((node) => readExpression(facts, node));
  if (!hasZero(first) || rest.some((shape) => shape.kind !== first.kind)) refuse(at, "compared");
  if (first.kind === "text" && facts.checked.kind.lacksTexts) refuse(at, "text");
  if (first.kind === "number") combine(facts, "either", operands);
}

export function readBinary(facts: Facts, node: ts.BinaryExpression): Shape {
  const operator = operatorOf(node);
  const operands = [node.left, node.right];
  if (isAssignment(node)) return readAssignment(facts, node);
  if (COMPARISONS.includes(operator)) {
    compare(facts, node, operands);
    return BOOLEAN;
  }
  const shapes = operands.map((operand) => readExpression(facts, operand));
  if (operator === "&&" || operator === "||") {
    const odd = shapes.findIndex((shape) => shape.kind !== "boolean");
    return odd < 0 ? BOOLEAN : refuse(operands[odd], "condition");
  }
  if (operator === "+" && shapes.includes(TEXT)) {
    readPrinted(facts, node, operands);
    return TEXT;
  }
  if (operator === "," && (hasZero(shapes[1]) || shapes[1].kind === "void")) return shapes[1];
  return isArithmetic(operator) ? combine(facts, operator, operands) : refuse(node, "syntax");
}

function readTarget(facts: Facts, node: ts.Expression): Shape {
  const target = unwrap(node);
  if (ts.isArrayLiteralExpression(target) || ts.isObjectLiteralExpression(target)) {
    refuse(target, "syntax");
  }
  if (facts.checked.declarationOf(baseOf(target))?.kind === "constant") refuse(target, "syntax");
  const shape = readExpression(facts, node);
  if (ts.isPropertyAccessExpression(target)) {
    const owner = facts.shapes.get(target.expression)?.kind;
    if (owner !== "record") refuse(target, owner === "list" ? "grows" : "syntax");
  }
  return shape;
}

function readAssignment(facts: Facts, node: ts.BinaryExpression): Shape {
  const target = readTarget(facts, node.left);
  const operator = operatorOf(node).slice(0, -1);
  if (operator === "") {
    readExpression(facts, node.right);
    facts.store(node.right, target);
    checkAssigned(facts, node);
    return target;
  }
  if (target.kind === "text") refuse(node, "joinedText");
  if (!isArithmetic(operator)) refuse(node, "syntax");
  const result = update(facts, node, node.left, operator, readNumber(facts, node.right));
  facts.targets.set(node.right, result);
  return target;
}

function update(
  facts: Facts,
  node: ts.Node,
  target: ts.Expression,
  operator: Arithmetic,
  by: Term,
): Term {
  const place = facts.termOf(target) ?? refuse(target, "number");
  const result = facts.term(operator, [place, by], FIXED_TYPES[operator]);
  place.root.inputs.push(result);
  facts.updates.set(node, result);
  return result;
}

export function readUnary(facts: Facts, node: Step): Shape {
  const operator = operatorOf(node);
  const { operand } = node;
  if (isStep(node)) {
    const target = readTarget(facts, operand);
    update(facts, node, operand, operator === "++" ? "+" : "-", facts.literal(1).term);
    return target;
  }
  if (operator === "!") {
    readCondition(facts, operand);
    return BOOLEAN;
  }
  readExpression(facts, operand);
  if (operator === "-" && ts.isNumericLiteral(operand))
    return facts.literal(0 - Number(operand.text));
  return combine(facts, operator === "-" ? "negate" : operator === "~" ? "~" : "either", [operand]);
}
