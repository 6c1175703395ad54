// Runs the tests named, or all. A file's ending says how:
//   .test.ts     in Node
//   .browser.ts  inside Chromium, by @web/test-runner
//   .e2e.ts      in Node, driving the built page in Chromium
import { build } from "esbuild";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { forBrowser } from "./build/bundles";
import { findFiles } from "./build/find-files";
import { forNode } from "./build/for-node";

const BROWSER_TESTS = ".cache/browser-tests";
/** Two folders deep, as `packagePath` expects. */
const NODE_TESTS = ".cache/node-tests";
/** One more than there are cores, because games in a browser spend time waiting. */
const FILES_AT_ONCE = Math.min(6, os.availableParallelism() + 1);

function runNode(args: readonly string[]): boolean {
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
}

// Bundled, because compiling on import would cost every test file two seconds.
async function inNode(files: readonly string[]): Promise<boolean> {
  if (files.length === 0) return true;
  const nameOf = (file: string): string => file.replace(/\.ts$/, "").replace(/[\\/:]/g, "-");
  const entryPoints = Object.fromEntries(files.map((file) => [nameOf(file), file]));
  fs.rmSync(NODE_TESTS, { recursive: true, force: true });
  await build({
    ...forNode,
    entryPoints,
    outdir: NODE_TESTS,
    sourcemap: true,
    sourcesContent: false,
  });
  const bundled = files.map((file) => path.join(NODE_TESTS, `${nameOf(file)}.js`));
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${FILES_AT_ONCE}`];
  return runNode(["--enable-source-maps", ...flags, ...bundled]);
}

// The runner serves files one by one, which Blockly, TypeScript and Monaco don't survive.
async function inBrowser(files: string[]): Promise<boolean> {
  if (files.length === 0) return true;
  fs.rmSync(BROWSER_TESTS, { recursive: true, force: true });
  await build({
    ...forBrowser,
    entryPoints: files,
    outdir: BROWSER_TESTS,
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
  await inNode([...ending(".e2e.ts"), ...ending(".test.ts")]),
];
process.exitCode = passed.every(Boolean) ? 0 : 1;
