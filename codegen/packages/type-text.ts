import ts from "typescript";
import type { TypeText } from "../../runtime/api/declaration";

const FULL_NAMES = ts.TypeFormatFlags.UseFullyQualifiedType | ts.TypeFormatFlags.NoTruncation;

/** As a program outside the type's namespace would write it. */
export function textOf(type: ts.Type, checker: ts.TypeChecker): TypeText {
  return checker.typeToString(checker.getBaseTypeOfLiteralType(type), undefined, FULL_NAMES);
}
