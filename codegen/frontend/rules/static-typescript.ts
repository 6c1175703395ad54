// What MakeCode rejects is an error here too, so that a download never fails for code that ran.
import ts from "typescript";
import { followsFirmware } from "../../../runtime/language/firmware/follows";
import type { Problem } from "../../../runtime/problem";
import type { CheckedProgram } from "../check";
import { API_FILE, isStatic, MAIN_FILE, nameOf, placeOf, walk } from "../syntax";
import { boardRule } from "./board-rules";
import { boardWarning } from "./board-warnings";
import { classRule } from "./class-rules";
import { reasons, type Reason } from "./reasons";
import { unreadable, unsupported } from "./syntax-rules";
import { valueRule } from "./value-rules";

function problemAt(node: ts.Node, reason: Reason, severity: Problem["severity"]): Problem {
  return { severity, message: reasons[reason], place: placeOf(node) };
}

export function unreadableSyntax(file: ts.SourceFile): Problem[] {
  const problems: Problem[] = [];
  walk(file, (node) => {
    const reason = unreadable(node);
    if (reason) problems.push(problemAt(node, reason, "error"));
    return !reason;
  });
  return problems;
}

/** TypeScript would merge these with the device's declarations, where MakeCode has code. */
function takenName(name: ts.Node, checker: ts.TypeChecker): Reason | undefined {
  const { parent } = name;
  const clashes =
    ts.isFunctionDeclaration(parent) ||
    ts.isClassDeclaration(parent) ||
    (ts.isEnumDeclaration(parent) && !parent.members[0]?.initializer);
  if (!clashes || parent.name !== name) return undefined;
  const own = name.getSourceFile();
  // An extension may declare in one file what it has the code for in another.
  const isRival = (file: ts.SourceFile): boolean =>
    file.fileName === API_FILE || (file.isDeclarationFile && own.fileName === MAIN_FILE);
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  const isTaken = declarations.some((each) => isRival(each.getSourceFile()));
  return isTaken && !own.isDeclarationFile ? "taken" : undefined;
}

/** Code that MakeCode can't compile. */
export interface Rejection {
  readonly node: ts.Node;
  readonly reason: Reason;
  readonly problem: Problem;
}

/** The problems are warnings about code that does compile. The `faulty` parts are passed over. */
export function rejectionsIn(
  file: ts.SourceFile,
  checked: CheckedProgram,
  faulty?: ReadonlySet<ts.Node>,
): { rejections: Rejection[]; problems: Problem[] } {
  const rejections: Rejection[] = [];
  const problems: Problem[] = [];
  const isBoard = followsFirmware(checked.kind);
  walk(file, (node) => {
    if (faulty?.has(node)) return false;
    if (ts.isTypeNode(node) || ts.isTypeAliasDeclaration(node) || ts.isSourceFile(node))
      return ts.isSourceFile(node);
    if (ts.isInterfaceDeclaration(node.parent) && !ts.isHeritageClause(node)) return false;
    const reason =
      takenName(node, checked.checker) ??
      unsupported(node) ??
      classRule(node, checked.checker) ??
      valueRule(node, checked) ??
      (isBoard ? boardRule(node, checked) : undefined);
    if (reason) rejections.push({ node, reason, problem: problemAt(node, reason, "error") });
    const warning = isBoard && boardWarning(node, checked);
    if (warning) problems.push(problemAt(node, warning, "warning"));
    return !reason;
  });
  return { rejections, problems };
}

/**
 * MakeCode compiles only what a program uses, so in the rest a rejection is just a warning, and
 * the function or class that holds it is left out.
 */
export function weigh(
  rejections: readonly Rejection[],
  files: readonly ts.SourceFile[],
): { problems: Problem[]; leftOut: Set<ts.Node> } {
  const unused = rejections.length > 0 ? unusedIn(files) : new Set();
  const leftOut = new Set<ts.Node>();
  const problems = rejections.map(({ node, reason, problem }): Problem => {
    const isOfClass = reason === "noCode" || reason === "otherParameters";
    const holder = ts.findAncestor(
      isOfClass && ts.isClassElement(node) ? node.parent : node,
      (each) => unused.has(each),
    );
    if (!holder || reason === "taken") return problem;
    leftOut.add(holder);
    return { ...problem, severity: "warning" };
  });
  return { problems, leftOut };
}

/** Whether this is compiled only if something names it. */
function waitsForUse(node: ts.Node): boolean {
  if (ts.isClassDeclaration(node)) {
    return !node.members.some((member) => ts.isPropertyDeclaration(member) && isStatic(member));
  }
  if (ts.isMethodDeclaration(node))
    return ts.isClassLike(node.parent) && nameOf(node) !== "toString";
  return ts.isFunctionDeclaration(node) || ts.isEnumDeclaration(node);
}

/** It goes by names alone, so it may take for used what is not, but never the other way round. */
function unusedIn(files: readonly ts.SourceFile[]): Set<ts.Node> {
  const waiting = new Map<string | undefined, ts.Node[]>();
  const named = new Set<string | undefined>([undefined]);
  const used: ts.Node[] = [...files];
  for (const root of used) {
    walk(root, (node) => {
      if (node !== root && waitsForUse(node) && !named.has(nameOf(node))) {
        waiting.set(nameOf(node), [...(waiting.get(nameOf(node)) ?? []), node]);
        return false;
      }
      if (!ts.isIdentifier(node) && !ts.isStringLiteral(node)) return true;
      named.add(node.text);
      used.push(...(waiting.get(node.text) ?? []));
      waiting.delete(node.text);
      return false;
    });
  }
  return new Set([...waiting.values()].flat());
}
