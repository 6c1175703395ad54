import type { BuildOptions } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { OLDEST } from "../../web/browsers/oldest";
import { findFiles } from "../find-files";
import { forNode } from "./for-node";

export const WEB = "dist/web";
export const CLI = "dist/cli";

const shared: BuildOptions = { bundle: true, target: "es2022", logLevel: "warning" };

export const forBrowser: BuildOptions = {
  ...shared,
  // Naming the browsers also gives styles the prefixes that Safari needs.
  target: ["es2022", ...Object.entries(OLDEST).map(([name, version]) => name + version)],
  loader: { ".ttf": "file", ".woff2": "file", ".wasm": "file", ".svg": "file", ".png": "file" },
  // Libraries name these behind checks that are false in a browser.
  external: ["fs", "fs/promises", "module", "os", "path", "crypto", "inspector", "perf_hooks"],
};

/** Entry points by the end of their names: `web/workers/a.worker.ts` becomes `a.js`. */
function entriesEnding(folder: string, ending: string): Record<string, string> {
  const files = fs.existsSync(folder) ? findFiles(folder, ending) : [];
  return Object.fromEntries(files.map((file) => [path.basename(file, ending), file]));
}

export function bundles(minify: boolean): Record<string, BuildOptions> {
  const modules: BuildOptions = {
    ...forBrowser,
    outdir: WEB,
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    assetNames: "assets/[name]-[hash]",
    minify,
  };
  const { compiler, ...workers } = entriesEnding("web/workers", ".worker.ts");
  return {
    cli: {
      ...forNode,
      entryPoints: { glowbench: "src/node/cli/main.ts", ...entriesEnding("src", ".thread.ts") },
      outdir: CLI,
      splitting: true,
    },
    // The kernel as one script, for QuickJS.
    kernel: {
      ...shared,
      entryPoints: { kernel: "src/run/sandbox-entry.ts" },
      outdir: CLI,
      format: "iife",
      minify: true,
    },
    // The kernel and the Sense HAT as one script, which an exported Node-RED flow carries.
    flow: {
      ...shared,
      entryPoints: { engine: "src/devices/sensehat/engine.ts" },
      outdir: `${WEB}/node-red`,
      format: "iife",
      globalName: "glowbench",
      minify: true,
      lineLimit: 400,
    },
    page: {
      ...modules,
      entryPoints: { main: "web/main.ts" },
      // With every pane importing all that the first screen needs, that is one chunk and not sixty.
      inject: ["./web/app/glowbench-app.ts"],
    },
    // Apart from the page, or its styles would join the page's.
    monaco: { ...modules, entryPoints: { monaco: "web/editor/text/monaco.ts" } },
    // A module, so that it can fetch what reads extensions only when a program has one.
    compiler: { ...modules, entryPoints: { compiler }, outdir: `${WEB}/workers` },
    // Classic scripts, because a module worker can't start in a frame with no origin.
    workers: {
      ...forBrowser,
      entryPoints: workers,
      outdir: `${WEB}/workers`,
      format: "iife",
      minify,
    },
  };
}
