import ts from "typescript";
import type { CheckedProgram } from "../frontend/check";
import { filesAskedFor } from "../frontend/package-files";
import { isAssignment } from "../frontend/syntax";
import { isInlineFunction } from "../numbers/syntax";
import { contains, isRepeated } from "./syntax";

const SMALL_RESULTS: readonly unknown[] = [undefined, "void", "number", "boolean"];
/** Any board can run this many handlers and loops at once. */
const FEW_HANDLERS = 8;

/** False for the many programs that keep only numbers, which no run can make too heavy. */
export function mayHoldMuch(checked: CheckedProgram): boolean {
  const { file, checker } = checked;
  // Most extensions hold lists or buffers, and to find that out would cost as much as the weighing.
  if (filesAskedFor(checked).length > 1) return true;
  let handlers = 0;
  return contains(file, (node) => {
    if (isInlineFunction(node)) return ++handlers > FEW_HANDLERS || isRepeated(node);
    if (isAssignment(node)) {
      const { flags } = checker.getTypeAtLocation(node.left);
      return !(flags & (ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike));
    }
    if (ts.isCallExpression(node)) {
      const api = checked.declarationOf(node);
      return !!api && "returns" in api && !SMALL_RESULTS.includes(api.returns);
    }
    return (
      ts.isArrayLiteralExpression(node) ||
      ts.isObjectLiteralExpression(node) ||
      ts.isNewExpression(node)
    );
  });
}
