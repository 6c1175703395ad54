// What making blocks does to a project. The compiler works it out, and this needs no parser.
import type { PackageSource } from "../../runtime/api/package";
import { replaceProgram } from "../project/edits";
import { asStart, atStart, goesBeyond } from "../project/lesson-start";
import type { Program, Project } from "../project/project";

export interface Outcome extends PackageSource {
  /** Absent if it stays as it is. */
  readonly program?: Program;
  /** The types of the blocks that are new. */
  readonly offered: readonly string[];
}

export function withOutcome(project: Project, { key, files, program, offered }: Outcome): Project {
  const packed = { ...project, packages: { ...project.packages, [key]: { files } } };
  if (!program) return packed;
  const { lesson } = project;
  const changed = replaceProgram(packed, program);
  if (!lesson) return changed;
  // A program that was at the lesson's start is still there.
  const before = project.programs.find(({ id }) => id === program.id)!;
  const isAtStart = !goesBeyond(before, atStart(project, before));
  const start = lesson.start?.map((each) =>
    isAtStart && each.program === program.id ? asStart(program) : each,
  );
  const toolbox = lesson.toolbox && [...new Set([...lesson.toolbox, ...offered])];
  return { ...changed, lesson: { ...lesson, start, toolbox } };
}
