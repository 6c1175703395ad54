// Where in a package, or in one of a program's further files, a call is written.
import ts from "typescript";
import type { Environment } from "../../runtime/environment/environment";
import type { Place } from "../../runtime/problem";
import { filesOf } from "../frontend/package-files";
import { placeOf, qualifiedName, walk } from "../frontend/syntax";

/** The place of its name. */
export function definitionOf(name: string, { packages }: Environment): Place | undefined {
  const owner = packages.find(({ api }) => api.some((each) => each.name === name));
  let found: Place | undefined;
  for (const file of owner ? filesOf(owner) : []) {
    walk(file, (node) => {
      const named = (node as ts.NamedDeclaration).name;
      if (named && !ts.isExpression(node) && qualifiedName(node) === name) found ??= placeOf(named);
      return !found && !ts.isBlock(node);
    });
  }
  return found;
}
