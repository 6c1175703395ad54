import ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { apiDeclarationAt, createProgram, declaringNode, parseProgram } from "./environment";
import { placeAt } from "./syntax";

/** A program as every back end reads it. */
export interface CheckedProgram {
  readonly kind: DeviceKind;
  readonly source: string;
  /** Empty if the source is past a limit. */
  readonly file: ts.SourceFile;
  readonly checker: ts.TypeChecker;
  readonly problems: Problem[];
  /**
   * The API's declaration, a library's included, that an identifier, a property access, a call or a
   * `new` resolves to. An enum's member gives its enum.
   */
  declarationOf(node: ts.Node): Declaration | undefined;
}

export function checkProgram(source: string, kind: DeviceKind): CheckedProgram {
  const file = parseProgram(source, kind);
  const program = createProgram(file, kind);
  const checker = program.getTypeChecker();
  const diagnostics = [
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ];
  const problems = diagnostics.map(({ messageText, start = 0, length = 0 }): Problem => {
    const text = ts.flattenDiagnosticMessageText(messageText, " ");
    return {
      severity: "error",
      message: words(text, text),
      place: placeAt(file, start, start + length),
    };
  });
  const declarationOf = (node: ts.Node): Declaration | undefined => {
    const declaring = declaringNode(node, checker);
    return declaring && apiDeclarationAt(declaring, kind);
  };
  return { kind, source, file, checker, problems, declarationOf };
}
