import { Linter } from "eslint";
import assert from "node:assert/strict";
import path from "node:path";
import { it } from "node:test";
import { noFolderCycles } from "../../scripts/lint/no-folder-cycles.js";
import { scratch, write } from "../support/cli";

it("refuses folders that import each other, also by way of a third or of a loose file", () => {
  const files = {
    "a/one.ts": 'import "../b/deep/two"; import "../low/six";',
    "b/deep/two.ts": 'import("../../three"); import "../five";',
    "b/five.ts": 'import "./deep/two";',
    "three.ts": 'export * from "./a/one";',
    "low/six.ts": "",
  };
  for (const [name, text] of Object.entries(files)) write(`cycles/web/${name}`, text);
  const cwd = path.join(scratch, "cycles");
  const plugins = { own: { rules: { cycles: noFolderCycles } } };
  const config = { files: ["**/*.ts"], plugins, rules: { "own/cycles": "error" } };
  const found = Object.entries(files).map(([name, text]) =>
    new Linter({ cwd })
      .verify(text, config, path.join(cwd, "web", name))
      .map(({ message }) => message),
  );
  assert.deepEqual(
    found.map(({ length }) => length),
    [1, 1, 0, 1, 0],
  );
  assert.equal(found[0][0], "These import each other: web/a → web/b → web/three.ts → web/a.");
});
