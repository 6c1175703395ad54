import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseInput } from "../../../../runtime/kernel/inputs";
import { createBench } from "../../../../runtime/session";
import { planFor, serialOf } from "../../../support/bench";

const sources = {
  // Each press of B turns the power one step up, from the default of 6 and round to 0.
  beacon: `let power = 6
    input.onButtonPressed(Button.B, () => { power = (power + 1) % 8; radio.setTransmitPower(power) })
    input.onButtonPressed(Button.A, () => { for (let i = 0; i < 100; i++) radio.sendNumber(i) })
    radio.onReceivedNumber(() => console.log(radio.receivedPacket(RadioPacketProperty.SignalStrength)))`,
  once: "radio.onReceivedNumber(() => {}); input.onButtonPressed(Button.A, () => radio.sendNumber(1))",
  otherGroup: "radio.setGroup(9); input.onButtonPressed(Button.A, () => radio.sendNumber(1))",
  otherBand:
    "radio.setFrequencyBand(9); input.onButtonPressed(Button.A, () => radio.sendNumber(1))",
  atStart: "radio.sendNumber(1)",
  idle: "",
};
const { programs } = planFor({
  programs: Object.entries(sources).map(([id, source]) => ({ id, source, device: "microbit" })),
  devices: [],
});

/** Each board is its program, and its place if it has one. */
function play(boards, inputs, conditions = {}, until = 600) {
  const devices = boards.map(([program, at], i) => ({ id: `${i + 1}`, program, at }));
  const used = programs.filter(({ id }) => boards.some(([program]) => program === id));
  const plan = { seed: 1, programs: used, devices, ...conditions };
  const bench = createBench(plan, inputs.map(parseInput));
  bench.runUntil(until);
  return bench;
}

const inLine = (...metres) => [0, ...metres].map((x) => ["beacon", [x, 0]]);
const onDesk = (count) => Array.from({ length: count }, () => ["beacon"]);
const atPower = (power) =>
  Array.from({ length: (power + 2) % 8 }, (_, i) => [
    `${i * 10 + 1} 1 down B`,
    `${i * 10 + 5} 1 up B`,
  ]).flat();
const SEND = "100 1 click A";
const readings = (bench, device) => serialOf(bench, device).map(Number);
const spanOf = (values) => [Math.min(...values), Math.max(...values)];
const fatesAt = (bench, id) =>
  bench.messages
    .since()
    .flatMap(({ receptions }) =>
      receptions.filter(({ device }) => device === id).map(({ missed }) => missed ?? "heard"),
    );

