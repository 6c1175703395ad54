// The files beside a program's main one: its own, and its packages'. A problem's place names them alike.
import type { Extensions } from "../../runtime/api/package";
import { isHiddenIn } from "./lesson";
import type { Program, Project } from "./project";

export interface FurtherFile {
  /** As `Place.file` has it. */
  readonly path: string;
  /** Absent for one of the program's own. */
  readonly key?: string;
  readonly name: string;
  readonly text: string;
}

/** The key of the package that holds it, unless it is the program's own. */
export function keyOfPath({ files = {} }: Program, path: string): string | undefined {
  return Object.hasOwn(files, path) ? undefined : path.split("/")[0];
}

/** The project's version if it has one. Only `extensions` know those of the library. */
export function filesOfPackage(
  { packages = {} }: Project,
  key: string,
  extensions: Extensions | undefined,
): FurtherFile[] {
  const held = Object.entries(Object.hasOwn(packages, key) ? packages[key].files : {});
  const read = extensions?.packages.find((each) => each.key === key)?.files ?? [];
  const texts = held.length > 0 ? held.map(([name, text]) => ({ name, text })) : read;
  return texts.map(({ name, text }) => ({ path: `${key}/${name}`, key, name, text }));
}

/** Nothing for one that is gone, or that a lesson hides. */
export function furtherFile(
  project: Project,
  program: Program,
  path: string,
  extensions: Extensions | undefined,
): FurtherFile | undefined {
  const key = keyOfPath(program, path);
  if (key === undefined) return { path, name: path, text: program.files![path] };
  if (isHiddenIn(project, key)) return undefined;
  return filesOfPackage(project, key, extensions).find((each) => each.path === path);
}
