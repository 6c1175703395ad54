// Whatever a user types ends in a result or a clear refusal.
import fc from "fast-check";
import assert from "node:assert/strict";
import { it } from "node:test";
import { compileProgram } from "../../codegen/compile";
import { deviceKinds } from "../../runtime/devices";
import { readCommand } from "../../runtime/devices/sensehat/commands";
import { UserError } from "../../runtime/words";
import { loadExample } from "../../src/node/shipped/examples";
import { act, run } from "../support/bench";
import { blocksOf, textOf } from "../support/blocks";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1);

const oddWords = [
  "",
  "0",
  "1",
  "-1",
  "7",
  "2.5",
  "1e308",
  "NaN",
  "A",
  "A+B",
  "P0",
  "点",
  "__proto__",
];
const anyOf = (words: string[]) => fc.constantFrom(...words, ...oddWords);

function orRefusal(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

for (const kind of deviceKinds) {
  it(`carries out or refuses any input to a ${kind.id}`, () => {
    const input = fc.tuple(anyOf(Object.keys(kind.actions)), fc.array(anyOf([]), { maxLength: 4 }));
    const bench = run(kind.starter, { device: kind.id });
    const property = fc.property(input, ([action, args]) => {
      orRefusal(() => act(bench, `1 ${action} ${args.join(" ")}`));
      bench.runUntil(bench.time + 5);
      assert.equal(bench.devices.get("1").error, undefined);
    });
    fc.assert(property, { seed: 1, numRuns: 300 * RUNS });
  });
}

it("reads or refuses any drawing command", () => {
  const parts = fc.array(anyOf([",", ",", "*", "-", "red", "#f00", "#", "R90", "FH", "D0", " "]));
  const property = fc.property(parts, (each) => orRefusal(() => readCommand(each.join(""))));
  fc.assert(property, { seed: 1, numRuns: 2000 * RUNS });
});

it("compiles a half-typed program, and gives its blocks, or else says where it is wrong", () => {
  const names = ["radio-pong", "signal-wave", "binary-puzzle", "marble-maze"];
  const programs = fc.constantFrom(...names.map((name) => loadExample(name).programs[0]));
  const typed = anyOf(["(", "}", "`", '"', "/*", "\n", ".", "[]", "=>", "let ", "return ", "++"]);
  const slip = fc.record({ at: fc.nat(), cut: fc.nat(30), typed });
  const property = fc.property(programs, slip, ({ id, device, source: whole }, slip) => {
    const at = slip.at % whole.length;
    const source = whole.slice(0, at) + slip.typed + whole.slice(at + slip.cut);
    const { program, problems } = compileProgram({ id, device, source });
    if (!program)
      return assert.ok(problems.some(({ severity, place }) => severity === "error" && place));
    assert.ok(
      compileProgram({ id, device, source: textOf(blocksOf(source, device), device) }).program,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 40 * RUNS });
});
