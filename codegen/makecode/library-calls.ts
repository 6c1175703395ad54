// A bare source file has no list of its extensions. It asks for those of the library by calling them.
import ts from "typescript";
import type { Environment } from "../../runtime/environment/environment";
import { libraryIndex } from "../../runtime/library";
import { isStackOverflow, tooDeep, tooLong } from "../frontend/size-limits";
import { walk } from "../frontend/syntax";
import { createProgram, parseProgram } from "../frontend/ts-program";
import { dottedName } from "../targets/source-edits";

/** The keys of those whose names it uses, and that neither it nor its environment declares. */
export function libraryCalledBy(source: string, environment: Environment): string[] {
  const { kind } = environment;
  const candidates = libraryIndex.filter(({ names }) => names.some((one) => source.includes(one)));
  if (candidates.length === 0 || kind.dialect === "cpp" || tooLong(source)) return [];
  const unknown = new Set<string>();
  try {
    const file = parseProgram(source, kind);
    if (tooDeep(file, kind)) return [];
    const checker = createProgram(file, environment).getTypeChecker();
    const wanted = new Set(candidates.flatMap(({ names }) => names));
    walk(file, (node) => {
      if (!ts.isPropertyAccessExpression(node) || !ts.isIdentifier(node.expression)) return;
      const owner = node.expression;
      if (wanted.has(owner.text) && !checker.getSymbolAtLocation(owner)) unknown.add(owner.text);
      const name = dottedName(node);
      if (wanted.has(name) && !checker.getSymbolAtLocation(node.name)) unknown.add(name);
    });
  } catch (error) {
    // The checker will refuse it for the same reason.
    if (!isStackOverflow(error)) throw error;
  }
  const called = candidates.filter(({ names }) => names.some((name) => unknown.has(name)));
  const implied = new Set(called.flatMap(({ dependencies }) => dependencies));
  return called.map(({ key }) => key).filter((key) => !implied.has(key));
}
