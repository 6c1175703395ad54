// Builds dist/ unless it is up to date. Name parts (cli, kernel, flow, page, monaco, compiler,
// workers, assets) to build just those, quickly and unminified.
import { build, type Metafile } from "esbuild";
import fs from "node:fs";
import { writeAssets } from "./build/assets";
import { bundles } from "./build/bundles";
import { findFiles } from "./find-files";
import { writeLicences } from "./build/licences";
import { compressFiles, dropChunkStyles, dropRelease, writeServiceWorker } from "./build/release";
import { isUpToDate } from "./build/up-to-date";

const STAMP = "dist/.complete";
const SOURCES = [
  "runtime",
  "speech",
  "locales",
  "blocks",
  "codegen",
  "src",
  "web",
  "examples",
  "lessons",
  "scripts",
];

function sourceFiles(): string[] {
  return [...SOURCES.flatMap((folder) => findFiles(folder)), "package-lock.json"];
}

async function buildParts(names: readonly string[], minify: boolean): Promise<Metafile[]> {
  const all = bundles(minify);
  if (names.includes("assets")) writeAssets();
  // The compiler is a worker too.
  const bundled = Object.keys(all).filter(
    (name) => names.includes(name) || (name === "compiler" && names.includes("workers")),
  );
  const results = await Promise.all(bundled.map((name) => build({ ...all[name], metafile: true })));
  return results.map(({ metafile }) => metafile);
}

const chosen = process.argv.slice(2);
if (chosen.length > 0) {
  fs.rmSync(STAMP, { force: true });
  dropRelease();
  await buildParts(chosen, false);
} else if (!isUpToDate(STAMP, sourceFiles())) {
  fs.rmSync("dist", { recursive: true, force: true });
  writeLicences(await buildParts(["assets", ...Object.keys(bundles(true))], true));
  dropChunkStyles();
  await writeServiceWorker();
  compressFiles();
  fs.writeFileSync(STAMP, "");
}
