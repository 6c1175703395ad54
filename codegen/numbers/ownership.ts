// A sketch has no heap, so each object lives in one variable, list or record, and other names only
// borrow it. These rules refuse the programs for which that would differ from TypeScript's sharing.
import ts from "typescript";
import { isAccess, unwrap } from "../frontend/syntax";
import type { Facts, ObjectUse } from "./facts";
import { refuse } from "./refusals";
import { identityOf, isObject, objectsIn } from "./shapes";
import { baseOf, isGlobal, scopeOf, type Scope } from "./syntax";

/** Whether the expression makes an object, rather than naming one that lives somewhere. */
export function isFresh(facts: Facts, expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (ts.isCallExpression(node)) return facts.shapeOf(node).kind !== "list";
  return (
    ts.isArrayLiteralExpression(node) ||
    ts.isObjectLiteralExpression(node) ||
    ts.isNewExpression(node)
  );
}

/** For a value that goes into a list or a record. */
export function checkPart(facts: Facts, node: ts.Expression): void {
  if (isObject(facts.shapeOf(node)) && !isFresh(facts, node)) refuse(node, "shared");
}

export function borrow(facts: Facts, node: ts.Node, scope: Scope | undefined): void {
  const shape = facts.shapeOf(node);
  if (isObject(shape)) facts.borrowed.push({ shape, node, scope });
}

/** Whether the list that a value names is there for as long as `alias` is. */
function outlives(facts: Facts, value: ts.Expression, alias: ts.Node): boolean {
  const base = baseOf(value);
  if (!ts.isIdentifier(base)) return ts.isCallExpression(base) && !isFresh(facts, base);
  const owner = facts.ownDeclaration(base);
  if (!owner || isGlobal(owner)) return true;
  if (!ts.isVariableDeclaration(owner) || facts.aliases.has(owner)) return false;
  const statement = owner.parent.parent;
  if (!ts.isVariableStatement(statement)) return false;
  return ts.findAncestor(alias, (each) => each === statement.parent) !== undefined;
}

export function checkFirstValue(
  facts: Facts,
  node: ts.VariableDeclaration,
  value: ts.Expression,
): void {
  const shape = facts.shapeOf(node);
  if (!isObject(shape) || isFresh(facts, value)) return;
  if (isFresh(facts, baseOf(value))) refuse(value, "shared");
  if (isGlobal(node) && shape.kind !== "list") refuse(value, "shared");
  facts.aliases.add(node);
  borrow(facts, node, isGlobal(node) ? undefined : scopeOf(node));
}

export function checkAssigned(facts: Facts, node: ts.BinaryExpression): void {
  const target = unwrap(node.left);
  const shape = facts.shapeOf(target);
  if (!isObject(shape)) return;
  if (!ts.isExpressionStatement(node.parent)) refuse(node, "nested");
  const variable = isAccess(target) ? undefined : facts.ownDeclaration(target);
  if (variable && (facts.aliases.has(variable) || ts.isParameter(variable))) {
    const first = ts.isVariableDeclaration(variable) ? variable.initializer : undefined;
    const repoints =
      shape.kind === "list" &&
      first &&
      [first, node.right].every((each) => outlives(facts, each, variable));
    if (!repoints) refuse(node, "shared");
    return;
  }
  checkPart(facts, node.right);
  // A constructor gives its fields their first values, which nothing can have borrowed.
  const isFirst = ts.isConstructorDeclaration(node.parent.parent.parent ?? node);
  if (isFirst && isAccess(target) && target.expression.kind === ts.SyntaxKind.ThisKeyword) return;
  facts.replaced.push({ shape, node, scope: scopeOf(node) });
}

export function checkReturned(facts: Facts, node: ts.Expression): void {
  const value = unwrap(node);
  const variable = ts.isIdentifier(value) ? facts.ownDeclaration(value) : undefined;
  const isLocal = variable && ts.isVariableDeclaration(variable) && !isGlobal(variable);
  if (!isLocal || facts.aliases.has(variable)) checkPart(facts, node);
}

/** The objects that may be overwritten while another name still stands for the old one. */
export function replacedWhileBorrowed(facts: Facts): ObjectUse[] {
  const dangers = new Map<unknown, (scope?: Scope) => boolean>();
  const dangerTo = (identity: unknown): ((scope?: Scope) => boolean) => {
    const uses = facts.borrowed.filter((use) => identityOf(use.shape) === identity);
    if (uses.some((use) => !use.scope)) return () => true;
    const reached = facts.reachedFrom(uses.map((use) => use.scope));
    return (scope) => reached.has(scope);
  };
  return facts.replaced.filter((use) =>
    [...objectsIn(use.shape)].map(identityOf).some((identity) => {
      if (!dangers.has(identity)) dangers.set(identity, dangerTo(identity));
      return dangers.get(identity)!(use.scope);
    }),
  );
}
