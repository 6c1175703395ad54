// Extensions that come from outside a project's file: from `--package`, or from the library.
import { deviceKind } from "../../runtime/devices";
import type { PackageSource } from "../../runtime/api/package";
import { words } from "../../runtime/words";
import type { Program, Project } from "../project/project";
import type { ReadProject } from "../project/project-file";
import { isSameData } from "../project/same-data";

/** One with no files is the library's. */
export type GivenPackage = Pick<PackageSource, "key"> & Partial<PackageSource>;

type Holder = Pick<Project, "packages" | "programs">;

/** A given package is nearly always MakeCode's, and would be an error in a sketch. */
function isLikelyUser({ device }: Pick<Program, "device">): boolean {
  return deviceKind(device).dialect !== "cpp";
}

/** A package that the project names already stays with the programs that use it. */
export function usesWith(
  { programs }: Holder,
  program: Pick<Program, "device" | "uses">,
  given: readonly GivenPackage[],
): readonly string[] {
  const { uses = [] } = program;
  if (!isLikelyUser(program) && programs.some(isLikelyUser)) return uses;
  const named = new Set(programs.flatMap((each) => each.uses ?? []));
  return [...uses, ...given.map(({ key }) => key).filter((key) => !named.has(key))];
}

export function packagesWith(
  { packages = {} }: Holder,
  given: readonly GivenPackage[],
): Project["packages"] {
  const all = new Map(Object.entries(packages));
  for (const { key, files } of given) {
    const held = all.get(key);
    if (!files) all.delete(key);
    // The address of one that was lacking is where these files are from.
    else if (held && (isEmpty(held.files) || isSameData(held.files, files)))
      all.set(key, { ...held, files });
    else all.set(key, { files });
  }
  return all.size > 0 ? Object.fromEntries(all) : undefined;
}

function isEmpty(files: object): boolean {
  return Object.keys(files).length === 0;
}

export function withGivenPackages<T extends ReadProject>(
  opened: T,
  given: readonly GivenPackage[] = [],
): T {
  if (given.length === 0) return opened;
  const { project } = opened;
  const held = new Map(Object.entries(project.packages ?? {}));
  const replaced = given.filter(({ key, files }) => {
    const own = held.get(key)?.files;
    return own && !isEmpty(own) && !isSameData(own, files);
  });
  const warnings = replaced.map(({ key }) => ({
    severity: "warning",
    message: words("The given package “{key}” takes the place of the project's own.", { key }),
  }));
  const programs = project.programs.map((program) => {
    const uses = usesWith(project, program, given);
    return uses.length > 0 ? { ...program, uses } : program;
  });
  return {
    ...opened,
    project: { ...project, programs, packages: packagesWith(project, given) },
    problems: [...opened.problems, ...warnings],
  };
}
