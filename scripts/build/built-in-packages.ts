// Reads each folder of packages/ into declarations, so that the page needs no parser to show them.
import fs from "node:fs";
import path from "node:path";
import { problemsOfPackage } from "../../codegen/frontend/check";
import { withPackage } from "../../codegen/packages/read-package";
import type { Package, PackageSource } from "../../runtime/api/package";
import { deviceKinds } from "../../runtime/devices";
import { environmentWith } from "../../runtime/environment/environment";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Problem } from "../../runtime/problem";
import { inEnglish } from "../../speech/speaker";

function sourcesIn(folder: string): PackageSource[] {
  return fs
    .readdirSync(folder)
    .sort()
    .map((key) => {
      const read = (name: string): string => fs.readFileSync(path.join(folder, key, name), "utf8");
      const names = fs.readdirSync(path.join(folder, key)).sort();
      return { key, files: Object.fromEntries(names.map((name) => [name, read(name)])) };
    });
}

/** A kind gets each package that has no problem on it. */
function packagesFor(
  kind: DeviceKind,
  sources: readonly PackageSource[],
  refused: (key: string, problem: Problem) => void,
): readonly Package[] {
  let environment = environmentWith(kind, []);
  for (const source of sources) {
    const tried = withPackage(environment, source, "builtIn");
    const [problem] = problemsOfPackage(tried.packages.at(-1)!, tried);
    if (problem) refused(source.key, problem);
    else environment = tried;
  }
  return environment.packages;
}

/** By kind of device. Throws for a package that works on none. */
export function readBuiltInPackages(folder: string): Record<string, readonly Package[]> {
  const sources = sourcesIn(folder);
  const reasons = new Map(sources.map(({ key }): [string, string[]] => [key, []]));
  const entries = deviceKinds.map((kind) => {
    const packages = packagesFor(kind, sources, (key, { place, message }) => {
      const where = place ? `${place.file}, line ${place.line}: ` : "";
      reasons.get(key)!.push(`On ${kind.id}: ${where}${inEnglish(message)}`);
    });
    return [kind.id, packages] as const;
  });
  for (const [key, all] of reasons) {
    if (all.length === deviceKinds.length)
      throw new Error([`The package ${key} works on no device.`, ...all].join("\n"));
  }
  return Object.fromEntries(entries);
}

/** A module that has a package once, however many kinds have it alike. */
export function moduleOf(byKind: Record<string, readonly Package[]>): string {
  const textOf = (one: Package): string => JSON.stringify(one);
  const distinct = [...new Set(Object.values(byKind).flat().map(textOf))];
  const lists = Object.entries(byKind).map(([id, packages]) => {
    const items = packages.map((each) => `all[${distinct.indexOf(textOf(each))}]`);
    return `${JSON.stringify(id)}: [${items.join(", ")}]`;
  });
  return `import type { Package } from "../api/package";
const all: Package[] = [${distinct.join(",\n")}];
export const builtInPackages: Partial<Record<string, Package[]>> = { ${lists.join(", ")} };
`;
}
