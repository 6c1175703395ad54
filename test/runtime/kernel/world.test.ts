import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { NO_FACE } from "../../../runtime/world/table";
import { act, run, serialOf } from "../../support/bench";

describe("a link between two busy boards", () => {
  /** A toy wire from what board 1 prints to a pin of board 2. It notes when each board spoke. */
  function wired(sources: string[], runAhead?: number) {
    const bench = run(sources, { for: -1 });
    if (runAhead !== undefined) {
      const wire = { runAhead };
      for (const id of ["1", "2"]) bench.world.join(wire, id);
    }
    const spoken = [];
    bench.serialListeners.push((id, text) => {
      const { now } = bench.devices.get(id).scheduler;
      spoken.push({ now, ahead: now - bench.clock.now });
      if (id === "1") bench.devices.get("2").act("set", ["P1", text.trim()]);
    });
    return { bench, spoken };
  }

  const LEVELS = ["100", "200", "300", "400", "500", "600"];
  const WRITER = `for (let level = 100; level <= 600; level += 100) {
    control.waitMicros(100)
    console.log(level)
}
while (true) {}`;
  const READER = `let last = 0
while (true) {
    const level = pins.analogReadPin(AnalogPin.P1)
    if (level != last) console.log(level)
    last = level
}`;
  const isInOrder = (spoken) => spoken.every(({ now }, i) => i === 0 || spoken[i - 1].now <= now);

  it("shows the reader the last level before the first was written, if it sets no bound", () => {
    const { bench, spoken } = wired([WRITER, READER]);
    bench.runUntil(3);
    assert.deepEqual(serialOf(bench, "2"), ["600"]);
    assert.ok(spoken.at(-1).now < spoken[0].now);
  });

  it("shows it each level after it was written, if its ends may not run ahead", () => {
    const { bench, spoken } = wired([WRITER, READER], 0);
    bench.runUntil(3);
    assert.deepEqual(serialOf(bench, "2"), LEVELS);
    assert.ok(isInOrder(spoken));
  });

  it("holds its ends to its bound, after a reset too, and changes none of their own times", () => {
    const talker = "for (let i = 0; i < 300; i++) { control.waitMicros(7); console.log(0) }";
    const times = [1000, 100, 20].map((runAhead) => {
      const { bench, spoken } = wired([talker, talker], runAhead);
      act(bench, "1 reset");
      bench.runUntil(10);
      // The call that prints takes one more step.
      const most = Math.max(...spoken.map(({ ahead }) => ahead)) - 1;
      assert.ok(most <= runAhead && most > runAhead - 15, `${most} of ${runAhead}`);
      const lines = bench.serial.since().filter(({ device }) => device === "2");
      return lines.map(({ time }) => time);
    });
    assert.deepEqual(times.slice(1), [times[0], times[0]]);
  });

  it("is the strictest of a board's links, and binds no other board", () => {
    const { world } = run(["", "", ""]);
    for (const runAhead of [50, 5, 500]) world.join({ runAhead }, "1");
    world.join({ runAhead: 5000 }, "2");
    assert.deepEqual(
      ["1", "2", "3"].map((id) => world.runAheadOf(id)),
      [5, 1000, 1000],
    );
  });
});

describe("the world's table", () => {
  const neighboursOf = ({ world: { table } }, id: string) =>
    [...table.touching.subarray(table.firstFaceOf(id)).subarray(0, 6)].map((face) =>
      face === NO_FACE ? "" : table.ownerOf(face),
    );

  it("moves a tile that is off, and keeps places and piles through a reset", () => {
    const bench = run(["", "", ""], { device: "blinks", for: 10 });
    assert.deepEqual(neighboursOf(bench, "2"), ["3", "", "", "1", "", ""]);
    for (const input of ["3 off", "3 move 0 0", "2 turn", "2 reset", "1 reset"]) act(bench, input);
    assert.deepEqual(bench.devices.get("2").position, { cell: [1, 0], turn: 1, lifted: false });
    assert.deepEqual(neighboursOf(bench, "2"), ["", "", "1", "", "", ""]);
    act(bench, "1 lift");
    assert.deepEqual(neighboursOf(bench, "2"), ["", "", "3", "", "", ""]);
  });
});
