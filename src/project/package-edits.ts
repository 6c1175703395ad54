// Changes to a project's packages, and to which programs use them. None needs the parser.
import { resolvePackages } from "../../codegen/packages/dependencies";
import { usedKeys } from "./given-packages";
import type { Start } from "./lesson";
import type { Program, Project } from "./project";

export type Packages = NonNullable<Project["packages"]>;

function withPackages(project: Project, packages: Packages): Project {
  const changed = { ...project, packages };
  if (Object.keys(packages).length === 0) delete (changed as Partial<typeof changed>).packages;
  return changed;
}

function withUses<T extends Program | Start>(program: T, uses: readonly string[]): T {
  const changed = { ...program, uses };
  if (uses.length === 0) delete (changed as Partial<typeof changed>).uses;
  return changed;
}

function changeProgram(project: Project, id: string, change: (it: Program) => Program): Project {
  const programs = project.programs.map((each) => (each.id === id ? change(each) : each));
  return { ...project, programs };
}

/** Each takes the place of any that has its key. */
export function addPackages(project: Project, packages: Packages): Project {
  return withPackages(project, { ...project.packages, ...packages });
}

export function usePackage(project: Project, programId: string, key: string): Project {
  return changeProgram(project, programId, (program) =>
    program.uses?.includes(key) ? program : withUses(program, [...(program.uses ?? []), key]),
  );
}

/** The project keeps the package. */
export function stopUsing(project: Project, programId: string, key: string): Project {
  return changeProgram(project, programId, (program) =>
    withUses(program, program.uses?.filter((each) => each !== key) ?? []),
  );
}

/** Those that have asked for it themselves. */
export function programsUsing({ programs }: Project, key: string): Program[] {
  return programs.filter(({ uses }) => uses?.includes(key));
}

/** Where a lesson's programs begin with it. */
export function startsUsing({ lesson }: Project, key: string): Start[] {
  return lesson?.start?.filter(({ uses }) => uses?.includes(key)) ?? [];
}

/** In a pupil's copy, starting again must bring back what she was given. */
export function mustStay(project: Project, key: string): boolean {
  return !!project.lesson?.bench && startsUsing(project, key).length > 0;
}

/** These keys, and those of all that their packages need. */
export function withNeeded({ packages = {} }: Project, keys: readonly string[]): Set<string> {
  const needed = keys.flatMap((each) => {
    const { order, missing } = resolvePackages({ uses: [each], packages }, () => undefined);
    return [...order, ...missing].map(({ key }) => key);
  });
  return new Set([...keys, ...needed]);
}

/** What the user has added: all that a program or its start uses, and each package that nothing else needs. */
export function chosenKeys(project: Project): string[] {
  const used = usedKeys(project);
  const held = Object.keys(project.packages ?? {});
  const needs = new Map([...used, ...held].map((key) => [key, withNeeded(project, [key])]));
  const isBelow = (key: string, other: string): boolean =>
    needs.get(other)!.has(key) && (used.includes(other) || !needs.get(key)!.has(other));
  const isNeeded = (key: string): boolean => [...needs.keys()].some((other) => isBelow(key, other));
  return [...new Set([...used, ...held.filter((key) => !isNeeded(key))])];
}

function withoutInLesson(project: Project, key: string): Project {
  const { lesson } = project;
  if (!lesson || startsUsing(project, key).length === 0) return project;
  const others = (keys: readonly string[] = []): string[] => keys.filter((each) => each !== key);
  const start = lesson.start!.map((each) => withUses(each, others(each.uses)));
  const hides = others(lesson.hides);
  return { ...project, lesson: { ...lesson, start, hides: hides.length > 0 ? hides : undefined } };
}

/** No program uses it afterwards. It goes with all that it needs, but for what others need too. */
export function removePackage(project: Project, key: string): Project {
  const unused = programsUsing(project, key).reduce(
    (changed, { id }) => stopUsing(changed, id, key),
    project,
  );
  if (mustStay(project, key)) return unused;
  const others = chosenKeys(project).filter((each) => each !== key);
  const [gone, kept] = [[key], others].map((keys) => withNeeded(project, keys));
  const left = Object.entries(project.packages ?? {}).filter(
    ([each]) => kept.has(each) || !gone.has(each),
  );
  return withPackages(withoutInLesson(unused, key), Object.fromEntries(left));
}
