// Runs the tests named, or all. A file's ending says how:
//   .test.ts     in Node
//   .browser.ts  inside Chromium, by @web/test-runner
//   .e2e.ts      in Node, driving the built page in Chromium
import { build } from "esbuild";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { forBrowser } from "./build/bundles";
import { findFiles } from "./build/find-files";

const BUNDLED_TESTS = ".cache/browser-tests";

function runNode(args: readonly string[]): boolean {
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
}

function inNode(files: readonly string[], concurrency: number): boolean {
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${concurrency}`];
  return files.length === 0 || runNode(["--import", "tsx", ...flags, ...files]);
}

// The runner serves files one by one, which Blockly, TypeScript and Monaco don't survive.
async function inBrowser(files: string[]): Promise<boolean> {
  if (files.length === 0) return true;
  fs.rmSync(BUNDLED_TESTS, { recursive: true, force: true });
  await build({
    ...forBrowser,
    entryPoints: files,
    outdir: BUNDLED_TESTS,
    outbase: "test",
    format: "esm",
    splitting: true,
    tsconfigRaw: fs.readFileSync("tsconfig.json", "utf8"),
  });
  return runNode([path.join("node_modules", "@web", "test-runner", "dist", "bin.js")]);
}

const named = process.argv.length > 2 ? process.argv.slice(2) : ["test"];
const files = named.flatMap((name) => (fs.statSync(name).isDirectory() ? findFiles(name) : name));
const ending = (end: string): string[] => files.filter((file) => file.endsWith(end));

const passed = [
  await inBrowser(ending(".browser.ts")),
  inNode(ending(".e2e.ts"), 1),
  inNode(ending(".test.ts"), 2),
];
process.exitCode = passed.every(Boolean) ? 0 : 1;
