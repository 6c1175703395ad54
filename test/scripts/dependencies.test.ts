import { build } from "esbuild";
import assert from "node:assert/strict";
import fs from "node:fs";
import { isBuiltin } from "node:module";
import { it } from "node:test";
import { bundles } from "../../scripts/build/bundles";

it("installs each package that the CLI imports", async () => {
  const { metafile } = await build({ ...bundles(false).cli, write: false, metafile: true });
  const imported = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path))
    .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
  const { dependencies } = JSON.parse(fs.readFileSync("package.json", "utf8"));
  assert.ok(imported.includes("typescript"));
  assert.deepEqual(
    imported.filter((name) => !(name in dependencies)),
    [],
  );
});
