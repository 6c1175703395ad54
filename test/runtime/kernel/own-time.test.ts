import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseInput } from "../../../runtime/kernel/inputs";
import { MOST_DRIFT, neededToShow, shownAfter } from "../../../runtime/kernel/own-time";
import { createBench, Session } from "../../../runtime/session";
import { planFor, serialOf } from "../../support/bench";
import { benchOf } from "../../support/benches";

const SOURCE = `let presses = 0
input.onButtonPressed(Button.A, function () { console.log("A") })
input.onButtonPressed(Button.B, function () { console.log("B") })
input.onButtonPressed(Button.AB, function () { console.log("AB") })
input.onGesture(Gesture.Shake, function () { console.log("shake") })
radio.onReceivedNumber(function (n) {})
console.log("on " + input.buttonIsPressed(Button.A) + " " + input.temperature() + " " + input.rotation(Rotation.Roll))
radio.sendNumber(1)
basic.pause(10000 - input.runningTime())
console.log("" + input.runningTime())`;

const ids = ["1", "2", "3", "4"];
const plan = planFor(benchOf({ main: SOURCE }, ["main", "main", "main", "main"]));
const ON = "on false 21 0";

function played(conditions, inputs: string[] = [], until = 2000) {
  const bench = createBench({ ...plan, ...conditions }, inputs.map(parseInput));
  bench.runUntil(until);
  return bench;
}

const linesOf = (bench, id) => bench.serial.since().filter(({ device }) => device === id);
const startsOn = (bench) => ids.map((id) => bench.devices.get(id).poweredAt / 1000);

describe("startSpread", () => {
  it("switches the first board on at 0 and the others within it, in an order from the seed", () => {
    const orders = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const [first, ...others] = startsOn(played({ seed, startSpread: 500 }, [], 500));
      assert.equal(first, 0);
      assert.ok(others.every((time) => time > 0 && time <= 500));
      orders.add(others.map((time) => others.filter((other) => other < time).length).join());
    }
    assert.equal(orders.size, 6);
    assert.deepEqual(startsOn(played({})), [0, 0, 0, 0]);
  });

  it("leaves tiles and panels alone, and counts from the first board", () => {
    const programs = [
      { id: "tile", device: "blinks", source: "" },
      { id: "panel", device: "panel", source: "" },
      { id: "mini", device: "calliope", source: "" },
    ];
    const devices = ["tile", "panel", "mini", "mini"].map((program, i) => ({
      id: ids[i],
      program,
    }));
    const bench = createBench(planFor({ programs, devices, startSpread: 500, clockDrift: true }));
    const each = (read) => [...bench.devices.values()].map(read);
    assert.deepEqual(
      each(({ isYetToStart }) => isYetToStart),
      [false, false, false, true],
    );
    assert.deepEqual(
      each(({ setup }) => setup.drift !== 0),
      [false, false, true, true],
    );
  });

  it("has a late board miss what is sent before, but shows its variables meanwhile", () => {
    const session = new Session({ ...plan, startSpread: 500 });
    session.runUntil(2);
    const { messages, views } = session.takeUpdate();
    assert.deepEqual(
      new Set(messages[0].receptions!.map(({ missed }) => missed)),
      new Set(["not-yet-on"]),
    );
    assert.deepEqual(
      views.map(([, view]) => !!view.isYetToStart),
      [false, true, true, true],
    );
    assert.deepEqual(Object.keys(session.variablesOf("2")), ["presses"]);
  });

  const early = [
    [["0 2 down A", "0 2 set temperature 30", "0 2 tilt 45 0"], ["on true 30 45"]],
    [
      ["0 2 down A", "900 2 up A"],
      ["on true 21 0", "A"],
    ],
    [
      ["0 2 down B", "1 2 up B"],
      [ON, "B"],
    ],
    [
      ["0 2 click A", "100 2 click B", "200 2 gesture shake", "1000 2 click A"],
      [ON, "A", "B", "shake", "A"],
    ],
    [["0 2 reset"], [ON]],
    [["0 2 click A", "1 2 off"], []],
    [["0 2 click A", "1 2 off", "900 2 on"], [ON]],
  ];
  for (const [inputs, lines] of early) {
    it(`takes ${inputs.join(", ")} however late the board is`, () => {
      for (let seed = 1; seed <= 20; seed++) {
        assert.deepEqual(
          serialOf(played({ seed, startSpread: 500 }, inputs), "2"),
          lines,
          `seed ${seed}`,
        );
      }
    });
  }

  it("lets an input switch a board on sooner, once, and a reset start it at once", () => {
    const bench = played({ startSpread: 500 }, ["0 2 on", "1000 3 reset"]);
    assert.deepEqual(serialOf(bench, "2"), [ON]);
    assert.deepEqual(startsOn(bench).slice(1, 3), [0, 1000]);
  });
});

describe("clockDrift", () => {
  const lengthOn = (bench, id) =>
    linesOf(bench, id).at(-1).time - bench.devices.get(id).poweredAt / 1000;

  it("makes ten seconds longer or shorter on each board, unknown to it, and alike after a reset", () => {
    const bench = played({ clockDrift: true }, [], 11_000);
    const lengths = ids.map((id) => lengthOn(bench, id));
    assert.deepEqual(
      ids.map((id) => serialOf(bench, id).at(-1)),
      ids.map(() => "10000"),
    );
    assert.equal(new Set(lengths.map(Math.round)).size, 4);
    assert.ok(lengths.every((ms) => Math.abs(ms - 10_000) < MOST_DRIFT / 100 + 0.1));
    const again = played({ clockDrift: true }, ["500 2 reset"], 11_000);
    assert.ok(Math.abs(lengthOn(again, "2") - lengths[1]) < 1e-6);
    const exact = played({}, [], 11_000);
    assert.deepEqual(
      ids.map((id) => Math.round(lengthOn(exact, id))),
      ids.map(() => 10_000),
    );
  });

  it("wakes a sleeper at the first microsecond at which its clock shows the time", () => {
    for (const drift of [-MOST_DRIFT, -1, 1, 777, MOST_DRIFT]) {
      for (let shown = 1000; shown < 5e12; shown = Math.ceil(shown * 1.0007e-3) * 1000) {
        const needed = neededToShow(shown, drift);
        assert.ok(shownAfter(needed, drift) >= shown && shownAfter(needed - 1, drift) < shown);
      }
    }
  });
});
