// Builds dist/ unless it is up to date. Name parts (cli, kernel, page, workers, assets) to build
// just those, quickly and unminified.
import { build } from "esbuild";
import fs from "node:fs";
import { writeAssets } from "./build/assets";
import { bundles } from "./build/bundles";
import { findFiles } from "./build/find-files";

const STAMP = "dist/.complete";
const SOURCES = ["runtime", "blocks", "codegen", "src", "web", "examples", "scripts"];

function isUpToDate(): boolean {
  const built = fs.statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = [...SOURCES.flatMap((folder) => findFiles(folder)), "package-lock.json"];
  return inputs.every((file) => fs.statSync(file).mtimeMs < built);
}

async function buildParts(names: readonly string[], minify: boolean): Promise<void> {
  const all = bundles(minify);
  if (names.includes("assets")) writeAssets();
  await Promise.all(names.filter((name) => name !== "assets").map((name) => build(all[name])));
}

const chosen = process.argv.slice(2);
if (chosen.length > 0) {
  fs.rmSync(STAMP, { force: true });
  await buildParts(chosen, false);
} else if (!isUpToDate()) {
  fs.rmSync("dist", { recursive: true, force: true });
  await buildParts(["assets", ...Object.keys(bundles(true))], true);
  fs.writeFileSync(STAMP, "");
}
