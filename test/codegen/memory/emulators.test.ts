// On both sides of each limit: what gets no warning runs on the real chip, and what gets one doesn't.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { sketchOf, Uno, withAvr } from "../../support/avr";
import { runOnFirmware, withFirmware } from "../../support/firmware";
import { DESCENT, listOf, verdicts } from "../../support/memory";

const FITS = '\nconsole.log("fits")\n';
const END = '\nconsole.log("end")\n';

describe("the V1's firmware", withFirmware, () => {
  const grow = (length: number) =>
    `while (halves.length < ${length}) halves.push(halves.length + 0.5)`;

  for (const [what, fitting, tooMuch] of [
    ["a list of fractions", `let halves: number[] = []\n${grow(280)}`, grow(500)],
    ["a recursion", `${DESCENT}descend(320)`, "descend(400)"],
  ]) {
    it(`dies of ${what} that gets a warning`, async () => {
      const source = fitting + FITS + tooMuch + END;
      assert.deepEqual([verdicts(fitting).length, verdicts(source).length], [0, 1]);
      const { lines, ending } = await runOnFirmware(source);
      assert.deepEqual(lines, ["fits"]);
      assert.match(ending, /panic|fault/);
    });
  }
});

describe("an Uno", withAvr, () => {
  const panel = { device: "panel", for: 10 };
  const linesOf = (source: string) => {
    const uno = new Uno(sketchOf(source));
    uno.run(20);
    return uno.serial;
  };

  for (const [what, sourceFor, fitting, tooMuch] of [
    [
      "a list",
      (length: number) => `function setup() { let ones: int32[] = ${listOf(length)}
for (let i = 0; i < ${length}; i++) ones[i] = 1 + Math.idiv(millis(), 1000)
console.log("filled")
let sum = 0
for (const one of ones) sum += one
console.log(sum) }`,
      435,
      460,
    ],
    ["a recursion", (depth: number) => `${DESCENT}console.log(descend(${depth}))`, 170, 200],
  ] as const) {
    it(`goes wrong with ${what} that gets a warning`, () => {
      assert.deepEqual(verdicts(sourceFor(fitting), panel), []);
      assert.equal(linesOf(sourceFor(fitting)).at(-1), String(fitting));
      assert.equal(verdicts(sourceFor(tooMuch), panel).length, 1);
      assert.notEqual(linesOf(sourceFor(tooMuch)).at(-1), String(tooMuch));
    });
  }
});
