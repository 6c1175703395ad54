// The packages that programs use, and those that come with a lesson's start.
import { configOf } from "../../codegen/packages/config";
import type { StoredPackage } from "../../runtime/api/package";
import { UserError } from "../../runtime/words";
import { atStart } from "./lesson-start";
import type { Project } from "./project";

function dependenciesOf(key: string, { files }: StoredPackage): Iterable<string> {
  try {
    return configOf({ key, files }).dependencies.keys();
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** Each key that a program uses, now or at a lesson's start. */
export function usedKeys({ programs, lesson }: Project): string[] {
  return [...new Set([...programs, ...(lesson?.start ?? [])].flatMap(({ uses = [] }) => uses))];
}

/** The keys of those that a lesson's programs start with, and all that these need. */
export function givenKeys(project: Project): Set<string> {
  const { packages = {}, programs } = project;
  const keys = new Set(programs.flatMap((program) => atStart(project, program).uses ?? []));
  for (const key of keys) {
    if (!Object.hasOwn(packages, key)) continue;
    for (const needed of dependenciesOf(key, packages[key])) keys.add(needed);
  }
  return keys;
}
