// Which of a text's brackets the generator would write by itself.
import ts from "typescript";
import { isAccess, operatorOf } from "../frontend/syntax";
import { bindingOf, binds, sidesOf } from "../generate/precedence";

export function withoutBrackets(node: ts.Expression): ts.Expression {
  let inner = node;
  while (ts.isParenthesizedExpression(inner)) inner = inner.expression;
  return inner;
}

export function tightnessOf(node: ts.Expression): number {
  if (ts.isBinaryExpression(node)) {
    const operator = operatorOf(node);
    if (operator === "??") return binds.choice;
    return bindingOf(operator) ?? (operator === "," ? binds.comma : binds.assignment);
  }
  if (ts.isArrowFunction(node) || ts.isFunctionExpression(node)) return binds.assignment;
  if (ts.isConditionalExpression(node) || ts.isAssertionExpression(node)) return binds.choice;
  const needsBracketsBeforeDot = ts.isNumericLiteral(node) || ts.isObjectLiteralExpression(node);
  if (needsBracketsBeforeDot || ts.isPostfixUnaryExpression(node)) return binds.postfix;
  if (ts.isIdentifier(node) || node.kind === ts.SyntaxKind.ThisKeyword) return binds.atom;
  if (ts.isLeftHandSideExpression(node)) return binds.member;
  return ts.isSatisfiesExpression(node) ? binds.choice : binds.prefix;
}

function askedOf(node: ts.Expression): number {
  const { parent } = node;
  if (ts.isBinaryExpression(parent) && bindingOf(operatorOf(parent)) !== undefined) {
    return sidesOf(operatorOf(parent))[parent.left === node ? 0 : 1];
  }
  if (ts.isPrefixUnaryExpression(parent)) return binds.prefix;
  if (ts.isConditionalExpression(parent) && parent.condition === node) return binds.or;
  if (ts.isAssertionExpression(parent)) return binds.relation;
  return isAccess(parent) && parent.expression === node ? binds.member : binds.assignment;
}

export function hasSpareBrackets(node: ts.Expression): boolean {
  const inner = withoutBrackets(node);
  const isConciseObject = ts.isArrowFunction(node.parent) && ts.isObjectLiteralExpression(inner);
  return inner !== node && !isConciseObject && tightnessOf(inner) >= askedOf(node);
}
