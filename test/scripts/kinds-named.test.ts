// Outside a device's folders and the lists of kinds, no source file names a kind of device.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import ts from "typescript";
import { deviceKinds } from "../../runtime/devices";
import { findFiles } from "../../scripts/find-files";

const LAYERS = ["runtime", "speech", "blocks", "codegen", "src", "web", "packages"];
const LISTS = [
  "runtime/devices/index.ts",
  "codegen/devices/chips.ts",
  "codegen/devices/cores.ts",
  "codegen/devices/editors.ts",
  "codegen/devices/example-books.ts",
  "src/devices/flows.ts",
  "web/devices/index.ts",
  "web/devices/guides.ts",
  "web/devices/stills.ts",
];
const IN_DEVICE_FOLDER = /^\w+\/devices\/[^/]+\//;

const ids = deviceKinds.map(({ id }) => id);
/** The drawer has panels too, so as a key that word can't be told from the kind. */
const keys = ids.filter((id) => id !== "panel");

function leadsToDevice(file: string, specifier: string) {
  if (!/^\.\.?\//.test(specifier)) return false;
  const target = path.posix.join(path.posix.dirname(file), specifier);
  const isFolder = fs.statSync(target, { throwIfNoEntry: false })?.isDirectory();
  return IN_DEVICE_FOLDER.test(isFolder ? `${target}/` : target);
}

/** Each id, key or import by which a file names a kind. */
function namings(file: string, text: string) {
  const found: string[] = [];
  // Parsing every file would take seconds.
  if (!new RegExp([...ids, "devices/"].join("|")).test(file + text)) return found;
  const visit = (node: ts.Node) => {
    const isNaming = ts.isStringLiteralLike(node)
      ? ids.includes(node.text) || leadsToDevice(file, node.text)
      : ts.isIdentifier(node) && keys.includes(node.text);
    if (isNaming) found.push(`${file}: ${node.text}`);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return found;
}

describe("a kind of device", () => {
  it("is named only in its own folders and in the lists", () => {
    const files = LAYERS.flatMap((layer) => findFiles(layer, ".ts"))
      .map((file) => file.replaceAll(path.sep, "/"))
      .filter((file) => !IN_DEVICE_FOLDER.test(file) && !file.startsWith("runtime/generated/"));
    const named = files.filter((file) => namings(file, fs.readFileSync(file, "utf8")).length > 0);
    assert.deepEqual(named.sort(), [...LISTS].sort());
  });

  it("counts as named by its id, a key, or an import from its folder", () => {
    const named = [
      'if (device === "panel") {}',
      "const sizes = { blinks: 6 }",
      'import { a } from "../../runtime/devices/makecode";',
      'import type { A } from "../../runtime/devices/sensehat/view";',
      'const a = import("../devices/board/picture");',
    ];
    for (const text of named) assert.equal(namings("web/app/a.ts", text).length, 1, text);
    const neutral = 'import { a } from "../../runtime/devices/lights"; // not "blinks"';
    assert.deepEqual(namings("web/app/a.ts", neutral), []);
  });
});
