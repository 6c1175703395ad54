// The first MakeCode had only whole numbers of 32 bits. These rewrites keep its sums' results.
import ts from "typescript";
import { operatorOf, unwrap, walk } from "../frontend/syntax";
import {
  append,
  dottedName,
  prepend,
  wrap,
  type Edit,
  type Rewrite,
} from "../targets/source-edits";

/** A factor this large is there to overflow, as in a hash or a random number generator. */
const OVERFLOWING_FACTOR = 2 ** 16;

const WITH_FRACTIONS: ReadonlySet<string> = new Set(["Math.sqrt", "input.magneticForce"]);

export function wholeNumberRewrite(node: ts.Node): Rewrite | undefined {
  if (ts.isCallExpression(node)) return callRewrite(node);
  // An enum's members must stay constant.
  if (!ts.isBinaryExpression(node) || ts.isEnumMember(node.parent)) return undefined;
  const old = operatorOf(node);
  if (old === "**" && mayBeNegative(node.right)) return { old, edits: truncated(node) };
  const name = wholeCallFor(node);
  if (!name) return undefined;
  if (!old.endsWith("=")) {
    return { old, edits: [prepend(node, `${name}(`), operatorAs(node, ","), append(node, ")")] };
  }
  if (!isRepeatable(node.left)) return undefined;
  const call = ` = ${name}(${node.left.getText()},`;
  return { old, edits: [operatorAs(node, call), append(node, ")")] };
}

/** The call that does in whole numbers what an operator does, where the two may differ. */
export function wholeCallFor(node: ts.BinaryExpression): string | undefined {
  const operator = operatorOf(node);
  if (operator === "/" || operator === "/=") return "Math.idiv";
  if (operator !== "*" && operator !== "*=") return undefined;
  const isLarge = (side: ts.Expression): boolean => (literal(side) ?? 0) >= OVERFLOWING_FACTOR;
  return isLarge(node.left) || isLarge(node.right) ? "Math.imul" : undefined;
}

/** Takes the spaces before the operator with it, but no comment and no end of a line. */
export function operatorAs({ operatorToken }: ts.BinaryExpression, text: string): Edit {
  const isAfterSpaces = /^ *[-+*/%]=?$/.test(operatorToken.getFullText());
  return {
    start: isAfterSpaces ? operatorToken.pos : operatorToken.getStart(),
    end: operatorToken.end,
    text,
  };
}

/** Whether writing it a second time changes nothing. */
export function isRepeatable(expression: ts.Node): boolean {
  let repeatable = true;
  walk(expression, (node) => {
    const isSum = ts.isBinaryExpression(node) && ["+", "-", "*", "%"].includes(operatorOf(node));
    const isNegation = ts.isPrefixUnaryExpression(node) && operatorOf(node) === "-";
    const isAccess = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
    repeatable &&=
      isSum || isNegation || isAccess || ts.isToken(node) || ts.isParenthesizedExpression(node);
  });
  return repeatable;
}

function callRewrite(call: ts.CallExpression): Rewrite | undefined {
  const old = dottedName(call.expression);
  const args = call.arguments;
  if (WITH_FRACTIONS.has(old)) return { old, edits: truncated(call) };
  if (old === "Math.pow" && args.length === 2 && mayBeNegative(args[1])) {
    return { old, edits: truncated(call) };
  }
  if (old !== "pins.map" || args.length !== 5) return undefined;
  // The fraction went before the new range's start was added.
  const start = args[3];
  if (literal(start) === 0 || !isRepeatable(start)) return { old, edits: truncated(call) };
  const text = ts.isBinaryExpression(start) ? `(${start.getText()})` : start.getText();
  return { old, edits: wrap(call, "(Math.trunc(", ` - ${text}) + ${text})`) };
}

function truncated(node: ts.Node): Edit[] {
  return wrap(node, "Math.trunc(", ")");
}

function literal(expression: ts.Expression): number | undefined {
  const inner = unwrap(expression);
  return ts.isNumericLiteral(inner) ? Number(inner.text) : undefined;
}

function mayBeNegative(exponent: ts.Expression): boolean {
  return literal(exponent) === undefined;
}
