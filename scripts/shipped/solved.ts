import ts from "typescript";
import { programOf } from "../../src/lessons/edits";
import { replaceProgram } from "../../src/project/edits";
import { textIn } from "../../src/project/lesson";
import type { Project } from "../../src/project/project";
import { FENCE } from "./wording";

function statementsIn(code: string): string[] {
  const file = ts.createSourceFile("program.ts", code, ts.ScriptTarget.Latest, true);
  return file.statements.map((statement) => statement.getText());
}

/** A function or a handler takes the place of the one with the same first line. */
function merged(source: string, solution: string): string {
  const heading = (statement: string): string => statement.split("\n")[0];
  const all = [...statementsIn(source), ...statementsIn(solution)];
  return [...new Map(all.map((each) => [heading(each), each])).values()].join("\n");
}

/** A shipped lesson with what the hints of its first steps show. */
export function solved(start: Project, steps?: number): Project {
  return start.lesson!.steps.slice(0, steps).reduce((project, step) => {
    const solution = [...textIn(step.hint, "en").matchAll(FENCE)].at(-1)?.[2];
    if (!solution) return project;
    const program = programOf(project, step);
    return replaceProgram(project, { ...program, source: merged(program.source, solution) });
  }, start);
}
