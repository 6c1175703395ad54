// Takes a function out of a package and back into a program.
import ts from "typescript";
import { callingProgram } from "../../codegen/authoring/idle-calls";
import { takeOut } from "../../codegen/authoring/take-out";
import { MAIN_FILE, nameOf, parse, placeOf, walk } from "../../codegen/frontend/syntax";
import { functionsIn } from "../../codegen/authoring/descriptions";
import type { Span } from "../../runtime/problem";
import { UserError, words } from "../../runtime/words";
import type { Program, Project } from "../project/project";
import type { Outcome } from "./outcome";
import { using, verified, withBlocksLike, workpieceOf } from "./workpiece";

export interface TakenBack {
  readonly outcome: Outcome;
  /** Of the function, in the program's new text. */
  readonly span: Span;
  /** The package keeps the function too, for others that call it. */
  readonly isCopy: boolean;
}

/** All of the project's code but for one program's main file and one of the package's. */
function otherTexts(project: Project, program: Program, home: string): string[] {
  const { programs, packages = {}, lesson } = project;
  const starts = (lesson?.start ?? []).filter(({ source }) => source !== program.source);
  const sources = [...programs.filter((each) => each !== program), ...starts];
  const files = [...programs, ...starts, ...Object.values(packages)].flatMap(({ files = {} }) =>
    Object.entries(files).flatMap(([name, text]) => (name.endsWith(".ts") ? text : [])),
  );
  return [...sources.map(({ source }) => source), ...files.filter((text) => text !== home)];
}

function mentions(text: string, namespace: string, name: string): boolean {
  let found = false;
  walk(parse(MAIN_FILE, text), (node) => {
    found ||=
      ts.isPropertyAccessExpression(node) &&
      node.name.text === name &&
      node.expression.getText() === namespace;
    return !found;
  });
  return found;
}

/** Throws a `UserError` that says why it can't be done. */
export function takeBack(project: Project, id: string, key: string, name: string): TakenBack {
  const before = project.programs.find((each) => each.id === id)!;
  const workpiece = workpieceOf(project, before, { key, files: project.packages![key].files });
  const { checked, home } = workpiece;
  if (!functionsIn(home).has(name))
    throw new UserError(words("“{name}” can only be changed in the package's text.", { name }));
  const namespace = nameOf(home)!;
  const others = otherTexts(project, before, home.getSourceFile().text);
  const isCalled = others.some((text) => mentions(text, namespace, name));
  const taken = takeOut(checked, home, name, isCalled);
  const source = workpiece.withText(taken.text);
  const after = { ...using(before, key), source: taken.source };
  const result = verified(project, after, source);
  const call = checked.environment.api.find((each) => each.name === `${namespace}.${name}`);
  const blocks = before.blocks && call && callingProgram(before.blocks, call, taken.name);
  return {
    outcome: { ...source, program: withBlocksLike(after, result, blocks), offered: [] },
    span: placeOf(result.file.statements.find((each) => nameOf(each) === taken.name)!),
    isCopy: taken.isCopy,
  };
}
