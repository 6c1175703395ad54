import fc from "fast-check";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createBench, Session } from "../../runtime/session";
import { loadExample } from "../../src/node/shipped/examples";
import { BrokerLink } from "../../src/cloud/broker-link";
import { act, planFor } from "../support/bench";
import { addressOf, embeddedBroker, listener, mosquitto } from "../support/brokers";
import { eventually } from "../support/eventually";
import { coloursOf, GOAL, MARBLE, placeOf, WALL, wayThrough } from "../support/maze";

const plan = planFor(loadExample("marble-maze"));
const TILTS = { Up: "-20 0", Down: "20 0", Left: "0 20", Right: "0 -20" };

const display = (bench) => coloursOf(bench.devices.get("1").leds());

function tilt(bench, angles) {
  act(bench, `1 tilt ${angles}`);
  bench.runUntil(bench.time + 100);
}

/** Returns where the goal was. */
function solve(bench) {
  const colours = display(bench);
  assert.equal(colours.filter((colour) => colour === WALL).length, 10);
  assert.deepEqual(placeOf(colours, MARBLE), { x: 3, y: 3 });
  for (const step of wayThrough(colours) ?? assert.fail("no way")) tilt(bench, TILTS[step]);
  tilt(bench, "0 0");
  return placeOf(colours, GOAL);
}

describe("the marble maze", () => {
  for (const start of [embeddedBroker, mosquitto]) {
    it(`tells a client of ${start.name} each of ten goals`, async (t) => {
      const broker = await start();
      const link = new BrokerLink(addressOf(broker), { changed() {}, command: assert.fail });
      t.after(() => link.close().then(broker.stop));
      const { heard } = await listener(broker.url, ["iot-2/evt/goal/fmt/json"]);
      await eventually(() => assert.equal(link.state, "connected"));
      const session = new Session(plan);
      session.runUntil(50);
      const goals = Array.from({ length: 10 }, () => ({ d: solve(session.bench) }));
      link.forward(session.takeUpdate().messages);
      await eventually(() =>
        assert.deepEqual(
          heard.map(({ text }) => JSON.parse(text)),
          goals,
        ),
      );
    });
  }

  it("makes no maze that can't be solved", () => {
    const threeInARow = (seed) => {
      const bench = createBench({ ...plan, seed });
      bench.runUntil(50);
      const goals = [solve(bench), solve(bench), solve(bench)];
      assert.deepEqual(
        bench.messages.since().map(({ data }) => data.payload.d),
        goals,
      );
    };
    fc.assert(fc.property(fc.nat(), threeInARow), { seed: 1, numRuns: 400 });
  });

  it("can be solved with the joystick too", () => {
    const bench = createBench(plan);
    bench.runUntil(50);
    const colours = display(bench);
    for (const step of wayThrough(colours)) {
      act(bench, `1 click ${step}`);
      bench.runUntil(bench.time + 200);
    }
    assert.deepEqual(bench.messages.since()[0].data.payload.d, placeOf(colours, GOAL));
  });

  it("stops the marble at walls and edges, and leaves it when nearly flat", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const bench = createBench({ ...plan, seed });
      bench.runUntil(50);
      const before = display(bench);
      tilt(bench, "6 -6");
      assert.deepEqual(display(bench), before);
      const row = [...before.slice(3 * 8 + 4, 4 * 8), WALL];
      if (row.includes(GOAL)) continue;
      for (let step = 0; step < 8; step++) tilt(bench, TILTS.Right);
      assert.deepEqual(placeOf(display(bench), MARBLE), { x: 3 + row.indexOf(WALL), y: 3 });
    }
  });
});
