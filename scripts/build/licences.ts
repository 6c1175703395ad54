import type { Metafile } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { WEB } from "./bundles";

/** Packages whose files are copied into the build, and so appear in no bundle. */
const COPIED = ["node_modules/tree-sitter-cpp"];

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
}

function noticeOf(folder: string): string {
  const read = (file: string): string => fs.readFileSync(path.join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json")) as Manifest;
  const texts = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|third-?party)/i.test(entry.name))
    .map((entry) => read(entry.name));
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Gathers the licence of every package that has code in these bundles. */
export function writeLicences(bundles: readonly Metafile[]): void {
  const inputs = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = inputs.flatMap(
    (file) => /^[^(]*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set([...folders, ...COPIED])].sort().map(noticeOf);
  const own = fs.readFileSync("LICENSE", "utf8");
  const others = "MakeCode's licences are in makecode/ and in the files named *.NOTICE.txt.";
  const rule = `\n\n${"-".repeat(80)}\n\n`;
  fs.writeFileSync(
    `${WEB}/LICENCES.txt`,
    [`Glowbench\n\n${own}\n${others}`, ...notices].join(rule),
  );
}
