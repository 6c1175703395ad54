import { resolvePackages, type Resolution } from "../../codegen/packages/dependencies";
import { librarySources } from "../../runtime/library/sources";
import type { Program, Project } from "./project";

/** A program's packages with all of their files, and those that it lacks. */
export function resolutionOf(
  { packages = {} }: Pick<Project, "packages">,
  { uses = [] }: Pick<Program, "uses">,
): Resolution {
  return resolvePackages({ uses, packages }, (key) =>
    Object.hasOwn(librarySources, key) ? librarySources[key] : undefined,
  );
}
