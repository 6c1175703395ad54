// A package's `pxt.json`, and the limits on its size. None of this needs the parser.
import { isRecord } from "../../blocks/catalogue/stored";
import type { PackageSource } from "../../runtime/api/package";
import { limits } from "../../runtime/limits";
import { figure, UserError, words } from "../../runtime/words";

export const CONFIG = "pxt.json";

/** In place of an address: the package comes with MakeCode's editor. */
export const BUNDLED = "*";

export interface Config {
  readonly name?: string;
  readonly version?: string;
  readonly description?: string;
  /** In their order, each once. */
  readonly files: readonly string[];
  /** By key: `*`, or an address. */
  readonly dependencies: ReadonlyMap<string, string>;
  /** By file: the condition without which it is left out. */
  readonly fileDependencies: ReadonlyMap<string, string>;
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

/** A map, since a key may be `__proto__`. */
function textsIn(value: unknown): Map<string, string> | undefined {
  const given = value ?? {};
  if (!isRecord(given) || !Object.values(given).every(isText)) return undefined;
  return new Map(Object.entries(given as Record<string, string>));
}

function parsed(text: string): Config | undefined {
  let json: unknown;
  try {
    // This also takes a byte-order mark away.
    json = JSON.parse(text.trim());
  } catch {
    return undefined;
  }
  if (!isRecord(json) || !Array.isArray(json.files) || !json.files.every(isText)) return undefined;
  const [dependencies, fileDependencies] = [json.dependencies, json.fileDependencies].map(textsIn);
  if (!dependencies || !fileDependencies) return undefined;
  const [name, version, description] = [json.name, json.version, json.description].map((each) =>
    isText(each) ? each : undefined,
  );
  const files = [...new Set(json.files)];
  return { name, version, description, files, dependencies, fileDependencies };
}

/** With no `pxt.json`, all files count. Throws a `UserError` for a damaged one. */
export function configOf({ key, files }: PackageSource): Config {
  if (!Object.hasOwn(files, CONFIG))
    return { files: Object.keys(files), dependencies: new Map(), fileDependencies: new Map() };
  const config = parsed(files[CONFIG]);
  if (config) return config;
  throw new UserError(words("The pxt.json of the package “{key}” is damaged.", { key }));
}

/** Throws a `UserError` past a limit. A download can ask before it has all of the files. */
export function checkSize(key: string, fileCount: number, letters: number): void {
  if (fileCount > limits.packageFiles) {
    const limit = figure(limits.packageFiles);
    throw new UserError(
      words("The package “{key}” has too many files: the limit is {limit}.", { key, limit }),
    );
  }
  if (letters > limits.packageLetters) {
    const megabytes = limits.packageLetters / 2 ** 20;
    throw new UserError(
      words("The package “{key}” is too large: the limit is {megabytes} MB.", { key, megabytes }),
    );
  }
}

export function checkSizeOf({ key, files }: PackageSource): void {
  const texts = Object.values(files);
  const letters = texts.reduce((sum, { length }) => sum + length, 0);
  checkSize(key, texts.length, letters);
}
