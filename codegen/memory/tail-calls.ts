import ts from "typescript";
import { operatorOf, unwrap } from "../frontend/syntax";
import type { Facts } from "../numbers/facts";
import { contains } from "./syntax";

/** Whether nothing is left to do in its function once a statement is done. */
function isLast(statement: ts.Node): boolean {
  const { parent } = statement;
  if (ts.isFunctionLike(parent)) return true;
  if (ts.isIfStatement(parent)) return isLast(parent);
  if (!ts.isBlock(parent)) return false;
  const next = parent.statements[parent.statements.indexOf(statement as ts.Statement) + 1];
  return next ? ts.isReturnStatement(next) && !next.expression : isLast(parent);
}

/**
 * Whether the C++ compiler makes a jump of a call, which takes no stack. It does if the caller has
 * nothing left to do, or only a sum or a product of whole numbers.
 */
export function isTailCall(facts: Facts, call: ts.Node): boolean {
  const { parent } = call;
  if (ts.isReturnStatement(parent) || ts.isArrowFunction(parent)) return true;
  if (ts.isExpressionStatement(parent)) return isLast(parent);
  if (ts.isParenthesizedExpression(parent)) return isTailCall(facts, parent);
  if (ts.isConditionalExpression(parent))
    return parent.condition !== call && isTailCall(facts, parent);
  if (!ts.isBinaryExpression(parent)) return false;
  const operator = operatorOf(parent);
  if (["&&", "||"].includes(operator)) return parent.right === call && isTailCall(facts, parent);
  const other = unwrap(parent.left === call ? parent.right : parent.left);
  const isWhole = (facts.termOf(parent)?.type ?? "float32") !== "float32";
  const accumulates =
    ["+", "-", "*"].includes(operator) && isWhole && !contains(other, ts.isCallExpression);
  return accumulates && isTailCall(facts, parent);
}
