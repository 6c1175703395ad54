import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Census, MOST_VALUES } from "../../runtime/census";
import { parseInput } from "../../runtime/kernel/inputs";
import { createBench } from "../../runtime/session";
import { Tally } from "../../web/plots/tally";
import { planFor } from "../support/bench";
import { benchOf } from "../support/benches";

const SPREADING = `enum Health { Well, Ill, Mended }
const LIMIT = 3
let ticks = 0
let heard: number[] = []
let mood = "fine"
let told = false
let state = Health.Well
input.onButtonPressed(Button.A, () => { state = Health.Ill })
radio.onReceivedNumber((n) => {
    told = true
    if (state == Health.Well && randint(0, 3) == 0) state = Health.Ill
})
basic.forever(() => {
    ticks += randint(1, 9)
    heard.push(ticks)
    mood = "x" + ticks
    if (state == Health.Ill) radio.sendNumber(1)
    basic.pause(200)
})`;

const plan = planFor(benchOf({ main: SPREADING, idle: "" }, [...Array(6).fill("main"), "idle"]));
const inputs = ["500 1 down A", "600 1 up A", "2000 2 off"].map(parseInput);

/** Asks in steps, and gives each input only just in time, as the page does. */
function count(until: number, step: number, counted = plan, given = inputs) {
  const [census, tally] = [new Census(counted), new Tally()];
  for (let from = 0; from < until; from += step) {
    const to = Math.min(until, from + step);
    census.expect(given.filter(({ time }) => from <= time && time < to));
    while (!census.stepTowards(to));
    tally.add(census.takeReport());
  }
  return tally;
}

const variable = (tally: Tally, name: string) => tally.variables.find((it) => it.name === name);

describe("a census", () => {
  const whole = count(3000, 3000);

  it("counts what the devices of the run itself hold, without those that are off", () => {
    const { values, times, counts } = variable(whole, "state");
    assert.deepEqual(
      values.map(({ name }) => name),
      ["Well", "Ill", "Mended"],
    );
    const bench = createBench(plan, inputs);
    for (const time of [400, 700, 1100, 1900, 2100, 3000]) {
      bench.runUntil(time);
      const states = [...bench.devices.values()].map((it) => it.instance?.variables().state);
      const row = times.findLastIndex((each) => each <= time);
      assert.deepEqual(
        counts.map((column) => column[row]),
        [0, 1, 2].map((value) => states.filter((state) => state === value).length),
      );
    }
    assert.ok(counts[1].at(-1) > 1);
    assert.equal(counts[0].at(-1) + counts[1].at(-1), 5);
  });

  it("is the same however time is cut into steps", () => {
    for (const step of [7, 100, 1234]) assert.deepEqual(count(3000, step), whole);
  });

  it("counts the values past the first few together, and keeps lists short", () => {
    for (const name of ["ticks", "mood", "heard"]) {
      const { values, counts, others } = variable(whole, name);
      assert.equal(values.length, MOST_VALUES);
      assert.ok(JSON.stringify(values).length < 600);
      assert.ok(others.at(-1) > 0);
      assert.equal(
        counts.reduce((sum, column) => sum + column.at(-1), others.at(-1)),
        5,
      );
    }
  });

  it("offers an enum first, then what is true or false, and not what few devices have", () => {
    assert.equal(whole.best().name, "state");
    const sources = {
      pupil: "let steps = 0\nlet ill = false\nbasic.forever(() => { steps++ })",
      teacher: "enum Phase { A, B }\nlet phase = Phase.A\nbasic.pause(200)\nphase = Phase.B",
    };
    const mixed = planFor(benchOf(sources, ["teacher", "pupil", "pupil", "pupil"]));
    assert.equal(count(3000, 3000, mixed, []).best().name, "ill");
  });

  it("prefers what sets the devices apart to what they all go through together", () => {
    const source = `enum Level { Low, High }
let phase = Level.Low
let health = Level.Low
input.onButtonPressed(Button.A, () => { health = Level.High })
basic.pause(200)
phase = Level.High`;
    const pair = planFor(benchOf({ source }, ["source", "source"]));
    assert.equal(count(500, 500, pair).best().name, "phase");
    assert.equal(count(1900, 500, pair).best("phase").name, "health");
  });

  it("counts less often as a run grows long", () => {
    const source = "let on = false\nwhile (true) { basic.pause(500); on = !on }";
    const { times } = variable(count(1_300_000, 1e7, planFor(benchOf({ source })), []), "on");
    assert.ok(times.some((time) => time < 600_000 && time % 200 !== 0));
    assert.ok(times.at(-1) > 1_299_000);
    assert.ok(times.every((time) => time < 1_200_000 || time % 400 === 0));
  });
});
