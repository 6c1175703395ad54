// Where MakeCode's compiler misreads a value that is written out, the board runs what it has read.
import ts from "typescript";
import { isSmallWhole } from "../../runtime/language/firmware/maths";
import type { CheckedProgram } from "../frontend/check";
import { constantOf } from "../frontend/constants";
import { operatorOf, unwrap, type Step } from "../frontend/syntax";

/** The bits that mark each of these values, read as if they were a whole number. */
const MARKS: ReadonlyMap<unknown, number> = new Map<unknown, number>([
  [null, 3],
  [false, 5],
  [NaN, 7],
  [true, 33],
]);

/** The arguments that the firmware's C++ takes as whole numbers. */
const WHOLE_ARGUMENTS: ReadonlyMap<string, readonly number[]> = new Map([
  ["Array.insertAt", [0]],
  ["Array.removeAt", [0]],
  ["Array._removeAtStatement", [0]],
  ["String.charAt", [0]],
  ["String.charCodeAt", [0]],
  ["String.fromCharCode", [0]],
  ["String.indexOf", [1]],
  ["String.includes", [1]],
  ["Math.idiv", [0, 1]],
  ["Math.imul", [0, 1]],
]);

/** The code for an argument, if it is misread. */
export function wholeArgument(
  call: string,
  position: number,
  argument: ts.Expression,
  checked: CheckedProgram,
): string | undefined {
  if (!WHOLE_ARGUMENTS.get(call)?.includes(position)) return undefined;
  const mark = MARKS.get(constantOf(unwrap(argument), checked)?.value);
  return mark === undefined ? undefined : `(${mark})`;
}

/** The code for a sign or a `~` before a whole number in brackets, in which `+(5)` is −5. */
export function signedLiteral(node: Step, checked: CheckedProgram): string | undefined {
  const whole = signed(node, checked);
  return whole === undefined ? undefined : `(${whole})`;
}

function signed(node: Step, checked: CheckedProgram): number | undefined {
  const operator = operatorOf(node);
  const whole = ["+", "-", "~"].includes(operator)
    ? wholeLiteral(node.operand, checked)
    : undefined;
  return whole === undefined ? undefined : operator === "~" ? ~whole : -whole;
}

function wholeLiteral(operand: ts.Expression, checked: CheckedProgram): number | undefined {
  const node = unwrap(operand);
  const constant = constantOf(node, checked);
  if (constant) {
    if (Number.isNaN(constant.value)) return MARKS.get(NaN);
    return isSmallWhole(+constant.value + 0) ? +constant.value : undefined;
  }
  if (ts.isPrefixUnaryExpression(node)) return signed(node, checked);
  if (!ts.isBinaryExpression(node) || !["+", "|"].includes(operatorOf(node))) return undefined;
  const right = wholeLiteral(node.right, checked);
  const left = right === undefined ? undefined : wholeLiteral(node.left, checked);
  if (left === undefined) return undefined;
  return operatorOf(node) === "+" ? left + right! : left | right!;
}
