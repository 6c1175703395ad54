// What runs on a board, but shows there in a way that the bench doesn't copy.
import ts from "typescript";
import type { CheckedProgram } from "../check";
import { constantOf } from "../constants";
import { operatorOf, unwrap } from "../syntax";
import type { Reason } from "./reasons";

const WIDE_CHARACTER = /[^\0-\xff]/;

export function boardWarning(node: ts.Node, checked: CheckedProgram): Reason | undefined {
  if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
    return WIDE_CHARACTER.test(node.text) ? "wideCharacter" : undefined;
  }
  if (ts.isThrowStatement(node)) return isAtRisk(node, checked) ? "thrownIsLost" : undefined;
  const isIncludes =
    ts.isCallExpression(node) &&
    isShownAsItIs(node, checked) &&
    checked.declarationOf(node)?.name === "String.includes";
  return isIncludes ? "includesNumber" : undefined;
}

/** While a `finally` runs, the firmware may clear away a thrown value that no variable holds. */
function isAtRisk(node: ts.ThrowStatement, checked: CheckedProgram): boolean {
  const value = unwrap(node.expression);
  if (ts.isIdentifier(value) || ts.isStringLiteralLike(value) || constantOf(value, checked)) {
    return false;
  }
  for (let part: ts.Node = node; part.parent && !ts.isFunctionLike(part); part = part.parent) {
    const { parent } = part;
    if (!ts.isTryStatement(parent) || part === parent.finallyBlock) continue;
    if (parent.catchClause && part === parent.tryBlock) return false;
    if (parent.finallyBlock) return true;
  }
  return false;
}

/** Whether 1 in place of true would make a difference here. */
function isShownAsItIs(node: ts.Expression, checked: CheckedProgram): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent)) return isShownAsItIs(parent, checked);
  if (ts.isBinaryExpression(parent)) return ["+", "+=", "===", "!=="].includes(operatorOf(parent));
  if (!ts.isCallExpression(parent)) return ts.isTemplateSpan(parent);
  const api = checked.declarationOf(parent);
  return api?.kind === "function" && api.params?.[parent.arguments.indexOf(node)]?.type === "any";
}
