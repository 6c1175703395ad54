// Builds Glowbench as it would be with the toy device in the list of kinds, and the toy package in
// packages/. The source is left as it is.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build, type BuildOptions } from "esbuild";
import { bundles } from "../../scripts/build/bundles";
import { forNode } from "../../scripts/build/for-node";

const LIST = path.resolve("runtime/devices/index.ts");
const PACKAGES = path.resolve("runtime/generated/packages.ts");

function listWithToy() {
  const list = fs.readFileSync(LIST, "utf8");
  const longer = list.replace(/(deviceKinds\b.*= \[[^\]]*?),?\s*\]/, "$1, beacon]");
  assert.notEqual(longer, list);
  return `import { beacon } from "../../test/fixtures/toy-device";\n${longer}`;
}

export async function buildWithToys() {
  // Inside the project, from where the CLI finds node_modules.
  const root = fs.mkdtempSync(path.resolve(".cache/toys-"));
  process.on("exit", () => fs.rmSync(root, { recursive: true, force: true }));
  fs.writeFileSync(path.join(root, "package.json"), '{ "type": "module" }');
  const edited = new Map([[LIST, listWithToy()]]);

  const bundle = (options: BuildOptions) => {
    const overlay = {
      name: "overlay",
      setup: ({ onLoad }) =>
        onLoad({ filter: /(index|packages)\.ts$/ }, ({ path: file }) =>
          edited.has(file) ? { contents: edited.get(file), loader: "ts" } : undefined,
        ),
    };
    return build({ ...options, minify: false, plugins: [overlay, ...(options.plugins ?? [])] });
  };

  /** All that some of the project's modules export. */
  const load = async (name: string, modules: string[]) => {
    const contents = modules.map((each) => `export * from "./${each}";`).join("\n");
    const outfile = path.join(root, `${name}.js`);
    await bundle({ ...forNode, stdin: { contents, resolveDir: "." }, outfile });
    return import(pathToFileURL(outfile).href);
  };

  const packages = path.join(root, "packages");
  for (const from of ["packages", "test/fixtures/toy-package"])
    fs.cpSync(from, packages, { recursive: true });
  const setup = await load("setup", ["scripts/build/built-in-packages"]);
  edited.set(PACKAGES, setup.moduleOf(setup.readBuiltInPackages(packages)));

  const { cli, kernel } = bundles(false);
  const outdir = path.join(root, "dist/cli");
  await Promise.all([cli, kernel].map((options) => bundle({ ...options, outdir })));

  const glowbench = (...args: string[]) => {
    const options = {
      cwd: root,
      env: { ...process.env, NO_COLOR: "1" },
      encoding: "utf8",
    } as const;
    const ran = spawnSync(process.execPath, [path.join(outdir, "glowbench.js"), ...args], options);
    assert.equal(ran.status, 0, ran.stdout + ran.stderr);
    return ran.stdout;
  };
  const read = (name: string) => fs.readFileSync(path.join(root, name), "utf8");
  const write = (name: string, json: object) =>
    fs.writeFileSync(path.join(root, name), JSON.stringify(json));
  return { glowbench, load, read, write };
}
