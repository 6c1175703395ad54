// Which of a project's packages a lesson gives to its pupils.
import { givenKeys, usedKeys } from "../project/given-packages";
import type { Lesson } from "../project/lesson";
import { atStart } from "../project/lesson-start";
import type { Program, Project } from "../project/project";

export type Handing = "kept" | "open" | "hidden";

export function handingOf(project: Project, key: string): Handing {
  if (!givenKeys(project).has(key)) return "kept";
  return project.lesson?.hides?.includes(key) ? "hidden" : "open";
}

/** The author's own packages that the start doesn't use: they may hold her solution. */
export function keptFromPupils(project: Project): string[] {
  if (!project.lesson?.start || !project.packages) return [];
  const given = givenKeys(project);
  return Object.entries(project.packages).flatMap(([key, { from }]) =>
    from || given.has(key) ? [] : key,
  );
}

export function withoutKept(project: Project): Project {
  const kept = keptFromPupils(project);
  if (kept.length === 0) return project;
  const left = Object.entries(project.packages!).filter(([key]) => !kept.includes(key));
  return { ...project, packages: left.length > 0 ? Object.fromEntries(left) : undefined };
}

export interface Loan {
  readonly uses: readonly string[];
  readonly packages: NonNullable<Project["packages"]>;
}

/** For a pupil's bare source file, which can't hold any. It gets the library's by calling them. */
export function loanOf(project: Project): Loan | undefined {
  const { packages = {} } = withoutKept(project);
  const uses = usedKeys(project).filter((key) => Object.hasOwn(packages, key));
  return uses.length > 0 ? { uses, packages } : undefined;
}

export function withLoan(project: Project, { uses, packages }: Loan): Project {
  const programs = project.programs.map((program) => ({
    ...program,
    uses: [...new Set([...(program.uses ?? []), ...uses])],
  }));
  return { ...project, programs, packages: { ...packages, ...project.packages } };
}

/** A package that is given joins the start of each program that uses it now. */
export function withHanding(
  lesson: Lesson,
  programs: readonly Program[],
  key: string,
  handing: Handing,
): Lesson {
  const start = lesson.start?.map((each) => {
    const others = each.uses?.filter((used) => used !== key) ?? [];
    const isUsed = [each, programs.find(({ id }) => id === each.program)].some((one) =>
      one?.uses?.includes(key),
    );
    const uses = handing !== "kept" && isUsed ? [...others, key] : others;
    return { ...each, uses: uses.length > 0 ? uses : undefined };
  });
  const others = lesson.hides?.filter((each) => each !== key) ?? [];
  const hides = handing === "hidden" ? [...others, key] : others;
  return { ...lesson, start, hides: hides.length > 0 ? hides : undefined };
}

/** A pupil can't change what she was given, or starting again would not bring the start back. */
export function isEditable(project: Project, key: string): boolean {
  const { packages = {}, lesson } = project;
  if (!Object.hasOwn(packages, key) || packages[key].from) return false;
  return !lesson?.bench || !givenKeys(project).has(key);
}

/** A step's pictures may show the blocks of a package that the pupil has since taken away. */
export function withLessonPackages(project: Project, program: Program): Program {
  const uses = new Set([program, atStart(project, program)].flatMap((each) => each.uses ?? []));
  return uses.size > (program.uses?.length ?? 0) ? { ...program, uses: [...uses] } : program;
}
