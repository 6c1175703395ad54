// A MakeCode folder may be an extension, and no program. Its maker's editor then runs its tests.
import ts from "typescript";
import { isStackOverflow, tooLong } from "../frontend/size-limits";
import { MAIN } from "./project-files";
import type { Files } from "./sent-package";

/** Absent if it is too much to parse. */
function statementsIn(text: string): readonly ts.Statement[] | undefined {
  if (tooLong(text)) return undefined;
  try {
    return ts.createSourceFile(MAIN, text, ts.ScriptTarget.Latest).statements;
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    return undefined;
  }
}

function onlyDeclares(statement: ts.Statement): boolean {
  return (
    ts.isDeclarationStatement(statement) ||
    ts.isVariableStatement(statement) ||
    ts.isEmptyStatement(statement)
  );
}

/** A project that MakeCode keeps on GitHub has a test file too, with nothing but a comment in it. */
export function isExtension(
  files: Files,
  listed: readonly string[],
  tests: readonly string[],
): boolean {
  const textOf = (name: string): string => (Object.hasOwn(files, name) ? files[name] : "");
  if (!listed.includes(MAIN)) return listed.some((name) => name.endsWith(".ts") && textOf(name));
  if (!statementsIn(textOf(MAIN))?.every(onlyDeclares)) return false;
  const hasTests = tests.some((name) => name.endsWith(".ts") && statementsIn(textOf(name))?.length);
  return hasTests || /^\s*\/\/%/m.test(textOf(MAIN));
}
