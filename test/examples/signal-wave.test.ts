import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseInput } from "../../runtime/kernel/inputs";
import { createBench } from "../../runtime/session";
import { loadExample } from "../../src/node/shipped/examples";
import { withCopies } from "../../src/project/copies";
import type { Shape } from "../../src/project/shapes";
import { planFor } from "../support/bench";

const BLUE = JSON.stringify(Array(6).fill([0, 0, 31]));

/** For each seed from 1, the bench after the inputs. */
function* runs(
  example: string,
  shape: Shape,
  count: number,
  seeds: number,
  inputs: string[],
  ms = 2000,
) {
  const plan = planFor(withCopies(loadExample(example), shape, count));
  for (let seed = 1; seed <= seeds; seed++) {
    const bench = createBench({ ...plan, seed }, inputs.map(parseInput));
    bench.runUntil(ms);
    yield bench;
  }
}

const notBlue = (bench) =>
  [...bench.devices.values()]
    .filter((tile) => JSON.stringify(tile.leds()) !== BLUE)
    .map(({ id }) => id);

describe("signal-wave", () => {
  for (const [shape, count, seeds] of [
    ["line", 6, 50],
    ["ring", 6, 100],
    ["flower", 7, 100],
    ["field", 1000, 10],
  ] as const) {
    it(`flips every tile of a ${shape} of ${count} exactly once`, () => {
      for (const bench of runs("signal-wave", shape, count, seeds, ["500 2 click"], 3000)) {
        assert.deepEqual(notBlue(bench), [], `seed ${bench.plan.seed}`);
        const saidGo = bench.messages
          .since()
          .filter(({ data }) => data.value === 1)
          .map(({ from, data }) => `${from} ${data.face}`);
        assert.equal(new Set(saidGo).size, saidGo.length, "a tile passed the wave on twice");
      }
    });
  }
});

describe("signal-wave-bug", () => {
  for (const [shape, count, least, most] of [
    ["line", 6, 0, 0],
    ["ring", 6, 3, 35],
    ["flower", 7, 25, 80],
  ] as const) {
    it(`leaves a tile of a ${shape} out of step in ${least} to ${most}% of 200 runs`, (t) => {
      const percent =
        [...runs("signal-wave-bug", shape, count, 200, ["500 2 click"])].filter(
          (bench) => notBlue(bench).length > 0,
        ).length / 2;
      t.diagnostic(`${percent}%`);
      assert.ok(percent >= least && percent <= most, `${percent}%`);
    });
  }
});

describe("a tile that is clicked while it is away", () => {
  const inputs = ["300 2 move 5 5", "700 2 click", "1500 2 move 1 0", "2000 5 click"];
  for (const [example, strays] of [
    ["signal-wave", ["2"]],
    ["signal-wave-sync", []],
  ] as const) {
    it(`${strays.length > 0 ? "stays out of step" : "recovers"} in ${example}`, () => {
      for (const bench of runs(example, "flower", 7, 20, inputs, 3500))
        assert.deepEqual(notBlue(bench), strays);
    });
  }
});
