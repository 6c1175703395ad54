import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { loadExample } from "../../src/node/shipped/examples";
import { act, benchFor } from "../support/bench";
import { board, HAPPY, picture, SAD } from "../support/boards";

for (const name of ["radio-pong", "radio-pong-calliope"]) {
  describe(name, () => {
    const start = () => benchFor(loadExample(name), { inputs: ["500 1 click B"] });

    it("passes the ball, mirrored, until one side misses", () => {
      const bench = start();
      bench.runUntil(2700);
      assert.deepEqual(
        [picture(bench, "1"), picture(bench, "2")],
        ["...../...../...../...../..##.", "..#../...../...../...../..##."],
      );
      bench.runUntil(20_000);
      const sent = bench.messages
        .since()
        .map(({ from, data }) => `${from}: ${data.name} ${data.value}`);
      assert.deepEqual(sent, ["1: start 11", "1: 2 1", "2: 3 -1", "1: lost 137"]);
      assert.deepEqual([picture(bench, "1"), picture(bench, "2")], [SAD, HAPPY]);
    });

    it("goes on for as long as both players follow the ball", () => {
      const bench = start();
      for (let time = 700; time < 60_000; time += 100) {
        bench.runUntil(time);
        for (const id of ["1", "2"]) {
          const rows = picture(bench, id).split("/");
          const [ball, bar] = [rows.slice(0, 4).join("").indexOf("#") % 5, rows[4].indexOf("##")];
          assert.ok(bar >= 0, `the bar of ${id} at ${time}`);
          if (ball >= 0 && ball < bar) act(bench, `${id} click A`);
          if (ball > bar + 1) act(bench, `${id} click B`);
        }
      }
      assert.ok(bench.messages.count > 10);
      assert.ok(bench.messages.since().every(({ data }) => data.value !== 137));
    });

    it("is joined by a board that was not yet on at the start", () => {
      const bench = benchFor(loadExample(name), {
        inputs: ["0 2 off", "500 1 click B", "900 2 on"],
      });
      bench.runUntil(2700);
      act(bench, "2 click A");
      bench.runUntil(2800);
      assert.equal(picture(bench, "2"), "..#../...../...../...../.##..");
    });

    it("starts a new round when both boards are reset", () => {
      const bench = start();
      bench.runUntil(20_000);
      for (const input of ["1 reset", "2 reset", "2 click B"]) act(bench, input);
      bench.runUntil(40_000);
      assert.deepEqual([picture(bench, "1"), picture(bench, "2")], [HAPPY, SAD]);
    });
  });
}

describe("the first steps", () => {
  it("beat a heart", () => {
    const bench = benchFor(loadExample("beating-heart"));
    const lit = [300, 900, 1500].map(
      (time) => (bench.runUntil(time), picture(bench).replace(/[^#]/g, "").length),
    );
    assert.deepEqual(lit, [16, 6, 16]);
  });

  it("roll every number from 1 to 6", () => {
    const inputs = Array.from({ length: 60 }, (_, i) => `${1000 * (i + 1)} 1 gesture shake`);
    const bench = benchFor(loadExample("dice"), { inputs });
    bench.runUntil(62_000);
    const rolled = bench.effects
      .since()
      .map(({ data }) => data.text as string)
      .filter((text) => /\d/.test(text));
    assert.deepEqual([...new Set(rolled)].sort(), ["1", "2", "3", "4", "5", "6"]);
  });

  it("ring the other board's bell", () => {
    const bench = benchFor(loadExample("radio-doorbell"), { inputs: ["1000 1 click A"] });
    const tones = [900, 1200, 1800, 2500].map(
      (time) => (bench.runUntil(time), board(bench, "2").view().sound?.frequency),
    );
    assert.deepEqual(tones, [undefined, 659, 523, undefined]);
  });
});
