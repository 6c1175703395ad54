import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { REFERENCE_FOLDER, referencePages } from "../../scripts/reference/pages";

it("the API reference is current", () => {
  const pages = referencePages();
  assert.deepEqual(fs.readdirSync(REFERENCE_FOLDER).sort(), Object.keys(pages).sort());
  for (const [name, page] of Object.entries(pages)) {
    const saved = fs.readFileSync(`${REFERENCE_FOLDER}/${name}`, "utf8");
    assert.ok(
      saved === page,
      `${REFERENCE_FOLDER}/${name} is out of date: run “npm run reference”`,
    );
  }
});

it("the API reference gives a call's signature, block and help", () => {
  assert.match(
    referencePages()["microbit.md"],
    /^\| `led\.plot\(x: number, y: number\)` \| .*\(x\).*\(y\).* \| \w.*\. \|$/m,
  );
});
