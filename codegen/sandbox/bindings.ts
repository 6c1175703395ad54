// Making variables, and taking lists and objects apart into them.
import ts from "typescript";
import { isTopLevel, nameOf } from "../frontend/syntax";
import type { Emitter } from "./emitter";
import { apart } from "./expressions";
import { elementPlace, fieldPlace, placeOf, variablePlace } from "./places";

type Binding = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;

/** Notes a local that has got its first value, for the memory limit and the debugger. */
export function remember(e: Emitter, node: Binding): string {
  const { code, owner, slot } = e.variableOf(node);
  e.inScope.push(node);
  if (slot === undefined) return "";
  return e.inFrame(owner!, `${owner!.frame}[${slot}] = ${code};\n`);
}

/** Statements that make a declaration's variables. As in MakeCode, a pattern's defaults do nothing. */
export function declare(e: Emitter, node: Binding, value: string): string {
  const { name } = node;
  if (ts.isIdentifier(name)) {
    if (isTopLevel(node)) {
      e.globals.push(node);
      return `${variablePlace(e, node, node).write(value)};\n`;
    }
    const variable = e.variableOf(node);
    // A `var` is quicker, and only a closure can tell the two apart.
    const keyword = e.later(() => (variable.captured ? "let" : "var"));
    return `${keyword} ${variable.code} = ${value};\n${remember(e, node)}`;
  }
  const whole = e.temporary();
  const parts = [...name.elements].map((element, index) => {
    if (ts.isOmittedExpression(element)) return "";
    const part = ts.isArrayBindingPattern(name)
      ? elementPlace(e, whole, String(index))
      : fieldPlace(e, whole, keyOf(element));
    return declare(e, element, part.read());
  });
  return `${whole} = ${value};\n${parts.join("")}`;
}

function keyOf(element: ts.BindingElement): string {
  return (element.propertyName as ts.Identifier | undefined)?.text ?? nameOf(element)!;
}

/** `[a, b] = value`, or a plain assignment to a target that is worked out after its value. */
export function assignInto(e: Emitter, target: ts.Expression, value: string): string {
  const whole = e.temporary();
  const steps = ts.isArrayLiteralExpression(target)
    ? target.elements.map((element, index) =>
        assignInto(e, element, elementPlace(e, whole, String(index)).read()),
      )
    : [apart(e, () => placeOf(e, target).write(whole))];
  return `(${[`${whole} = ${value}`, ...steps, whole].join(", ")})`;
}
