// What `console.log` and `Serial.print` take. Neither needs memory to join texts in.
import ts from "typescript";
import { operatorOf } from "../frontend/syntax";
import { apiShape } from "./declared-shapes";
import { readExpression } from "./expressions";
import type { Facts } from "./facts";
import { refuse } from "./refusals";
import { hasZero } from "./shapes";

export function isPrintCall(name: string | undefined): boolean {
  return name === "console.log" || name === "Serial.print" || name === "Serial.println";
}

/** Whether this is the text that is printed, or a part of it. */
export function isPrinted(facts: Facts, node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isCallExpression(parent)) return isPrintCall(facts.checked.declarationOf(parent)?.name);
  const joins = ts.isBinaryExpression(parent) && operatorOf(parent) === "+";
  const holds =
    ts.isParenthesizedExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent);
  return (joins || holds) && isPrinted(facts, parent);
}

export function readPrinted(facts: Facts, at: ts.Node, parts: readonly ts.Expression[]): void {
  if (!ts.isCallExpression(at) && !isPrinted(facts, at)) {
    refuse(at, facts.checked.kind.lacksTexts ? "text" : "joinedText");
  }
  for (const part of parts) {
    if (!hasZero(facts.shapes.get(part) ?? readExpression(facts, part))) refuse(part, "printed");
    facts.targets.set(part, "text");
  }
}

export function readSerialPrint(facts: Facts, node: ts.CallExpression): void {
  const [value, format] = node.arguments;
  if (!value) return;
  const shape = readExpression(facts, value);
  if (!hasZero(shape)) refuse(value, "printed");
  facts.serialValues.add(value);
  if (!format) return;
  if (shape.kind === "text") refuse(format, "formattedText");
  readExpression(facts, format);
  facts.store(format, apiShape(facts, "int16", node));
}
