// The packages' files, parsed once, and which of them go with a program.
import ts from "typescript";
import type { Package, SourceText } from "../../runtime/api/package";
import type { Environment } from "../../runtime/environment/environment";
import { nameOf, parse, walk } from "./syntax";

const parsed = new WeakMap<SourceText, ts.SourceFile>();

export function filesOf({ key, role, files }: Package): ts.SourceFile[] {
  return files.map((file) => {
    const name = role === "own" ? file.name : `${key}/${file.name}`;
    if (!parsed.has(file)) parsed.set(file, parse(name, file.text));
    return parsed.get(file)!;
  });
}

function namesOf(statements: readonly ts.Statement[]): string[] {
  return statements
    .flatMap((each): readonly ts.Node[] =>
      ts.isVariableStatement(each) ? each.declarationList.declarations : [each],
    )
    .flatMap((each) => nameOf(each) ?? []);
}

function globalsOf(one: Package): string[] {
  return filesOf(one).flatMap(({ statements }) => namesOf(statements));
}

function askedFor({ packages }: Environment): Package[] {
  return packages.filter(({ role }) => role !== "builtIn");
}

/** All but the built-in ones whose name has been taken for something else. */
export function visiblePackages(main: ts.SourceFile, environment: Environment): Package[] {
  const statements = [...askedFor(environment).flatMap(filesOf), main]
    .flatMap((file) => [...file.statements])
    .filter((each) => !ts.isModuleDeclaration(each));
  const taken = new Set(namesOf(statements));
  return environment.packages.filter(
    (each) => each.role !== "builtIn" || !globalsOf(each).some((name) => taken.has(name)),
  );
}

/** Those that were asked for, and the built-in ones that the program or any of these names. */
export function compiledPackages(main: ts.SourceFile, environment: Environment): Package[] {
  const builtIn = visiblePackages(main, environment).filter(({ role }) => role === "builtIn");
  const byName = new Map(builtIn.flatMap((each) => globalsOf(each).map((name) => [name, each])));
  const compiled = new Set(askedFor(environment));
  const noteNames = (file: ts.SourceFile): void =>
    walk(file, (node) => {
      if (ts.isIdentifier(node) && byName.has(node.text)) compiled.add(byName.get(node.text)!);
    });
  if (builtIn.length > 0) {
    noteNames(main);
    for (const each of compiled) filesOf(each).forEach(noteNames);
  }
  return environment.packages.filter((each) => compiled.has(each));
}
