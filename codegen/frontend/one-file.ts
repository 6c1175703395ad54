// A sketch is one file with no namespaces. So for a C++ device, a program and what it reaches of its
// packages are joined into one such text, where `rules.score` is `rules_score`. The analysis and both
// back ends read only that, and each place in it leads back to the file that it came from.
import ts from "typescript";
import { environmentWith } from "../../runtime/environment/environment";
import { annotationsOf } from "./annotations";
import { checkFile, type CheckedProgram } from "./check";
import { enumValueOf } from "./constants";
import { declaredBy } from "./package-files";
import { Patchwork } from "./patchwork";
import { declarationsAt, walkReached } from "./reach";
import { API_FILE, nameOf, originalPlaces, qualifiedName, walk } from "./syntax";
import { declarationsNamed, parseProgram } from "./ts-program";

const joined = new WeakMap<ts.SourceFile, CheckedProgram>();

/** For a program with no error. On other devices, and with no packages, it stays as it is. */
export function asOneFile(checked: CheckedProgram): CheckedProgram {
  if (checked.kind.dialect !== "cpp" || checked.files.length === 1) return checked;
  if (!joined.has(checked.file)) joined.set(checked.file, new Joiner(checked).result());
  return joined.get(checked.file)!;
}

/** With each namespace's own in its place. */
function flatStatements(node: ts.Node): ts.Statement[] {
  if (ts.isModuleDeclaration(node)) return node.body ? flatStatements(node.body) : [];
  const isList = ts.isSourceFile(node) || ts.isModuleBlock(node);
  return isList ? node.statements.flatMap(flatStatements) : [node as ts.Statement];
}

/** A stretch of a file, and the text that takes its place. */
type Edit = readonly [pos: number, end: number, text: string];

class Joiner {
  private readonly patchwork: Patchwork = new Patchwork();
  private readonly taken: Set<string> = new Set();
  /** By declaration. */
  private readonly newNames: Map<ts.Node, string> = new Map();
  private readonly oldNames: Set<string> = new Set();

  constructor(private readonly checked: CheckedProgram) {}

  result(): CheckedProgram {
    const { checked, patchwork } = this;
    const { file: main, files, ownFiles, kind } = checked;
    const others = files.filter((each) => each !== main);
    this.chooseNames(others);
    let extensionsEnd = 0;
    for (const file of others) {
      for (const statement of flatStatements(file)) this.addStatement(statement, file);
      if (!ownFiles.has(file)) extensionsEnd = patchwork.text.length;
    }
    this.addEdited(main, 0, main.end, this.renamingsIn(main));
    const file = parseProgram(patchwork.text, kind);
    originalPlaces.set(file, (start, end) => patchwork.placeOf(start, end));
    const one = checkFile(file, environmentWith(kind, []));
    const { callLeadingTo, putDownToCall } = checked;
    return { ...one, extensionsEnd, callLeadingTo, putDownToCall };
  }

  private chooseNames(others: readonly ts.SourceFile[]): void {
    const { checked } = this;
    const { file: main, files, kind, checker } = checked;
    for (const file of files)
      walk(file, (node) => void (ts.isIdentifier(node) && this.taken.add(node.text)));
    const own = declaredBy(main.statements);
    const reserved = new Set([...own.map(nameOf), ...Object.keys(kind.entryPoints ?? {})]);
    for (const each of declaredBy(others.flatMap(flatStatements))) {
      const name = qualifiedName(each)!;
      if (name.includes(".") || reserved.has(name)) this.rename(each, name.replaceAll(".", "_"));
    }
    // The program may hide a name of the device's, but not from its packages.
    const hidden = new Map(own.map((each) => [nameOf(each), each]));
    for (const file of others) {
      walkReached(file, checked, (node) => {
        if (!ts.isIdentifier(node) || !hidden.has(node.text)) return;
        const [meant] = declarationsAt(node, checker);
        if (meant?.getSourceFile().fileName === API_FILE)
          this.rename(hidden.get(node.text)!, node.text);
      });
    }
  }

  private rename(declaration: ts.Node, wish: string): void {
    if (this.newNames.has(declaration)) return;
    const isTaken = (name: string): boolean =>
      this.taken.has(name) || declarationsNamed(name, this.checked.environment).length > 0;
    let name = wish;
    for (let count = 2; isTaken(name); count++) name = `${wish}${count}`;
    this.taken.add(name);
    this.newNames.set(declaration, name);
    this.oldNames.add(nameOf(declaration)!);
  }

  private renamingsIn(root: ts.Node): Edit[] {
    const edits: Edit[] = [];
    walkReached(root, this.checked, (node) => {
      if (!ts.isIdentifier(node) || !this.oldNames.has(node.text)) return;
      const name = this.newNames.get(declarationsAt(node, this.checked.checker)[0]);
      if (name === undefined) return;
      const { parent } = node;
      const isAfterDot =
        (ts.isPropertyAccessExpression(parent) && parent.name === node) ||
        (ts.isQualifiedName(parent) && parent.right === node);
      const text = ts.isShorthandPropertyAssignment(parent) ? `${node.text}: ${name}` : name;
      edits.push([(isAfterDot ? parent : node).getStart(), node.end, text]);
    });
    return edits;
  }

  private addStatement(node: ts.Statement, file: ts.SourceFile): void {
    const { unreached, checker } = this.checked;
    const parts: readonly ts.Node[] = ts.isVariableStatement(node)
      ? node.declarationList.declarations
      : [node];
    const first = parts.findIndex((each) => !unreached.has(each));
    if (first < 0) return;
    const edits = this.renamingsIn(node);
    parts.forEach((each, i) => {
      if (i < first) edits.push([each.pos, parts[i + 1].pos, ""]);
      else if (unreached.has(each)) edits.push([parts[i - 1].end, each.end, ""]);
    });
    const modifier = ts.canHaveModifiers(node) && node.modifiers?.[0];
    if (modifier && modifier.kind === ts.SyntaxKind.ExportKeyword)
      edits.push([modifier.getStart(), modifier.end, ""]);
    const members = ts.isEnumDeclaration(node) ? node.members : [];
    for (const member of members.filter((each) => annotationsOf(each).has("enumval")))
      edits.push([member.name.end, member.end, ` = ${enumValueOf(member, checker)}`]);
    const comments = [node, ...members].flatMap(
      ({ pos }) => ts.getLeadingCommentRanges(file.text, pos) ?? [],
    );
    for (const { pos, end } of comments)
      if (file.text.startsWith("//%", pos))
        edits.push([pos, end + /^\s*/.exec(file.text.slice(end))![0].length, ""]);
    const start = Math.min(node.getStart(), comments[0]?.pos ?? Infinity);
    this.addEdited(file, start, node.end, edits);
    // The next one may begin with a bracket.
    const isOpen = ts.isVariableStatement(node) || ts.isExpressionStatement(node);
    const ending = isOpen && file.text[node.end - 1] !== ";" ? ";" : "";
    this.patchwork.add(file, node.end, node.end, `${ending}\n\n`);
  }

  private addEdited(file: ts.SourceFile, start: number, end: number, edits: readonly Edit[]): void {
    let done = start;
    for (const [pos, upTo, text] of [...edits].sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
      if (pos < done) continue;
      this.patchwork.add(file, done, pos);
      this.patchwork.add(file, pos, upTo, text);
      done = upTo;
    }
    this.patchwork.add(file, done, end);
  }
}
