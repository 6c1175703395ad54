import ts from "typescript";
import type { FunctionDeclaration } from "../../runtime/api/declaration";
import { unwrap } from "../frontend/syntax";
import { apiParamShape, apiShape, functionShape, recordShape } from "./declared-shapes";
import { readExpression } from "./expressions";
import type { Facts } from "./facts";
import { isNumberType } from "./number-types";
import { combine, readNumber } from "./operators";
import { borrow } from "./ownership";
import { isPrintCall, readPrinted, readSerialPrint } from "./printed";
import { refuse } from "./refusals";
import { VOID, type FunctionShape, type Shape } from "./shapes";
import { isInlineFunction, scopeOf, type FunctionNode } from "./syntax";
import type { Operation } from "./terms";

/** These work on whole numbers as whole numbers. */
const EXACT_MATH = ["abs", "min", "max", "constrain", "clamp", "idiv", "sq"] as const;
const ROUNDINGS = ["floor", "ceil", "round", "trunc"] as const;

export const FLOAT_MATH = [
  "sqrt",
  "sin",
  "cos",
  "tan",
  "asin",
  "acos",
  "atan",
  "atan2",
  "exp",
  "log",
];

/** `abs` for a call of `Math.abs`, or of Arduino's macro `abs`, which takes any type of number. */
export function mathName(facts: Facts, node: ts.CallExpression): string | undefined {
  const api = facts.checked.declarationOf(node);
  if (api?.kind !== "function") return undefined;
  if (api.name.startsWith("Math.")) return api.name.slice("Math.".length);
  return api.returns === "number" ? EXACT_MATH.find((name) => name === api.name) : undefined;
}

/** The function or method that a call names. Absent for one that is held in a variable. */
export function calleeOf(
  facts: Facts,
  node: ts.CallExpression | ts.NewExpression,
): FunctionNode | undefined {
  const own = facts.ownDeclaration(unwrap(node.expression));
  if (own && ts.isClassDeclaration(own)) return own.members.find(ts.isConstructorDeclaration);
  return own && (ts.isFunctionDeclaration(own) || ts.isMethodDeclaration(own)) ? own : undefined;
}

export function readCall(facts: Facts, node: ts.CallExpression): Shape {
  if (node.questionDotToken || isInlineFunction(unwrap(node.expression))) refuse(node, "syntax");
  const api = facts.checked.declarationOf(node);
  if (api?.kind === "function" || api?.kind === "method") return readApiCall(facts, node, api);
  const callee = calleeOf(facts, node);
  facts.noteCall(node, callee);
  if (callee && ts.isMethodDeclaration(callee)) readReceiver(facts, node);
  const shape = callee ? functionShape(facts, callee) : readExpression(facts, node.expression);
  if (shape.kind !== "function") return refuse(node, "syntax");
  readArguments(facts, node, shape, callee);
  return shape.result;
}

function readReceiver(facts: Facts, node: ts.CallExpression): Shape {
  const callee = node.expression;
  if (!ts.isPropertyAccessExpression(callee) || callee.questionDotToken) refuse(node, "syntax");
  return readExpression(facts, callee.expression);
}

function readArguments(
  facts: Facts,
  node: ts.CallExpression | ts.NewExpression,
  { params }: FunctionShape,
  callee: FunctionNode | undefined,
): void {
  const given = node.arguments ?? [];
  if (given.length > params.length) refuse(node, "syntax");
  if (given.length < params.length && !callee) refuse(node, "defaultValue");
  given.forEach((argument, i) => {
    readExpression(facts, argument);
    facts.pass(argument, params[i]);
    // A later argument could overwrite the object before the call starts.
    const later = given.slice(i + 1).some((each) => ts.isCallExpression(unwrap(each)));
    if (later) borrow(facts, argument, scopeOf(node));
  });
}

export function readNew(facts: Facts, node: ts.NewExpression): Shape {
  const own = facts.ownDeclaration(node.expression);
  if (own && ts.isClassDeclaration(own)) {
    const constructor = calleeOf(facts, node);
    facts.noteCall(node, own);
    if (constructor) {
      facts.noteCall(node, constructor);
      readArguments(facts, node, functionShape(facts, constructor), constructor);
    }
    return recordShape(facts, own);
  }
  const api = facts.checked.declarationOf(node);
  return api && !node.arguments?.length ? apiShape(facts, api.name, node) : refuse(node, "syntax");
}

function readApiCall(
  facts: Facts,
  node: ts.CallExpression,
  api: FunctionDeclaration<never>,
): Shape {
  const math = mathName(facts, node);
  if (math) return readMath(facts, node, math);
  if (isPrintCall(api.name)) {
    if (api.name === "console.log") readPrinted(facts, node, node.arguments);
    else readSerialPrint(facts, node);
    return VOID;
  }
  if (isNumberType(api.name)) {
    readNumber(facts, node.arguments[0]);
    return combine(facts, "either", node.arguments, api.name);
  }
  if (api.kind === "method" && readReceiver(facts, node).kind !== "native") refuse(node, "syntax");
  node.arguments.forEach((argument, i) => {
    readExpression(facts, argument);
    const param = apiParamShape(facts, api.params?.[i] ?? refuse(argument, "syntax"), node);
    facts.pass(argument, param.kind === "list" ? facts.list(param.element) : param);
  });
  return apiShape(facts, api.returns ?? "void", node);
}

function readMath(facts: Facts, node: ts.CallExpression, name: string): Shape {
  const operands = node.arguments;
  const inputs = operands.map((operand) => readNumber(facts, operand));
  const among = <T extends Operation>(names: readonly T[]): T | undefined =>
    names.find((each) => each === name);
  const exact = among(EXACT_MATH);
  const rounding = among(ROUNDINGS);
  if (exact) return combine(facts, exact, operands);
  if (rounding) return facts.number(rounding, inputs);
  if (name === "sign") return facts.number(name, inputs, "int32");
  if (name === "imul") return combine(facts, name, operands, "int32");
  if (name === "pow") return combine(facts, "**", operands);
  if (name !== "map" && !FLOAT_MATH.includes(name)) refuse(node, "syntax");
  return combine(facts, name === "sin" || name === "cos" ? "wave" : "any", operands, "float32");
}
