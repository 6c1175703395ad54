import assert from "node:assert/strict";
import { it } from "node:test";
import { deviceKinds } from "../../../runtime/devices";
import { exampleNames, loadExample } from "../../../src/node/shipped/examples";
import { blocksOf, codeIn, environmentIn, errorsIn, textOf } from "../../support/blocks";

for (const name of exampleNames()) {
  it(`${name} is blocks throughout and comes back unchanged`, () => {
    const project = loadExample(name);
    for (const program of project.programs) {
      const [source, device] = [program.source, environmentIn(project, program)];
      assert.deepEqual(errorsIn(source, device), []);
      const blocks = blocksOf(source, device);
      assert.deepEqual(codeIn(blocks), []);
      assert.equal(textOf(blocks, device), source);
    }
  });
}

it("a new program of every kind is blocks throughout and comes back unchanged", () => {
  for (const { id, starter } of deviceKinds) {
    const blocks = blocksOf(starter, id);
    assert.deepEqual(codeIn(blocks), []);
    assert.equal(textOf(blocks, id), starter);
  }
});
