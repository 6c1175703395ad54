import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseInput } from "../../../runtime/kernel/inputs";
import { Session } from "../../../runtime/session";
import { hallOf, nearestIn } from "../../../runtime/world/hall";
import { metresBetween } from "../../../runtime/world/spots";
import { planFor } from "../../support/bench";

const { programs } = planFor({
  programs: [{ id: "p", device: "microbit", source: "" }],
  devices: [],
});

function crowd(count, own, plan = {}, inputs = []) {
  const devices = Array.from({ length: count }, (_, i) => ({
    id: `${i + 1}`,
    program: "p",
    ...own,
  }));
  return new Session({ seed: 1, programs, devices, ...plan }, inputs.map(parseInput));
}

/** Where all are, at each step. */
function film(session, until, step) {
  const { bench } = session;
  const frames = [];
  for (let time = bench.time + step; time <= until; time += step) {
    session.runUntil(time);
    frames.push(bench.plan.devices.map(({ id }) => bench.world.floor.spotOf(id)));
  }
  return frames;
}

const WANDERS = { wanders: true };

describe("wandering", () => {
  it("keeps to a walking pace inside the floor, with pauses", () => {
    const frames = film(crowd(10, WANDERS, { floor: { size: [6, 4] } }), 60_000, 100);
    const spots = frames.flat();
    for (const spot of spots) assert.deepEqual(nearestIn(hallOf([], [6, 4]), spot), spot);
    assert.ok(spots.some(([x, y]) => x > 5 && y > 3));
    const steps = frames
      .slice(1)
      .flatMap((frame, i) => frame.map((spot, n) => metresBetween(spot, frames[i][n])));
    assert.ok(Math.max(...steps) < 0.125);
    const resting = steps.filter((metres) => metres === 0).length / steps.length;
    assert.ok(resting > 0.2 && resting < 0.6, `${resting}`);
  });

  it("makes a hall round where all begin, if the floor has no size", () => {
    const ends = [
      { id: "1", at: [100, 50] },
      { id: "2", at: [120, 50] },
    ];
    assert.deepEqual(hallOf(ends), { left: 99, top: 48, right: 121, bottom: 52 });
  });

  it("brings each of 30 to stand within touch of another", () => {
    const frames = film(crowd(30, WANDERS), 90_000, 500);
    const touches = (frame, n) =>
      frame.some((spot, other) => other !== n && metresBetween(spot, frame[n]) < 0.16);
    for (let n = 0; n < 30; n++) {
      const lingers = (frame, i) =>
        i > 0 && metresBetween(frame[n], frames[i - 1][n]) === 0 && touches(frame, n);
      assert.ok(frames.some(lingers), `board ${n + 1}`);
    }
  });

  it("follows from the seed, however time is cut into steps", () => {
    const end = (seed, step) => film(crowd(8, WANDERS, { seed }), 21_000, step).at(-1);
    assert.deepEqual(end(1, 70), end(1, 21_000));
    assert.notDeepEqual(end(2, 21_000), end(1, 21_000));
  });

  it("begins and ends by input, faces where it goes, and then costs nothing", () => {
    const session = crowd(2, {}, {}, ["1000 1 wander"]);
    const { bench } = session;
    const moved = (time) => (session.runUntil(time), session.takeUpdate().spots);
    moved(0);
    assert.deepEqual(moved(999), []);
    let time = 1000;
    while (moved((time += 10)).length === 0);
    const [[[, [x1, y1]]], [[id, [x2, y2]]]] = [moved(time + 10), moved(time + 110)];
    const radians = (bench.world.floor.headingOf(id) * Math.PI) / 180;
    assert.ok(Math.cos(radians - Math.atan2(y2 - y1, x2 - x1)) > 0.99);
    session.act("1", "stand", []);
    assert.deepEqual(moved(20_000), [["1", [x2, y2]]]);
    assert.deepEqual([moved(30_000), bench.nextDue], [[], Infinity]);
  });

  it("stays in the hand that drags it, and walks back in from where it is put down", () => {
    const moves = Array.from({ length: 10 }, (_, i) => `${3000 + i * 1000} 1 move ${i * 2} 1`);
    const session = crowd(6, WANDERS, { floor: { size: [4, 4] } }, moves);
    session.runUntil(2500);
    assert.deepEqual(
      film(session, 12_500, 500).map(([spot]) => spot),
      moves.flatMap((_, i) => [
        [i * 2, 1],
        [i * 2, 1],
      ]),
    );
    session.runUntil(60_000);
    assert.ok(session.bench.world.floor.spotOf("1")[0] <= 4);
  });

  it("leaves the floor able to find the neighbours of each", () => {
    const session = crowd(60, WANDERS, { floor: { size: [30, 30] } }, ["9000 7 move -20 -3"]);
    const { floor } = session.bench.world;
    const ids = session.bench.plan.devices.map(({ id }) => id);
    for (let time = 2000; time < 30_000; time += 1700) {
      session.runUntil(time);
      for (const id of ids) {
        const near = (other) =>
          other !== id && metresBetween(floor.spotOf(id), floor.spotOf(other)) <= 2.4;
        assert.deepEqual(floor.neighboursOf(id, 2.4), ids.filter(near));
      }
    }
  });

  it("refuses a move to no number, or off the floor", () => {
    const session = crowd(1, {});
    session.act("1", "move", ["-100000", "100000"]);
    assert.throws(() => session.act("1", "move", ["0", "-100001"]), /past the edge of the floor/);
    assert.throws(() => session.act("1", "move", ["left", "0"]), /not a number/);
  });
});
