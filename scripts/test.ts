// Runs the tests named, or all. A file's ending says how:
//   .test.ts     in Node
//   .browser.ts  inside Chromium, by @web/test-runner
//   .e2e.ts      in Node, driving the built page in Chromium or another browser
import { build } from "esbuild";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { forBrowser } from "./build/bundles";
import { findFiles } from "./find-files";
import { forNode } from "./build/for-node";

const BROWSER_TESTS = ".cache/browser-tests";
/** Two folders deep, as `packagePath` expects. */
const NODE_TESTS = ".cache/node-tests";
/** One more than there are cores, because games in a browser spend time waiting. */
const PROCESSES = Math.min(6, os.availableParallelism() + 1);

function runNode(args: readonly string[]): boolean {
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
}

/** Deals files out like cards, and leaves no hand empty. */
function deal(files: readonly string[], hands: number): string[][] {
  return Array.from({ length: Math.min(hands, files.length) }, (_, hand) =>
    files.filter((_, i) => i % hands === hand),
  );
}

// Each group is bundled and shares a process, because starting the compiler or the editor takes
// longer than most files' tests.
async function inNode(groups: readonly string[][]): Promise<boolean> {
  if (groups.length === 0) return true;
  fs.rmSync(NODE_TESTS, { recursive: true, force: true });
  const bundled = await Promise.all(
    groups.map(async (files, i) => {
      const contents = files.map((file) => `import ${JSON.stringify(path.resolve(file))};`);
      const stdin = { contents: contents.join("\n"), resolveDir: "." };
      const outfile = path.join(NODE_TESTS, `${String(i).padStart(2, "0")}.js`);
      await build({ ...forNode, stdin, outfile, sourcemap: true, sourcesContent: false });
      return outfile;
    }),
  );
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${PROCESSES}`];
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
  await inNode([...deal(ending(".e2e.ts"), PROCESSES), ...deal(ending(".test.ts"), 2 * PROCESSES)]),
];
process.exitCode = passed.every(Boolean) ? 0 : 1;
