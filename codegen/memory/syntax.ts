// Questions about the syntax tree that the estimates share.
import ts from "typescript";
import { limits } from "../../runtime/limits";
import { isAssignment, isLogical, walk } from "../frontend/syntax";

export function contains(root: ts.Node, test: (node: ts.Node) => boolean): boolean {
  let found = false;
  walk(root, (node) => !(found ||= test(node)));
  return found;
}

/** The values of its statement that are worked out before a call, and needed after it. */
export function waitingOperands(call: ts.Node): ts.Expression[] {
  const waiting: ts.Expression[] = [];
  // Only a long sum is deeper than that, and nothing waits further up in one.
  for (let [node, up] = [call, 0]; ts.isExpression(node.parent) && up < limits.nesting; up++) {
    const { parent, pos } = node;
    const isOperator = ts.isBinaryExpression(parent) && !isLogical(parent) && !isAssignment(parent);
    if (isOperator && parent.right === node) waiting.push(parent.left);
    if (ts.isCallExpression(parent))
      waiting.push(...parent.arguments.filter(({ end }) => end <= pos));
    node = parent;
  }
  return waiting.filter((operand) => !ts.isLiteralExpression(operand));
}

export const LENGTHENS: readonly string[] = ["push", "unshift", "insertAt"];

/** The list that a call puts an item into. */
export function lengthened(node: ts.Node): ts.Expression | undefined {
  const callee = ts.isCallExpression(node) && node.expression;
  return callee && ts.isPropertyAccessExpression(callee) && LENGTHENS.includes(callee.name.text)
    ? callee.expression
    : undefined;
}

/** Whether it stands in a loop or a function, and so may run more than once. */
export function isRepeated(node: ts.Node): boolean {
  return !!ts.findAncestor(
    node.parent,
    (each) => ts.isIterationStatement(each, false) || ts.isFunctionLike(each),
  );
}
