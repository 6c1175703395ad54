// A program and its extensions as MakeCode's compiler reads them, with nothing left to fetch.
import { originalEditor } from "../devices/editors";
import { BUNDLED, CONFIG, configOf } from "../packages/config";
import { isBundled, isPartOfABoard } from "../packages/dependencies";
import type { Dependency } from "./dependencies";
import { configFor, sourceFiles, type ExportedProgram } from "./project-files";
import { filesWhere, MODULES, type Files } from "./sent-package";

/** C++ is left out, and the compiler says if any of it is called. */
function isCompiled(name: string): boolean {
  return /\.(ts|asm|jres)$/.test(name);
}

/** For this form of address the compiler asks nobody, and compares no versions. */
function local({ key, named }: Dependency): [key: string, named: string] {
  return [key, named === BUNDLED ? BUNDLED : `file:${key}`];
}

function moduleFiles(one: Dependency, all: readonly Dependency[]): [string, string][] {
  const { files: listed, dependencies, fileDependencies } = configOf(one);
  const files = listed.filter((name) => isCompiled(name) && Object.hasOwn(one.files, name));
  const needs = [...dependencies.keys()].flatMap((key): [string, string][] => {
    const met = all.find((each) => each.key === key);
    if (met) return [local(met)];
    return isPartOfABoard(key) || isBundled(key) ? [[key, BUNDLED]] : [];
  });
  const config = {
    name: one.key,
    dependencies: Object.fromEntries(needs),
    files,
    fileDependencies: Object.fromEntries(fileDependencies),
  };
  const texts = [[CONFIG, JSON.stringify(config)], ...files.map((name) => [name, one.files[name]])];
  return texts.map(([name, text]) => [`${MODULES}${one.key}/${name}`, text]);
}

export function compiledFiles(program: ExportedProgram): Files {
  const { name, dependencies = [] } = program;
  const own = filesWhere(sourceFiles(program), isCompiled);
  const used = dependencies.filter(({ isUsed }) => isUsed).map(local);
  const modules = dependencies
    .filter(({ named }) => named !== BUNDLED)
    .flatMap((one) => moduleFiles(one, dependencies));
  return {
    ...own,
    [CONFIG]: configFor(name, own, used, originalEditor),
    ...Object.fromEntries(modules),
  };
}
