import fc from "fast-check";
import assert from "node:assert/strict";
import { it } from "node:test";
import { deviceKinds } from "../../../runtime/devices";
import { run, serialOf } from "../../support/bench";
import { blocksOf, codeIn, textOf } from "../../support/blocks";
import { randomPrograms } from "../../support/random-programs";

const numRuns = Number(process.env.RANDOM_PROGRAMS ?? 8);

/** Names, numbers as they are spelled, and the words in comments. */
function wordsIn(source: string) {
  return source.match(/[\p{L}\p{N}_$]+/gu)!.sort();
}

for (const [seed, kind] of deviceKinds.entries()) {
  it(`random programs come back whole from their blocks on ${kind.id}`, () => {
    const device = kind.id;
    const printed = (source: string) => serialOf(run(source, { device, for: 100 }));
    let lines = 0;
    const comesBack = (source: string) => {
      const blocks = blocksOf(source, device);
      assert.deepEqual(codeIn(blocks), []);
      const text = textOf(blocks, device);
      assert.deepEqual(wordsIn(text), wordsIn(source));
      assert.equal(textOf(blocksOf(text, device, blocks), device), text);
      const before = printed(source);
      assert.deepEqual(printed(text), before);
      lines += before.length;
    };
    fc.assert(fc.property(randomPrograms(kind), comesBack), { seed, numRuns, endOnFailure: true });
    assert.ok(lines > numRuns, "the programs print too little to be compared");
  });
}
