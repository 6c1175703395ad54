// Questions about the syntax tree that the analysis and the C++ back end share.
import ts from "typescript";
import { isAccess, unwrap } from "../frontend/syntax";
import type { Arithmetic } from "./terms";

export type FunctionNode =
  | (ts.FunctionDeclaration | ts.FunctionExpression | ts.ArrowFunction)
  | (ts.MethodDeclaration | ts.ConstructorDeclaration);

/** What code runs as a part of. A field's first value is a part of its class. */
export type Scope = FunctionNode | ts.ClassDeclaration | ts.SourceFile;

export function isInlineFunction(node: ts.Node): node is ts.FunctionExpression | ts.ArrowFunction {
  return ts.isFunctionExpression(node) || ts.isArrowFunction(node);
}

export function isFunctionNode(node: ts.Node): node is FunctionNode {
  return (
    isInlineFunction(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isMethodDeclaration(node) ||
    ts.isConstructorDeclaration(node)
  );
}

export function scopeOf(node: ts.Node): Scope {
  return ts.findAncestor(
    node.parent,
    (each) => isFunctionNode(each) || ts.isClassDeclaration(each) || ts.isSourceFile(each),
  ) as Scope;
}

export function isGlobal(node: ts.Node): boolean {
  if (!ts.isVariableDeclaration(node)) return false;
  const statement = node.parent.parent;
  return ts.isVariableStatement(statement) && ts.isSourceFile(statement.parent);
}

/** `a` in `a.b[1].c`. */
export function baseOf(node: ts.Expression): ts.Expression {
  const inner = unwrap(node);
  return isAccess(inner) ? baseOf(inner.expression) : inner;
}

export function isArithmetic(operator: string): operator is Arithmetic {
  return ["+", "-", "*", "/", "%", "**", "&", "|", "^", "<<", ">>", ">>>"].includes(operator);
}

/** Whether a `break` inside this statement leaves it. */
function breaksOut(node: ts.Node): boolean {
  const breaks = (child: ts.Node): boolean =>
    ts.isBreakStatement(child) ||
    (!ts.isSwitchStatement(child) && !ts.isIterationStatement(child, false) && breaksOut(child));
  return ts.forEachChild(node, breaks) ?? false;
}

/** True only where it is plain that the statement never ends without a `return`. */
export function alwaysReturns(
  node: ts.Node | undefined,
  isExhaustive: (node: ts.SwitchStatement) => boolean = () => false,
): boolean {
  const returns = (child?: ts.Node): boolean => alwaysReturns(child, isExhaustive);
  if (!node) return false;
  if (ts.isReturnStatement(node) || ts.isExpression(node)) return true;
  if (ts.isBlock(node)) return node.statements.some(returns);
  if (ts.isIfStatement(node)) return returns(node.thenStatement) && returns(node.elseStatement);
  if (ts.isWhileStatement(node)) {
    return node.expression.kind === ts.SyntaxKind.TrueKeyword && !breaksOut(node);
  }
  if (!ts.isSwitchStatement(node) || breaksOut(node)) return false;
  const { clauses } = node.caseBlock;
  const covered = clauses.some(ts.isDefaultClause) || isExhaustive(node);
  return covered && clauses[clauses.length - 1].statements.some(returns);
}
