// A package as the folder that MakeCode takes for an extension.
import { zipSync } from "fflate";
import { CONFIG, configOf } from "../../codegen/packages/config";
import type { PackageSource } from "../../runtime/api/package";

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

export function zipOf({ key, files }: PackageSource): Uint8Array {
  const encoder = new TextEncoder();
  const entries = Object.entries(files).map(([name, text]) => [
    `${key}/${name}`,
    encoder.encode(text),
  ]);
  return zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>);
}
