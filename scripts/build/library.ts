// Gathers the built-in extensions: ours from library/, and MakeCode's from its npm package.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { hasModifier, nameOf } from "../../codegen/frontend/syntax";
import type { PackageSource } from "../../runtime/api/package";
import { deviceKinds } from "../../runtime/devices";
import type { LibraryCard, LibraryEntry } from "../../runtime/library/entry";
import { LIBRARY_FOLDER, LIBRARY_INDEX, LIBRARY_SOURCES } from "./library-paths";
import { makeCodeFile } from "./makecode-files";
import { reworded } from "./reworded";

type Files = PackageSource["files"];

interface About {
  readonly inMakeCode?: string;
  readonly title?: string;
  readonly summary: string;
  readonly searchWords: string;
}

interface Config {
  readonly files: readonly string[];
  readonly dependencies: Readonly<Record<string, string>>;
}

const CONFIG = "pxt.json";
const WORDING = "wording.d.ts";
const NOTICE = "// From MakeCode, © Microsoft: see makecode/pxt-microbit.LICENSE.txt (MIT).\n";

const pathOf = (key: string, name: string): string => path.join(LIBRARY_FOLDER, key, name);
const read = (key: string, name: string): string => fs.readFileSync(pathOf(key, name), "utf8");
const configOf = (files: Files): Config => JSON.parse(files[CONFIG]) as Config;

function ownFiles(key: string): Files {
  const { files } = JSON.parse(read(key, CONFIG)) as Config;
  return Object.fromEntries([CONFIG, ...files].map((name) => [name, read(key, name)]));
}

function takenFiles(key: string, bundled: Files): Files {
  const listed = [CONFIG, ...configOf(bundled).files].map((name) => [name, bundled[name]]);
  const files = Object.fromEntries(listed) as Files;
  const worded = fs.existsSync(pathOf(key, WORDING)) ? reworded(files, read(key, WORDING)) : files;
  return Object.fromEntries(
    Object.entries(worded).map(([name, text]) => [
      name,
      name.endsWith(".ts") ? NOTICE + text : text,
    ]),
  );
}

function namesIn(files: Files): string[] {
  const isOfADevice = (space: string): boolean =>
    deviceKinds.some(({ api }) => api.some(({ name }) => name.startsWith(`${space}.`)));
  const names = Object.entries(files)
    .filter(([name]) => name.endsWith(".ts"))
    .flatMap(([name, text]) => ts.createSourceFile(name, text, ts.ScriptTarget.Latest).statements)
    .flatMap((node) => {
      const name = nameOf(node);
      if (!name || !isOfADevice(name) || !ts.isModuleDeclaration(node)) return name ?? [];
      return (node.body as ts.ModuleBlock).statements
        .filter((each) => hasModifier(each, ts.SyntaxKind.ExportKeyword))
        .flatMap((each) => (/^[^_]/.test(nameOf(each) ?? "") ? `${name}.${nameOf(each)}` : []));
    });
  return [...new Set(names)];
}

function cardOf(key: string, { title, summary, searchWords }: About): LibraryCard | undefined {
  if (!title) return undefined;
  const drawing = read(key, "picture.svg").replaceAll("\n", "").replaceAll('"', "'");
  return {
    title: { id: title },
    summary: { id: summary },
    searchWords: { id: searchWords },
    picture: `data:image/svg+xml,${drawing.replace(/[%#<>]/g, encodeURIComponent)}`,
  };
}

export function writeLibrary(): void {
  const target = fs.readFileSync(makeCodeFile("pxt-microbit", "built/target.json"), "utf8");
  const { bundledpkgs } = JSON.parse(target) as { bundledpkgs: Record<string, Files> };
  const keys = fs.readdirSync(LIBRARY_FOLDER).sort();
  const all = keys.map((key) => {
    const about = JSON.parse(read(key, "about.json")) as About;
    const files = about.inMakeCode === "*" ? takenFiles(key, bundledpkgs[key]) : ownFiles(key);
    const entry: LibraryEntry = {
      key,
      inMakeCode: about.inMakeCode,
      names: namesIn(files),
      dependencies: keys.filter((each) => each in configOf(files).dependencies),
      card: cardOf(key, about),
    };
    return { entry, files };
  });
  const sources = Object.fromEntries(all.map(({ entry, files }) => [entry.key, { files }]));
  fs.writeFileSync(
    LIBRARY_SOURCES,
    `export const sources: Record<string, { files: Record<string, string> }> = ${JSON.stringify(sources)};\n`,
  );
  fs.writeFileSync(
    LIBRARY_INDEX,
    `export const entries = ${JSON.stringify(all.map(({ entry }) => entry))};\n`,
  );
}
