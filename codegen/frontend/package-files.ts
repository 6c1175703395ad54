// The packages' files, parsed once, and which of them go with a program.
import ts from "typescript";
import type { Package, SourceText } from "../../runtime/api/package";
import type { Environment } from "../../runtime/environment/environment";
import { nameOf, parse, walk } from "./syntax";

const parsed = new WeakMap<SourceText, ts.SourceFile>();

/** TypeScript would follow a `..` or a backslash, and then not find the file by its name. */
function withPlainSteps(path: string): string {
  return path
    .split(/[\\/]/)
    .map((step) => (/^\.*$/.test(step) ? `_${step}` : step))
    .join("/");
}

export function filesOf({ key, role, files }: Package): ts.SourceFile[] {
  return files.map((file) => {
    if (!parsed.has(file)) {
      const name = withPlainSteps(role === "own" ? file.name : `${key}/${file.name}`);
      parsed.set(file, parse(name, file.text));
    }
    return parsed.get(file)!;
  });
}

/** The declarations among some statements that have a name, each variable by itself. */
export function declaredBy(statements: readonly ts.Statement[]): ts.Node[] {
  return statements
    .flatMap((each): readonly ts.Node[] =>
      ts.isVariableStatement(each) ? each.declarationList.declarations : [each],
    )
    .filter((each) => nameOf(each) !== undefined);
}

function namesOf(statements: readonly ts.Statement[]): string[] {
  return declaredBy(statements).map((each) => nameOf(each)!);
}

function globalsOf(one: Package): string[] {
  return filesOf(one).flatMap(({ statements }) => namesOf(statements));
}

/** They may use the main file's names, so nothing that was worked out about them outlasts an edit. */
export function forgetOwnFiles({ packages }: Environment): void {
  for (const { role, files } of packages)
    if (role === "own") for (const file of files) parsed.delete(file);
}

/** The files of a program that were asked for: all but those of the built-in packages. */
export function filesAskedFor(program: {
  readonly packages: readonly Package[];
  readonly files: readonly ts.SourceFile[];
}): ts.SourceFile[] {
  const builtIn = program.packages.filter(({ role }) => role === "builtIn").flatMap(filesOf);
  return program.files.filter((file) => !builtIn.includes(file));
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

/** The built-in ones that a file names, as far as its words tell. */
function namedIn(file: ts.SourceFile, builtIn: readonly Package[]): Set<Package> {
  const byName = new Map(builtIn.flatMap((each) => globalsOf(each).map((name) => [name, each])));
  const named = new Set<Package>();
  if (builtIn.length === 0) return named;
  walk(file, (node) => {
    if (ts.isIdentifier(node) && byName.has(node.text)) named.add(byName.get(node.text)!);
  });
  return named;
}

/** Those that were asked for, the built-in ones that they need, and those that the program names. */
export function compiledPackages(
  main: ts.SourceFile,
  environment: Environment,
  needed: readonly Package[] = [],
): Package[] {
  const builtIn = visiblePackages(main, environment).filter(({ role }) => role === "builtIn");
  const compiled = new Set([...askedFor(environment), ...needed, ...namedIn(main, builtIn)]);
  for (const one of compiled) {
    if (one.role === "used") continue;
    for (const file of filesOf(one)) for (const each of namedIn(file, builtIn)) compiled.add(each);
  }
  return environment.packages.filter((each) => compiled.has(each));
}

/** The built-in ones whose name one of these extensions has, and those that can't do without them. */
export function replacedBy(extensions: readonly Package[], { packages }: Environment): Package[] {
  const taken = new Set(extensions.flatMap(globalsOf));
  const replaced: Package[] = [];
  for (const one of packages.filter(({ role }) => role === "builtIn")) {
    const gives =
      extensions.some(({ key }) => key === one.key) ||
      globalsOf(one).some((name) => taken.has(name)) ||
      filesOf(one).some((file) => namedIn(file, replaced).size > 0);
    if (gives) replaced.push(one);
  }
  return replaced;
}
