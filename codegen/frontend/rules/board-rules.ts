// What MakeCode's simulator runs and a board can't: its compiler refuses it, or the firmware stops.
import ts from "typescript";
import type { CheckedProgram } from "../check";
import { constantOf } from "../constants";
import {
  baseClassOf,
  declarationAt,
  isAssignment,
  isStatic,
  isStep,
  operatorOf,
  walk,
} from "../syntax";
import type { Reason } from "./reasons";

const { TypeFlags } = ts;

const BUILT_IN = /^(Array|String|Number|Boolean)$/;
const NUMERIC = TypeFlags.NumberLike | TypeFlags.BooleanLike;

export function boardRule(node: ts.Node, checked: CheckedProgram): Reason | undefined {
  const { checker } = checked;
  if (ts.isPropertyAccessExpression(node)) return memberRule(node, checked);
  if (ts.isElementAccessExpression(node)) return itemRule(node, checker);
  if (ts.isIdentifier(node)) return closureRule(node, checked);
  if (ts.isArrowFunction(node) || ts.isFunctionExpression(node)) return twiceRule(node, checked);
  if (ts.isForOfStatement(node)) {
    return checker.getTypeAtLocation(node.expression).isTypeParameter() ? "unknownList" : undefined;
  }
  if (!ts.isPostfixUnaryExpression(node)) return undefined;
  return checker.getTypeAtLocation(node.operand).flags & TypeFlags.Any ? "stepOfAny" : undefined;
}

function partsOf(type: ts.Type): readonly ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

function isWritten(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent) || ts.isArrayLiteralExpression(parent)) {
    return isWritten(parent);
  }
  return isAssignment(parent) ? parent.left === node : isStep(parent);
}

function memberRule(
  node: ts.PropertyAccessExpression,
  checked: CheckedProgram,
): Reason | undefined {
  const { checker } = checked;
  if (node.name.text === "length" && isWritten(node)) {
    if (checked.declarationOf(node)?.name === "Array.length") return "setLength";
  }
  // The members of lists, texts and numbers are found by the compiler alone, by their types.
  const parts = partsOf(checker.getTypeAtLocation(node.expression));
  const kinds = new Set(parts.map((each) => checker.getApparentType(each)));
  const isBuiltIn = (kind: ts.Type): boolean => BUILT_IN.test(kind.getSymbol()?.name ?? "");
  return kinds.size > 1 && [...kinds].some(isBuiltIn) ? "severalKinds" : undefined;
}

function itemRule(node: ts.ElementAccessExpression, checker: ts.TypeChecker): Reason | undefined {
  const declared = checker.getTypeAtLocation(node.expression);
  const parts = partsOf(checker.getBaseConstraintOfType(declared) ?? declared);
  if (parts.some((each) => checker.isTupleType(each))) return "tupleItem";
  const lists = parts.filter((each) => checker.isArrayType(each));
  const texts = parts.filter((each) => each.flags & TypeFlags.StringLike);
  if (lists.length + texts.length === 0) return undefined;
  if (declared.isTypeParameter() || Math.max(lists.length, texts.length) < parts.length) {
    return "severalKinds";
  }
  const index = partsOf(checker.getTypeAtLocation(node.argumentExpression));
  return index.every((each) => each.flags & NUMERIC) ? undefined : "indexOfAny";
}

/** MakeCode compiles some code twice, and fails if a function stands in it. */
function twiceRule(node: ts.Node, { checker, file }: CheckedProgram): Reason | undefined {
  for (let part = node; !ts.isStatement(part) && part.parent; part = part.parent) {
    const { parent } = part;
    if (ts.isElementAccessExpression(parent) && parent.argumentExpression === part) {
      const isUpdated = isAssignment(parent.parent)
        ? parent.parent.left === parent && operatorOf(parent.parent) !== "="
        : isStep(parent.parent);
      if (isUpdated) return "functionInIndex";
    }
    if (!ts.isPropertyDeclaration(parent) || isStatic(parent)) continue;
    let isInherited = false;
    walk(file, (each) => {
      if (!ts.isConstructorDeclaration(each) || !ts.isClassDeclaration(each.parent)) return;
      let base = baseClassOf(each.parent, checker);
      for (; base; base = baseClassOf(base, checker)) isInherited ||= base === parent.parent;
    });
    return isInherited ? "functionInField" : undefined;
  }
  return undefined;
}

/** The function that holds a variable. At the top level, only those inside a loop have one. */
function holderOf(node: ts.Node): ts.Node | undefined {
  const holder = ts.findAncestor(node.parent, ts.isFunctionLike);
  const isLoop = (each: ts.Node): boolean => ts.isIterationStatement(each, false);
  return holder ?? (ts.findAncestor(node.parent, isLoop) && node.getSourceFile());
}

function closureRule(use: ts.Identifier, checked: CheckedProgram): Reason | undefined {
  const user = ts.findAncestor(use, ts.isFunctionLike);
  const declaration = user && declarationAt(use, checked.checker);
  if (!declaration || (declaration as ts.NamedDeclaration).name === use) return undefined;
  const holder = holderOf(declaration);
  if (!holder || holder === user) return undefined;
  if (ts.isFunctionDeclaration(declaration)) {
    return captures(declaration, checked) ? "innerFunction" : undefined;
  }
  // A closure takes a copy of a variable that is never assigned to, and here there is none yet.
  const variable = ts.isBindingElement(declaration)
    ? ts.walkUpBindingElementsAndPatterns(declaration)
    : declaration;
  const isInOwnValue =
    ts.isVariableDeclaration(variable) && variable.pos < use.pos && use.end <= variable.end;
  return isInOwnValue && !isAssignedIn(holder, declaration, checked) ? "ownVariable" : undefined;
}

function isAssignedIn(holder: ts.Node, variable: ts.Node, { checker }: CheckedProgram): boolean {
  let isAssigned = false;
  walk(holder, (node) => {
    if (!ts.isIdentifier(node) || !isWritten(node)) return;
    isAssigned ||= declarationAt(node, checker) === variable;
  });
  return isAssigned;
}

const capturing = new WeakMap<ts.Node, boolean>();

/** Whether a function uses a variable of one around it. */
function captures(inner: ts.FunctionDeclaration, checked: CheckedProgram): boolean {
  if (capturing.has(inner)) return capturing.get(inner)!;
  let found = false;
  walk(inner, (node) => {
    const used = ts.isIdentifier(node) && declarationAt(node, checked.checker);
    if (
      !used ||
      !(ts.isVariableDeclaration(used) || ts.isParameter(used) || ts.isBindingElement(used))
    )
      return;
    const isName = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    const isOutside = used.pos < inner.pos || used.end > inner.end;
    found ||= !isName && isOutside && !!holderOf(used) && !constantOf(used, checked);
  });
  capturing.set(inner, found);
  return found;
}
