import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseInput } from "../../runtime/kernel/inputs";
import { createBench, problemsOn } from "../../runtime/session";
import { inEnglish } from "../../speech/speaker";
import { act, planFor, serialOf } from "../support/bench";

const LOG = `players.onJoined(function (player) { console.log("+" + player) })
players.onLeft(function (player) { console.log("-" + player) })
players.onMessage(function (name, value, sender) { console.log(sender + ">" + name + "=" + value) })
input.onButtonPressed(Button.B, function () {
  console.log("I am " + players.myNumber() + " of " + players.count() + ", then " + players.next())
})
`;

const idsOf = (count) => Array.from({ length: count }, (_, i) => `${i + 1}`);

/** Compiles once, and gives a bench for any number of boards and any seed. */
function game(source, device = "microbit") {
  const plan = planFor({ programs: [{ id: "main", device, source }], devices: [] });
  return (count, seed = 1, faults: object = { radioLoss: 30 }, inputs = [], conditions = {}) => {
    const devices = idsOf(count).map((id) => ({ id, program: "main" }));
    return createBench({ ...plan, devices, seed, faults, ...conditions }, inputs.map(parseInput));
  };
}

const linesOf = (bench, id, start) => serialOf(bench, id).filter((line) => line.startsWith(start));
const troubles = (bench) => problemsOn(bench).map(({ message }) => inEnglish(message));

function whoIs(bench, id) {
  act(bench, `${id} click B`);
  bench.runUntil(bench.time + 100);
  return linesOf(bench, id, "I am").at(-1).match(/\d+/g).map(Number);
}

describe("players, with 3 packets in 10 lost", () => {
  it("agree on their numbers, and get each message once and in order", () => {
    const talking =
      game(`${LOG}for (let i = 1; i <= 3; i++) players.sendToAll("a long name, für all", i / 4)
      players.sendTo(players.next(), "you", -7)`);
    for (let count = 2; count <= 8; count++) {
      for (const seed of [1, 2]) {
        const bench = talking(count, seed);
        bench.runUntil(9000);
        const numbers = idsOf(count).map((id) => {
          const [me, all, next] = whoIs(bench, id);
          assert.deepEqual([all, next], [count, (me % count) + 1]);
          assert.deepEqual(
            linesOf(bench, id, "+").sort(),
            idsOf(count).map((n) => `+${n}`),
          );
          assert.deepEqual(linesOf(bench, id, "-"), []);
          for (const sender of idsOf(count)) {
            const toAll = [0.25, 0.5, 0.75].map((n) => `${sender}>a long name, für all=${n}`);
            const toMe = (Number(sender) % count) + 1 === me ? [`${sender}>you=-7`] : [];
            assert.deepEqual(linesOf(bench, id, `${sender}>`), [...toAll, ...toMe]);
          }
          return `${me}`;
        });
        assert.deepEqual(numbers.sort(), idsOf(count));
        assert.deepEqual(troubles(bench), []);
      }
    }
  });

  it("take numbers that differ, however close together they start", () => {
    const late = game(`basic.pause(randint(0, 2500))\n${LOG}`);
    for (let seed = 1; seed <= 12; seed++) {
      const bench = late(4, seed);
      bench.runUntil(5000);
      assert.deepEqual(
        idsOf(4)
          .map((id) => whoIs(bench, id)[0])
          .sort(),
        [1, 2, 3, 4],
      );
      assert.deepEqual(
        idsOf(4).flatMap((id) => linesOf(bench, id, "-")),
        [],
      );
    }
  });

  it("keep their numbers when one leaves, and give it its own back when it starts again", () => {
    const bench = game(`${LOG}input.onButtonPressed(Button.A, function () { radio.setGroup(9) })`)(
      3,
    );
    bench.runUntil(3000);
    const [first, second, third] = idsOf(3).sort((a, b) => whoIs(bench, a)[0] - whoIs(bench, b)[0]);
    act(bench, `${second} click A`);
    bench.runUntil(bench.time + 5000);
    assert.deepEqual(linesOf(bench, first, "-"), ["-2"]);
    assert.deepEqual(
      [whoIs(bench, first), whoIs(bench, third)],
      [
        [1, 2, 3],
        [3, 2, 1],
      ],
    );
    for (const times of [2, 3]) {
      act(bench, `${second} reset`);
      bench.runUntil(bench.time + 2000);
      assert.deepEqual(whoIs(bench, second), [2, 3, 3]);
      assert.equal(linesOf(bench, first, "+2").length, times);
    }
  });

  it("become one game when two come into range", () => {
    const bench = game(`${LOG}input.onButtonPressed(Button.A, function () { radio.setGroup(9) })`)(
      4,
      1,
      undefined,
      ["0 1 click A", "0 2 click A", "5000 3 click A", "5000 4 click A"],
    );
    bench.runUntil(4500);
    assert.deepEqual(
      idsOf(4)
        .map((id) => whoIs(bench, id)[0])
        .sort(),
      [1, 1, 2, 2],
    );
    bench.runUntil(9000);
    const answers = idsOf(4)
      .map((id) => whoIs(bench, id))
      .sort();
    assert.deepEqual(answers, [
      [1, 4, 2],
      [2, 4, 3],
      [3, 4, 4],
      [4, 4, 1],
    ]);
  });

  it("lose nothing to a slow reader, or to one whose handler comes late", () => {
    const bench = game(`if (players.myNumber() == 1) {
        for (let i = 0; i < 60; i++) players.sendTo(2, "n", i)
      } else {
        basic.pause(300)
        players.onMessage(function (name, value) { console.log(value); basic.pause(400) })
      }`)(2);
    bench.runUntil(30_000);
    assert.deepEqual(
      idsOf(2)
        .flatMap((id) => serialOf(bench, id))
        .map(Number),
      [...Array(60).keys()],
    );
  });

  it("share the radio with signals, buffers and numbers, on a Calliope too", () => {
    const bench = game(
      `${LOG}
      new signals.Owner("a").slot("b", function (data) { console.log("signal") })
      signals.onOtherBuffer(function (buffer) { console.log("buffer " + buffer.length) })
      radio.onReceivedNumber(function (n) { console.log("number") })
      players.sendTo(players.next(), "", 1)
      const go = new signals.Owner("c").signal("go")
      go.connect(signals.remote("a", "b"))
      go.emit()
      radio.sendBuffer(Buffer.create(9))
      radio.sendNumber(1)`,
      "calliope",
    )(2, 1, {});
    bench.runUntil(2000);
    const heard = serialOf(bench)
      .filter((line) => line[0] !== "+")
      .map((line) => line.replace(/^\d/, ""));
    assert.deepEqual(heard.sort(), [">=1", "buffer 9", "number", "signal"]);
  });
});

it("players who start apart and collide get a message each from all, with none given up", () => {
  const conditions = { startSpread: 500, clockDrift: true, collisions: true };
  const count = 24;
  const bench = game(`${LOG}players.sendToAll("hi", 1)`)(count, 1, {}, [], conditions);
  bench.runUntil(8000);
  for (const id of idsOf(count)) {
    const heard = serialOf(bench, id).filter((line) => !line.startsWith("+"));
    assert.deepEqual(
      heard.sort(),
      idsOf(count)
        .map((n) => `${n}>hi=1`)
        .sort(),
    );
  }
});
