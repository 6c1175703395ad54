import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { REAL_LIFE } from "../../runtime/kernel/conditions";
import { inEnglish } from "../../speech/speaker";
import { hunt, judgeFor } from "../../src/checks/hunt";
import { Runner } from "../../src/run/runner";
import { planFor } from "../support/bench";
import { benchOf } from "../support/benches";

const sources = {
  host: "radio.sendNumber(7)",
  guest: "let secret = 0\nradio.onReceivedNumber(function (n) { secret = n })",
  gambler: "let secret = randint(6, 7)",
};
const { programs } = planFor(benchOf(sources));
const check = {
  name: "told",
  for: 600,
  expect: [{ at: 600, device: "3", variable: "secret", equals: 7 }],
};

async function hunted(roles: string[], more = {}, seeds = 40) {
  const devices = benchOf(sources, roles).devices.map((each) =>
    each.program === "host" ? { ...each, name: "teacher" } : each,
  );
  const judge = judgeFor(new Runner(), { seed: 1, programs, devices, ...REAL_LIFE, ...more });
  const { failed, clue } = await hunt([judge], check, seeds);
  return { failed, clue: clue && inEnglish(clue) };
}

describe("the hunter, with boards that start apart", () => {
  it("finds a game that breaks in one order, and names the two boards", async () => {
    const roles = ["guest", "host", "guest", "guest"];
    assert.deepEqual(await hunted(roles, { startSpread: 0 }), { failed: 0, clue: undefined });
    const { failed, clue } = await hunted(roles);
    assert.ok(failed > 10 && failed < 30);
    assert.equal(
      clue,
      `In ${failed} of the ${failed} runs that failed, board teacher (2) was switched on before board 3.`,
    );
  });

  it("says that a game only works if all start at once, even after one run", async () => {
    const { clue } = await hunted(["host", "guest", "guest"], {}, 1);
    assert.match(clue!, /at the same moment.* in this order: teacher \(1\), (2, 3|3, 2)\.$/);
  });

  it("blames the start neither for dice nor for a board that a fault keeps off", async () => {
    const dice = await hunted(["guest", "guest", "gambler"]);
    assert.deepEqual([dice.failed > 10, dice.clue], [true, undefined]);
    const off = await hunted(["guest", "host", "guest"], { faults: { switchedOff: ["2"] } }, 3);
    assert.deepEqual(off, { failed: 3, clue: undefined });
  });
});
