// A kind's libraries, parsed once.
import ts from "typescript";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { nameOf, parse, qualifiedName, walk } from "./syntax";

export interface ParsedLibrary {
  readonly namespace: string;
  readonly file: ts.SourceFile;
}

const parsed = new WeakMap<DeviceKind, readonly ParsedLibrary[]>();

function librariesOf(kind: DeviceKind): readonly ParsedLibrary[] {
  let libraries = parsed.get(kind);
  if (!libraries) {
    libraries = (kind.libraries ?? []).map(({ namespace, source }, index) => ({
      namespace,
      file: parse(`library-${index}.ts`, source),
    }));
    parsed.set(kind, libraries);
  }
  return libraries;
}

/** The full names of all that the libraries' sources declare. */
export function libraryNames(kind: DeviceKind): Set<string> {
  const names = new Set<string>();
  for (const { file } of librariesOf(kind)) {
    walk(file, (node) => {
      const declares = !ts.isModuleDeclaration(node) && nameOf(node) !== undefined;
      if (declares) names.add(qualifiedName(node) ?? "");
      return !ts.isFunctionLike(node) && !ts.isVariableDeclaration(node);
    });
  }
  return names;
}

/** All but those whose name the program has taken for something of its own. */
export function librariesFor(file: ts.SourceFile, kind: DeviceKind): ParsedLibrary[] {
  const taken = file.statements
    .filter((statement) => !ts.isModuleDeclaration(statement))
    .flatMap((statement): readonly ts.Node[] =>
      ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement],
    )
    .map(nameOf);
  return librariesOf(kind).filter((library) => !taken.includes(library.namespace));
}

/** The libraries that a program names, and those that these name, in the kind's order. */
export function librariesUsedBy(file: ts.SourceFile, kind: DeviceKind): ts.SourceFile[] {
  const available = librariesFor(file, kind);
  const used = new Set([file]);
  for (const user of available.length > 0 ? used : []) {
    walk(user, (node) => {
      if (!ts.isIdentifier(node)) return;
      for (const library of available) if (library.namespace === node.text) used.add(library.file);
    });
  }
  return available.map((library) => library.file).filter((each) => used.has(each));
}
