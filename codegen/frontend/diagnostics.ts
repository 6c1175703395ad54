// TypeScript's own errors, less those that MakeCode's older TypeScript does not know.
import ts from "typescript";
import makeCodeNames from "../../runtime/generated/makecode-names.json";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Problem } from "../../runtime/problem";
import { inPlainWords } from "./messages";
import { missingExtension } from "./missing-extension";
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

const LONGEST_OWNER = 100;
const UNKNOWN_NAME: ReadonlySet<number> = new Set([2304, 2503, 2552, 2833]);
const UNKNOWN_PART: ReadonlySet<number> = new Set([2339, 2551, 2694]);

/** The name that an error says is unknown, with the word before its dot. */
function unknownNameOf({ code, file, start = 0, length = 0 }: ts.Diagnostic): string | undefined {
  if (!UNKNOWN_NAME.has(code) && !UNKNOWN_PART.has(code)) return undefined;
  const before = file!.text.slice(Math.max(0, start - LONGEST_OWNER), start);
  const owner = UNKNOWN_PART.has(code) ? (/\w*\.$/.exec(before)?.[0] ?? ".") : "";
  return owner + file!.text.slice(start, start + length);
}

const PLAIN_MISMATCH = /^[^']*'(string|number|boolean)'[^']*'(string|number|boolean)'/;

let wordsOfMakeCode: ReadonlySet<string> | undefined;

/** Else it may be that our TypeScript is newer than MakeCode's, or our device has fewer calls. */
function isErrorInMakeCode(each: ts.Diagnostic): boolean {
  const name = unknownNameOf(each)?.split(".").at(-1);
  if (name === undefined) return MISMATCHES.has(each.code) && PLAIN_MISMATCH.test(headline(each));
  wordsOfMakeCode ??= new Set(makeCodeNames.split(/[ .]/));
  return !wordsOfMakeCode.has(name);
}

const causes = new WeakMap<Problem, ts.Diagnostic>();

/** For one of `typeProblems`: whether MakeCode is sure to see it too. */
export function stopsMakeCode(problem: Problem): boolean {
  return isErrorInMakeCode(causes.get(problem)!);
}

/** `keys` are those of the program's packages. */
export function typeProblems(
  program: ts.Program,
  file: ts.SourceFile,
  kind: DeviceKind,
  keys: readonly string[] = [],
): Problem[] {
  let comparisons: Map<number, ts.Node[]> | undefined;
  const comparedAt = ({ code, start = 0 }: ts.Diagnostic): ts.Node[] =>
    NEVER_EQUAL.has(code) ? ((comparisons ??= comparisonsIn(file)).get(start) ?? []) : [];
  const counts = (each: ts.Diagnostic): boolean =>
    !NEWER_THAN_MAKECODE.has(each.code) &&
    !comparesCaptured(comparedAt(each), program.getTypeChecker()) &&
    !(kind.dialect === "cpp" && isComparableInCpp(each)) &&
    !(MISMATCHES.has(each.code) && isNumberForEnum(headline(each), program));
  const diagnostics = program.getSemanticDiagnostics(file).filter(counts);
  return problemsFrom(diagnostics, file).map((plain, i) => {
    const name = unknownNameOf(diagnostics[i]);
    const hasDot = name && (name.includes(".") || file.text[plain.place!.end] === ".");
    const problem = { ...plain, ...(hasDot && missingExtension(name, kind, keys)) };
    causes.set(problem, diagnostics[i]);
    return problem;
  });
}
