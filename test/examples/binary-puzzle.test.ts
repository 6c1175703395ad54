import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createBench, problemsOn } from "../../runtime/session";
import { loadExample } from "../../src/node/shipped/examples";
import { act, planFor } from "../support/bench";

const project = loadExample("binary-puzzle");
const plan = planFor(project);
const table = new Map(
  [...project.devices[0].label.matchAll(/([01]{8}) → ([01]{8})/g)].map(([, code, answer]) => [
    code,
    answer,
  ]),
);

/** Someone who sees the two LEDs and the label, and nothing else. */
function player(seed) {
  const bench = createBench({ ...plan, seed });
  const watch = (ms) =>
    Array.from({ length: ms / 25 }, () => {
      bench.runUntil(bench.time + 25);
      return bench.devices.get("1").leds();
    });
  return {
    bench,
    watch,
    /** From the dark before a code. */
    readCode() {
      const seen = watch(6000);
      const flashes = seen.filter((leds, i) => leds.some(Boolean) && !seen[i - 1]?.some(Boolean));
      return flashes.map((leds) => leds.indexOf(255)).join("");
    },
    press(bits) {
      for (const bit of bits) {
        watch(200);
        act(bench, `1 click ${bit}`);
      }
      watch(50);
    },
  };
}

function isFade(seen) {
  const levels = seen.map(([left]) => left);
  const isSmooth = levels.every((level, i) => i === 0 || Math.abs(level - levels[i - 1]) < 40);
  const inStep = seen.every(([left, right]) => left === right);
  return isSmooth && inStep && Math.min(...levels) < 5 && Math.max(...levels) > 240;
}

function isFlicker(seen) {
  const jumps = seen.filter(([left], i) => i > 0 && Math.abs(left - seen[i - 1][0]) > 40);
  return jumps.length > seen.length / 3 && seen.some(([left, right]) => left !== right);
}

function assertRejected(you, code) {
  assert.ok(isFlicker(you.watch(850)));
  you.watch(200);
  assert.deepEqual(new Set(you.watch(850).flat()), new Set([0]));
  const next = you.readCode();
  assert.ok(table.has(next), next);
  assert.notEqual(next, code);
  return next;
}

describe("the binary puzzle", () => {
  it("fades for the right answer to each of its ten codes", () => {
    const solved = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const you = player(seed);
      const code = you.readCode();
      you.press(table.get(code));
      assert.ok(isFade(you.watch(3200)), `seed ${seed}`);
      assert.deepEqual(problemsOn(you.bench), []);
      solved.add(code);
    }
    assert.equal(solved.size, 10);
  });

  it("flickers for a wrong answer, and then shows another code", () => {
    const you = player(1);
    for (let round = 0, code = you.readCode(); round < 30; round++) {
      you.press(code);
      code = assertRejected(you, code);
    }
  });

  it("gives up five seconds after the fourth press", () => {
    const you = player(2);
    const code = you.readCode();
    you.press(table.get(code).slice(0, 4));
    assert.deepEqual(new Set(you.watch(4900).slice(4).flat()), new Set([0]));
    you.watch(125);
    assertRejected(you, code);
  });

  it("does not take an answer without its leading zeros", () => {
    const seeds = Array.from({ length: 60 }, (_, i) => i + 1);
    const you = player(seeds.find((seed) => player(seed).readCode() === "11100010"));
    you.press("111");
    you.watch(5025);
    assertRejected(you, "11100010");
  });

  it("ends the input when both buttons give the eighth bit", () => {
    const you = player(3);
    const code = you.readCode();
    you.press(code.slice(0, 7));
    you.watch(200);
    act(you.bench, "1 click 0");
    act(you.bench, "1 click 1");
    you.watch(50);
    assertRejected(you, code);
  });
});
