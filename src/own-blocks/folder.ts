// A package as the folder that MakeCode takes for an extension.
import { zipSync } from "fflate";
import { addressOf } from "../../codegen/packages/address";
import { CONFIG, configOf } from "../../codegen/packages/config";
import type { PackageSource } from "../../runtime/api/package";
import type { Project } from "../project/project";

export const README = "README.md";

/** `readme` stands in if the package has none of its own. */
export function folderOf(source: PackageSource, readme: string): PackageSource["files"] {
  const { key, files } = source;
  const { files: listed } = configOf(source);
  const written = Object.hasOwn(files, CONFIG) && (JSON.parse(files[CONFIG].trim()) as object);
  const config = {
    name: key,
    version: "1.0.0",
    dependencies: { core: "*" },
    ...written,
    files: [...new Set([...listed, README])],
  };
  return { [README]: readme, ...files, [CONFIG]: `${JSON.stringify(config, null, 4)}\n` };
}

/** A package's key, and then those of all that it needs and that have no address to be fetched from. */
export function keysToPack({ packages = {} }: Project, first: string): string[] {
  const keys = new Set([first]);
  for (const key of keys) {
    for (const [needed, from] of configOf({ key, ...packages[key] }).dependencies) {
      const isOwn = Object.hasOwn(packages, needed) && !packages[needed].from;
      if (isOwn && !addressOf(from)) keys.add(needed);
    }
  }
  return [...keys];
}

/** The folders lie side by side, as `file:../KEY` in a `pxt.json` expects. */
export function zipOf(folders: readonly PackageSource[]): Uint8Array {
  const encoder = new TextEncoder();
  const entries = folders.flatMap(({ key, files }) =>
    Object.entries(files).map(([name, text]) => [`${key}/${name}`, encoder.encode(text)]),
  );
  return zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>);
}
