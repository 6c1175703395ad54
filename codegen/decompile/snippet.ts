// Blocks for a picture of a few lines, which need not be a whole program.
import type { BlockJson } from "../../blocks/catalogue/stored";
import type { Environment } from "../../runtime/environment/environment";
import { checkProgram } from "../frontend/check";
import { Reader } from "./reader";
import { statement } from "./statements";
import { asSet, hatsOf } from "./top-level";

/**
 * `context` is a program whose names the code may use. With `loose`, each statement is a piece of
 * its own, as in the toolbox.
 */
export function snippetBlocks(
  code: string,
  context: string,
  environment: Environment,
  loose: boolean,
): BlockJson[] {
  const checked = checkProgram(`${code}\n;\n${context}`, environment);
  const reader = new Reader(checked, { names: new Map(), asCode: new Set(), isSnippet: true });
  const statements = checked.file.statements.filter((each) => reader.start(each) < code.length);
  if (!loose) return hatsOf(reader, statements, code.length);
  return statements
    .flatMap((each) => statement(each, reader))
    .map(asSet)
    .map((piece) => {
      const extraState = { ...piece.extraState, statement: false };
      const isValue = reader.catalogue.layoutOf(piece.type, extraState).shape === "value";
      // The program's own functions stand in stacks more often than not.
      return isValue && !piece.type.endsWith("_call") ? { ...piece, extraState } : piece;
    });
}
