import * as z from "zod/mini";
import type { PackageSource, SourceText } from "../../runtime/api/package";
import type { Environment } from "../../runtime/environment/environment";
import { UserError, words } from "../../runtime/words";

const CONFIG = "pxt.json";

const configSchema = z.object({
  files: z.array(z.string()),
  dependencies: z.optional(z.record(z.string(), z.string())),
  /** By file: the namespace without which it is left out. */
  fileDependencies: z.optional(z.record(z.string(), z.string())),
});

type Config = z.infer<typeof configSchema>;

function configOf({ key, files }: PackageSource): Config {
  if (!Object.hasOwn(files, CONFIG)) return { files: Object.keys(files) };
  try {
    return configSchema.parse(JSON.parse(files[CONFIG].trim()));
  } catch {
    throw new UserError(words("The pxt.json of the package “{key}” is damaged.", { key }));
  }
}

/** MakeCode's names for what every board has anyway. */
const PART_OF_A_BOARD = ["core", "radio", "microphone"];

/** Their keys, in the order in which they run. */
export function dependenciesOf(source: PackageSource): string[] {
  const keys = Object.keys(configOf(source).dependencies ?? {});
  return keys.filter((key) => !PART_OF_A_BOARD.includes(key)).sort();
}

/** A package's TypeScript for one environment, in the order in which it runs. */
export function listedFiles(source: PackageSource, { api }: Environment): SourceText[] {
  const { key, files } = source;
  const { files: listed, fileDependencies = {} } = configOf(source);
  const isMet = (name: string): boolean =>
    !Object.hasOwn(fileDependencies, name) ||
    api.some((each) => each.name.startsWith(`${fileDependencies[name]}.`));
  return [...new Set(listed)]
    .filter((name) => name.endsWith(".ts") && isMet(name))
    .map((name) => {
      if (Object.hasOwn(files, name)) return { name, text: files[name] };
      throw new UserError(words("The package “{key}” lacks its file {name}.", { key, name }));
    });
}
