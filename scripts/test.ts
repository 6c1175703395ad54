// Runs the tests named, or all. A file's ending says how:
//   .test.ts     in Node
//   .browser.ts  inside Chromium, by @web/test-runner
//   .e2e.ts      in Node, driving the built page in Chromium or another browser
import { build } from "esbuild";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { forBrowser } from "./build/bundles";
import { findFiles } from "./find-files";
import { forNode } from "./build/for-node";

const BROWSER_TESTS = ".cache/browser-tests";
/** Two folders deep, as `packagePath` expects. */
const NODE_TESTS = ".cache/node-tests";
/** One more than there are cores, because games in a browser spend time waiting. */
const PROCESSES = Math.min(6, os.availableParallelism() + 1);
const IN_BROWSER = pathToFileURL("test/support/in-browser.js").href;
const NAMED = process.argv.slice(2);
/** Making and reading them is a twentieth of a whole run. Name a failing file to see its lines. */
const HAS_SOURCE_MAPS = NAMED.length > 0;

function runNode(args: readonly string[]): boolean {
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
}

/** Deals files out like cards, and leaves no hand empty. */
function deal(files: readonly string[]): string[][] {
  return Array.from({ length: Math.min(PROCESSES, files.length) }, (_, hand) =>
    files.filter((_, i) => i % PROCESSES === hand),
  );
}

/** Each round deals half of what is left, so that the last groups are short and end together. */
function dealInRounds(files: readonly string[]): string[][] {
  if (files.length <= 10 * PROCESSES) return deal(files);
  const half = (parity: number): string[] => files.filter((_, i) => i % 2 === parity);
  return [...deal(half(0)), ...dealInRounds(half(1))];
}

function importing(files: readonly string[]): string {
  return files.map((file) => `import ${JSON.stringify(path.resolve(file))};`).join("\n");
}

/** Node's runner starts its files in the order of their names. */
function nthScript(n: number): string {
  return path.join(NODE_TESTS, `${String(n).padStart(2, "0")}.js`);
}

// Each group is bundled and shares a process, because starting the compiler or the editor takes
// longer than most files' tests.
async function bundleForNode(files: readonly string[], outfile: string): Promise<string> {
  const stdin = { contents: importing(files), resolveDir: "." };
  await build({ ...forNode, stdin, outfile, sourcemap: HAS_SOURCE_MAPS, sourcesContent: false });
  return outfile;
}

// For the same reason, the files of a folder share a page. They are bundled because the runner
// serves files one by one, which Blockly, TypeScript and Monaco don't survive.
async function bundleForBrowser(files: readonly string[]): Promise<void> {
  const folders = new Set(files.map((file) => path.dirname(file)));
  const bundles = [...folders].map((folder) =>
    build({
      ...forBrowser,
      stdin: {
        contents: importing(files.filter((file) => path.dirname(file) === folder)),
        resolveDir: ".",
      },
      outfile: path.join(BROWSER_TESTS, `${path.relative("test", folder)}.browser.js`),
      format: "esm",
      sourcemap: HAS_SOURCE_MAPS,
      sourcesContent: false,
      tsconfigRaw: fs.readFileSync("tsconfig.json", "utf8"),
    }),
  );
  await Promise.all(bundles);
}

/** The browser's tests wait in the same queue as the others, at its head. */
function scriptForBrowser(): string {
  fs.mkdirSync(NODE_TESTS, { recursive: true });
  fs.writeFileSync(nthScript(0), `import ${JSON.stringify(IN_BROWSER)};`);
  return nthScript(0);
}

async function run(inBrowser: readonly string[], groups: readonly string[][]): Promise<boolean> {
  for (const folder of [BROWSER_TESTS, NODE_TESTS]) {
    fs.rmSync(folder, { recursive: true, force: true });
  }
  const [scripts] = await Promise.all([
    Promise.all(groups.map((files, i) => bundleForNode(files, nthScript(i + 1)))),
    bundleForBrowser(inBrowser),
  ]);
  if (inBrowser.length > 0) scripts.unshift(scriptForBrowser());
  if (scripts.length === 0) throw new Error("There are no tests in the files named.");
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${PROCESSES}`];
  // The compiler makes much that is soon garbage.
  return runNode(["--enable-source-maps", "--min-semi-space-size=32", ...flags, ...scripts]);
}

const files = (NAMED.length > 0 ? NAMED : ["test"]).flatMap((name) =>
  fs.statSync(name).isDirectory() ? findFiles(name) : name,
);
const ending = (end: string): string[] => files.filter((file) => file.endsWith(end));

const groups = [...deal(ending(".e2e.ts")), ...dealInRounds(ending(".test.ts"))];
process.exitCode = (await run(ending(".browser.ts"), groups)) ? 0 : 1;
