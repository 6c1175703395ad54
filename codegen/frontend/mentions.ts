// Finds where a program names certain parts of its device's API.
import ts from "typescript";
import type { Declaration } from "../../runtime/api/declaration";
import type { CheckedProgram } from "./check";
import { isWithin } from "./reach";
import { searchFor } from "./syntax";

export interface Mention {
  /** The name, with all that stands before its dot. */
  readonly node: ts.Node;
  /** Its last word. */
  readonly word: string;
  readonly declaration: Declaration;
}

const namesIn = searchFor(ts.isIdentifier);

/** The checker is asked only about the given words, as that is slow. */
export function mentionsOf(
  checked: CheckedProgram,
  wanted: ReadonlySet<string>,
  files: readonly ts.SourceFile[] = checked.files,
): Mention[] {
  const found: Mention[] = [];
  if (wanted.size === 0) return found;
  const note = (name: ts.Identifier): void => {
    if (!wanted.has(name.text) || isWithin(name, checked.unreached)) return;
    const declaration = checked.declarationOf(name);
    const { parent } = name;
    const isAfterDot =
      (ts.isPropertyAccessExpression(parent) && parent.name === name) ||
      (ts.isQualifiedName(parent) && parent.right === name);
    if (declaration) found.push({ node: isAfterDot ? parent : name, word: name.text, declaration });
  };
  for (const file of files) namesIn(file).forEach(note);
  return found;
}

export function lastWordOf({ name }: { readonly name: string }): string {
  return name.slice(name.lastIndexOf(".") + 1);
}
