import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { judgeFor } from "../../src/checks/hunt";
import { loadExample } from "../../src/node/shipped/examples";
import { Runner } from "../../src/run/runner";
import { act, benchFor, planFor } from "../support/bench";

const variables = (bench, id) => bench.devices.get(id).instance.variables();

for (const name of [
  "infection",
  "treasure-hunt",
  "firefly-meadow",
  "field-relay",
  "telegraph",
  "light-show",
  "weather-logger",
]) {
  it(`${name} fails its first check when nothing gets from board to board`, async () => {
    const example = loadExample(name);
    const cutOff = planFor({ ...example, faults: { radioLoss: 100 }, wires: [] });
    const failure = await judgeFor(new Runner(), cutOff)(example.checks[0], 1);
    assert.equal(failure?.cause, "expectation");
  });
}

describe("a good player", () => {
  it("vaccinates most of the class by moving the teacher, and starts a new round", () => {
    const bench = benchFor(loadExample("infection"));
    const pupils = [...bench.devices.keys()].slice(0, 30);
    const [healthy, vaccinated] = [0, 3];
    const those = (state) => pupils.filter((id) => variables(bench, id).state === state);
    bench.runUntil(600);
    while (variables(bench, "31").has_cold) bench.runUntil(bench.time + 500);
    while (those(healthy).length > 0) {
      act(bench, `31 move ${bench.world.floor.spotOf(those(healthy).at(-1)).join(" ")}`);
      bench.runUntil(bench.time + 1000);
    }
    assert.ok(those(vaccinated).length > 15);
    act(bench, "31 click A");
    bench.runUntil(bench.time + 200);
    assert.deepEqual([those(vaccinated), variables(bench, "31").has_cold], [[], true]);
  });

  it("finds the treasure by the seeker's lights, without opening the wrong chests", () => {
    const example = loadExample("treasure-hunt");
    const bench = benchFor(example);
    const chests = example.devices.slice(1).map(({ at }) => at);
    const lightsAt = (x, y) => {
      act(bench, `1 move ${x} ${y}`);
      bench.runUntil(bench.time + 900);
      return bench.devices.get("1").leds().flat().filter(Boolean).length;
    };
    for (const coins of [1, 2]) {
      lightsAt(6, 4.5);
      bench.runUntil(bench.time + 3000);
      const lights = chests.map(([x, y]) => lightsAt(x, y < 4.5 ? y - 2.3 : y + 2.3));
      assert.equal(variables(bench, "1").coins, coins - 1);
      lightsAt(...chests[lights.indexOf(Math.max(...lights))]);
      assert.equal(variables(bench, "1").coins, coins);
    }
  });
});