describe("radio over a distance", () => {
  it("gives each receiver its own strength, with a little noise", () => {
    const bench = play(inLine(0, 0.1, 1, 10), [SEND]);
    assert.deepEqual(
      ["2", "3", "4", "5"].map((id) => spanOf(readings(bench, id))),
      [
        [-28, -28],
        [-40, -36],
        [-62, -58],
        [-84, -80],
      ],
    );
    const logged = bench.messages.since().map(({ receptions }) => receptions[2].signal);
    assert.deepEqual(logged, readings(bench, "4"));
  });

  it("fades out round the range that the board's view gives", () => {
    for (const [power, range] of [
      [0, 1.9],
      [6, 43.3],
      [7, 65.8],
    ]) {
      const bench = play(inLine(range * 0.8, range, range * 1.25), [...atPower(power), SEND]);
      assert.equal(bench.devices.get("1").view().radioRange, range);
      const [near, edge, far] = ["2", "3", "4"].map((id) => readings(bench, id).length);
      assert.deepEqual([near, far], [100, 0]);
      assert.ok(edge > 25 && edge < 75, `${edge} of 100 at power ${power}`);
      assert.deepEqual(new Set(fatesAt(bench, "4")), new Set(["out-of-range"]));
    }
  });

  it("follows a move", () => {
    const bench = play(inLine(100), [SEND, "300 2 move 0 1", "300 1 click A"]);
    assert.deepEqual(fatesAt(bench, "2"), [
      ...Array(100).fill("out-of-range"),
      ...Array(100).fill("heard"),
    ]);
  });

  it("never takes neighbours on the desk for touching", () => {
    assert.deepEqual(spanOf(readings(play(onDesk(2), [SEND]), "2")), [-50, -47]);
  });

  for (const count of [81, 144]) {
    it(`lets all of ${count} on the desk hear the weakest, until they leave it`, () => {
      const side = Math.sqrt(count) - 1;
      const [last, corner] = [`${count}`, Math.round(side * 300) / 1000];
      const boards = [["beacon"], ...Array(count - 1).fill(["once"]), ["once", [corner, corner]]];
      const heard = (...moves) =>
        play(boards, [...atPower(0), ...moves, SEND], {}, 164).messages.since()[0].to;
      const desk = Array.from({ length: count - 1 }, (_, i) => `${i + 2}`);
      assert.deepEqual(heard(), desk);
      assert.deepEqual(heard(`50 ${last} move 3 3`), desk.slice(0, -1));
      assert.deepEqual(heard(`50 ${last} move 3 3`, `60 ${last} move ${corner} ${corner}`), desk);
    });
  }

  it("only counts the boards that are far off on a large bench", () => {
    const boards = Array.from({ length: 150 }, (_, i) => ["once", [i * 30, 0]]);
    const [message] = play(boards, ["10 150 move 30 20", "100 2 click A"]).messages.since();
    assert.deepEqual(
      [message.to, message.receptions.length, message.tooFar],
      [["1", "3", "150"], 3, 146],
    );
  });

  it("brings a room's packet to all, at the strength that it came with", () => {
    const [{ data }] = play([["once"]], [SEND]).effects.since();
    const bench = play(inLine(5000), [`10 1 radio ${data.wave}`], { collisions: true });
    assert.deepEqual([readings(bench, "1"), readings(bench, "2")], [[-75], [-75]]);
  });

  it("says that a board was not yet on, though it never uses its radio", () => {
    assert.deepEqual(fatesAt(play([["atStart"], ["idle"]], [], { startSpread: 500 }), "2"), [
      "not-yet-on",
    ]);
  });
});

describe("packets that overlap", () => {
  const ROUNDS = 100;
  /** Boards 1 and 2 send at the same instant, again and again. */
  function clash(boards, conditions = { collisions: true }) {
    const inputs = Array.from({ length: ROUNDS }, (_, i) => [
      `${i * 100 + 10} 1 click A`,
      `${i * 100 + 10} 2 click A`,
    ]);
    return play(boards, inputs.flat(), conditions, ROUNDS * 100 + 100);
  }
  const count = (bench, id, fate) => fatesAt(bench, id).filter((each) => each === fate).length;

  it("are both lost, as often as their air time makes likely", () => {
    const bench = clash([["once"], ["once"], ["once"]]);
    const fates = fatesAt(bench, "3");
    for (let i = 0; i < ROUNDS; i++) assert.equal(fates[2 * i], fates[2 * i + 1]);
    // Two stretches of 0.328 ms that end within the same millisecond overlap 55 times in 100.
    const rounds = count(bench, "3", "collision") / 2;
    assert.ok(rounds > 40 && rounds < 70, `${rounds}`);
    assert.deepEqual(
      [count(bench, "1", "sending"), count(bench, "2", "sending")],
      [rounds, rounds],
    );
  });

  it("are lost only where both are heard", () => {
    const bench = clash([0, 60, 30, -10].map((x) => ["once", [x, 0]]));
    assert.ok(count(bench, "3", "collision") > 0);
    assert.deepEqual(
      [count(bench, "4", "heard"), count(bench, "4", "out-of-range")],
      [ROUNDS, ROUNDS],
    );
  });

  it("collide across groups, but not across bands", () => {
    assert.ok(count(clash([["once"], ["otherGroup"], ["once"]]), "3", "collision") > 0);
    assert.equal(count(clash([["once"], ["otherBand"], ["once"]]), "3", "heard"), ROUNDS);
  });

  it("are never one board's own", () => {
    assert.equal(count(play(onDesk(2), [SEND], { collisions: true }), "2", "heard"), 100);
  });

  it("all arrive on a bench without collisions", () => {
    assert.equal(count(clash([["once"], ["once"], ["once"]], {}), "3", "heard"), 2 * ROUNDS);
  });
});
