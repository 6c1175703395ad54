// The sandbox and the chip must print the same.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { sketchOf, Uno, withAvr } from "../../support/avr";
import { run, serialOf } from "../../support/bench";
import { printedOnHost, withGpp } from "../../support/host-cpp";
import { LANGUAGE } from "./language-program";
import { randomProgram } from "./random-programs";
import { randomStructure } from "./random-structure";

const SEEDS = Number(process.env.SKETCH_SEEDS ?? 3);

function inSandbox(source: string) {
  const lines = serialOf(run(source, { device: "panel", for: 200 }));
  assert.equal(lines.at(-1), "end");
  return lines;
}

const chips = [
  {
    name: "an Uno",
    options: withAvr,
    print: (source: string) => new Uno(sketchOf(source)).linesUntilEnd(),
  },
  {
    name: "a 32-bit chip",
    options: withGpp,
    print: (source: string) => printedOnHost(sketchOf(source, "panel", "d1-mini")),
  },
];

for (const { name, options, print } of chips) {
  describe(`a sketch on ${name}`, () => {
    it("agrees with the sandbox on random arithmetic", options, () => {
      for (let seed = 1; seed <= SEEDS; seed++) {
        const source = randomProgram(seed);
        const [expected, printed] = [inSandbox(source), print(source)];
        const first = expected.findIndex((line, i) => line !== printed[i]);
        const culprit = source.split("\n").filter((line) => line.includes("console.log"))[first];
        assert.equal(
          printed[first],
          expected[first],
          `seed ${seed}: ${printed[first]}, not ${expected[first]}, from ${culprit}`,
        );
      }
    });

    it("agrees with the sandbox on random order, names and printing", options, () => {
      for (let seed = 1; seed <= SEEDS; seed++) {
        const source = randomStructure(seed);
        const [expected, printed] = [inSandbox(source), print(source)];
        const first = expected.findIndex((line, i) => line !== printed[i]);
        const [got, wanted] = [printed[first], expected[first]].map((line) => JSON.stringify(line));
        assert.equal(got, wanted, `seed ${seed}: ${got}, not ${wanted}, from\n${source}`);
      }
    });

    it("agrees with the sandbox on the rest of the language", options, () => {
      assert.deepEqual(print(LANGUAGE), inSandbox(LANGUAGE));
    });
  });
}
