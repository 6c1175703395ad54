// A program and one of the project's packages, checked together.
import type ts from "typescript";
import { homeIn, type Home } from "../../codegen/authoring/home";
import { withOneVariableEach } from "../../codegen/authoring/passages";
import { compileIn } from "../../codegen/compile";
import { toBlocks } from "../../codegen/decompile/decompile";
import { checkProgram, type CheckedProgram } from "../../codegen/frontend/check";
import { filesOf } from "../../codegen/frontend/package-files";
import { parse } from "../../codegen/frontend/syntax";
import { configOf } from "../../codegen/packages/config";
import { sourceHash } from "../../codegen/source-hash";
import type { PackageSource } from "../../runtime/api/package";
import { environmentOf } from "../../runtime/environment";
import type { Problem } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import { extensionsOf } from "../project/extensions";
import type { Program, Project } from "../project/project";

export function using(program: Program, key: string): Program {
  const { uses = [] } = program;
  return uses.includes(key) ? program : { ...program, uses: [...uses, key] };
}

/** With this version of a package in place of the project's. */
export function checkWith(
  { packages }: Project,
  program: Program,
  { key, files }: PackageSource,
): CheckedProgram {
  const extensions = extensionsOf({ packages: { ...packages, [key]: { files } } }, program);
  return checkProgram(program.source, environmentOf(program, extensions));
}

export function firstError({ problems }: Pick<CheckedProgram, "problems">): Problem | undefined {
  return problems.find(({ severity }) => severity === "error");
}

function found(key: string, files: readonly ts.SourceFile[]): Home {
  const home = homeIn(files);
  if (home) return home;
  throw new UserError(words("The text of “{key}” has no namespace to make a drawer of.", { key }));
}

/** Its file has the name that the package has for it. */
export function parsedHome(source: PackageSource): Home {
  const { key, files } = source;
  const names = configOf(source).files.filter(
    (name) => name.endsWith(".ts") && Object.hasOwn(files, name),
  );
  return found(
    key,
    names.map((name) => parse(name, files[name])),
  );
}

export interface Workpiece {
  readonly checked: CheckedProgram;
  readonly home: Home;
  /** The package, with another text in the file that holds its namespace. */
  withText(text: string): PackageSource;
}

/** Code can only be moved where all of its names are known, so an error is refused. */
export function workpieceOf(project: Project, program: Program, source: PackageSource): Workpiece {
  const { key } = source;
  const { fileName, text } = parsedHome(source).getSourceFile();
  const withText = (next: string): PackageSource => ({
    key,
    files: { ...source.files, [fileName]: next },
  });
  const split = { ...using(program, key), source: withOneVariableEach(program.source) };
  const checked = checkWith(project, split, withText(withOneVariableEach(text)));
  const error = firstError(checked);
  if (error)
    throw new UserError(words("Mend this error first: {reason}", { reason: error.message }));
  const home = found(key, filesOf(checked.packages.find((each) => each.key === key)!));
  return { checked, home, withText };
}

/** Gives the checked result of a move, which is refused if it has an error. */
export function verified(
  project: Project,
  program: Program,
  source: PackageSource,
): CheckedProgram {
  const checked = checkWith(project, program, source);
  const reason = firstError(compileIn(checked.environment, program))?.message;
  if (!reason) return checked;
  throw new UserError(words("That would leave the program with an error: {reason}", { reason }));
}

/** Its stacks keep the places that they have in `before`. */
export function withBlocksLike(
  program: Program,
  checked: CheckedProgram,
  before: Program["blocks"],
): Program {
  if (!before) return program;
  const { blocks } = toBlocks(checked, before);
  return { ...program, blocks, blocksFor: sourceHash(program.source) };
}
