// Gives code that is taken from MakeCode our own help and blocks, and leaves what it does alone.
import ts from "typescript";
import { qualifiedName } from "../../codegen/frontend/syntax";
import type { PackageSource } from "../../runtime/api/package";

type Files = PackageSource["files"];

/** In the order of the text. */
function declarationsIn(text: string): [name: string, node: ts.Node][] {
  const within = (nodes: readonly ts.Node[]): [string, ts.Node][] =>
    nodes.flatMap((node) => {
      const named = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
      const name = qualifiedName(named);
      const own: [string, ts.Node][] =
        name && !ts.isConstructorDeclaration(node) ? [[name, node]] : [];
      if (ts.isClassDeclaration(node) || ts.isEnumDeclaration(node))
        return [...own, ...within(node.members)];
      if (!ts.isModuleDeclaration(node)) return own;
      return [...own, ...within((node.body as ts.ModuleBlock).statements)];
    });
  return within(ts.createSourceFile("any.ts", text, ts.ScriptTarget.Latest, true).statements);
}

/** What stands between a declaration and the code before it. */
function commentsOf(node: ts.Node): string {
  return node.getSourceFile().text.slice(node.pos, node.getStart());
}

/** `wording` declares the same names. The comments that it has take the place of those in `files`. */
export function reworded(files: Files, wording: string): Files {
  const ours = new Map(
    declarationsIn(wording)
      .map(([name, node]) => [name, commentsOf(node)] as const)
      .filter(([, comments]) => comments.trim()),
  );
  const unused = new Set(ours.keys());
  const reword = (text: string): string =>
    declarationsIn(text).reduceRight((sofar, [name, node]) => {
      if (!ours.has(name)) return sofar;
      unused.delete(name);
      return `${sofar.slice(0, node.pos)}${node.pos ? "" : "\n"}${ours.get(name)}${sofar.slice(node.getStart())}`;
    }, text);
  const entries = Object.entries(files).map(([name, text]) => [
    name,
    name.endsWith(".ts") ? reword(text) : text,
  ]);
  if (unused.size > 0) throw new Error(`MakeCode's code has no ${[...unused].join(", ")}.`);
  return Object.fromEntries(entries) as Files;
}
