// TypeScript's own errors, less those that MakeCode's older TypeScript does not know.
import ts from "typescript";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Problem } from "../../runtime/problem";
import { inPlainWords } from "./messages";
import { declarationAt, isConst, isTopLevel, operatorOf, placeAt, walk } from "./syntax";

const NEWER_THAN_MAKECODE: ReadonlySet<number> = new Set([
  // A function declared in a block.
  1250, 1251, 1252,
  // A test, a comparison or a comma that is pointless but harmless.
  1345, 2695, 2774, 2839, 2845, 2872, 2873,
]);

const MISMATCHES: ReadonlySet<number> = new Set([2322, 2345, 2367, 2678]);

const enumNames = new WeakMap<ts.SourceFile, Set<string>>();

function enumsIn(file: ts.SourceFile): ReadonlySet<string> {
  if (!enumNames.has(file)) {
    const names = new Set<string>();
    walk(file, (node) => void (ts.isEnumDeclaration(node) && names.add(node.name.text)));
    enumNames.set(file, names);
  }
  return enumNames.get(file)!;
}

/** In MakeCode any number may stand for an enum's member. */
function isNumberForEnum(text: string, program: ts.Program): boolean {
  const types = [...text.matchAll(/'(.+?)'/g)].map(([, type]) => type);
  const other = types.find((type) => !/^-?[\d.]+( \| -?[\d.]+)*$/.test(type));
  if (types.length !== 2 || other === undefined || types.every((type) => type === other))
    return false;
  const isEnum = (name: string): boolean =>
    program.getSourceFiles().some((file) => enumsIn(file).has(name));
  return types.some((type) => /^-?\d/.test(type)) && isEnum(other.split(".")[0]);
}

function headline({ messageText }: ts.Diagnostic): string {
  return typeof messageText === "string" ? messageText : messageText.messageText;
}

export function problemsFrom(
  diagnostics: readonly ts.Diagnostic[],
  file: ts.SourceFile,
): Problem[] {
  return diagnostics.map((diagnostic) => {
    const { code, start = 0, length = 0 } = diagnostic;
    const message = inPlainWords(code, headline(diagnostic));
    return { severity: "error", message, place: placeAt(file, start, start + length) };
  });
}

const NEVER_EQUAL: ReadonlySet<number> = new Set([2367, 2678]);

/** In C++ any two numbers, truth values or members of enums can be compared. */
function isComparableInCpp(each: ts.Diagnostic): boolean {
  return NEVER_EQUAL.has(each.code) && !/'(string|"|\(|\{|[^']*\[\]')/.test(headline(each));
}

/** What a comparison or a `case` compares, by where the checker puts its error. */
function comparisonsIn(file: ts.SourceFile): Map<number, ts.Node[]> {
  const found = new Map<number, ts.Node[]>();
  walk(file, (node) => {
    if (ts.isBinaryExpression(node) && /^[=!]==?$/.test(operatorOf(node)))
      found.set(node.getStart(file), [node.left, node.right]);
    if (ts.isCaseClause(node))
      found.set(node.expression.getStart(file), [node.parent.parent.expression]);
  });
  return found;
}

/** A newer TypeScript takes a local that is never changed to keep its first value inside closures. */
function comparesCaptured(operands: readonly ts.Node[], checker: ts.TypeChecker): boolean {
  return operands.some((operand) => {
    const variable = declarationAt(operand, checker);
    if (!variable || !ts.isVariableDeclaration(variable) || isTopLevel(variable)) return false;
    return (
      !isConst(variable) &&
      ts.findAncestor(operand, ts.isFunctionLike) !== ts.findAncestor(variable, ts.isFunctionLike)
    );
  });
}

export function typeProblems(
  program: ts.Program,
  file: ts.SourceFile,
  kind: DeviceKind,
): Problem[] {
  let comparisons: Map<number, ts.Node[]> | undefined;
  const comparedAt = ({ code, start = 0 }: ts.Diagnostic): ts.Node[] =>
    NEVER_EQUAL.has(code) ? ((comparisons ??= comparisonsIn(file)).get(start) ?? []) : [];
  const counts = (each: ts.Diagnostic): boolean =>
    !NEWER_THAN_MAKECODE.has(each.code) &&
    !comparesCaptured(comparedAt(each), program.getTypeChecker()) &&
    !(kind.dialect === "cpp" && isComparableInCpp(each)) &&
    !(MISMATCHES.has(each.code) && isNumberForEnum(headline(each), program));
  return problemsFrom(program.getSemanticDiagnostics(file).filter(counts), file);
}
