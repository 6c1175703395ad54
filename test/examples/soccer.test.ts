import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { problemsOn } from "../../runtime/session";
import { loadExample } from "../../src/node/shipped/examples";
import { benchFor, serialOf } from "../support/bench";

const lit = (bench, id) => bench.devices.get(id).leds().flat().filter(Boolean).length;

describe("soccer", () => {
  for (const [button, score, corner] of [
    ["A", "score 1:0", 0],
    ["B", "score 0:1", 4],
  ]) {
    it(`cheers, throws confetti, resets the ball and scores for a goal by ${button}`, () => {
      const inputs = [200, 400, 600].map((time) => `${time} 1 click ${button}`);
      const bench = benchFor(loadExample("soccer"), { inputs });
      bench.runUntil(900);
      assert.deepEqual(serialOf(bench), ["thud", "thud", "thud", "cheer", "confetti", "reset"]);
      assert.ok(bench.devices.get("1").view().sound, "it cheers");
      assert.ok(lit(bench, "1") > 5, "there is more than the posts and the ball");
      assert.deepEqual(serialOf(bench, "2"), [score]);
      assert.equal(bench.devices.get("2").leds()[4][corner], 255);
      bench.runUntil(3000);
      assert.equal(lit(bench, "1"), 5);
      assert.equal(bench.devices.get("1").leds()[2][2], 255);
      assert.deepEqual(problemsOn(bench), []);
    });
  }
});
