import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Random } from "../../runtime/kernel/random";
import { jostle } from "../../web/floor/jostle";

const room = { width: 600, height: 460, pitch: 60 };

const bodyAt = (x: number, y: number, give = 1) => ({ x, y, home: { x, y }, give });
const many = (count: number, make) => Array.from({ length: count }, (_, n) => make(n));
const wayHome = ({ x, y, home }) => Math.hypot(x - home.x, y - home.y);

/** Between the two that are closest, in pitches. Their round corners let it be a little below 1. */
function leastGap(bodies) {
  const gaps = bodies.flatMap((a, n) =>
    bodies.slice(n + 1).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
  );
  return Math.min(...gaps) / room.pitch;
}

describe("figures that make room for each other", () => {
  it("stay at home if there is room", () => {
    const bodies = many(8, (n) => bodyAt(60 + 62 * n, 100));
    jostle(bodies, room, 40);
    assert.deepEqual(bodies.map(wayHome), Array(8).fill(0));
  });

  const crowds = {
    "on one spot": () => bodyAt(300, 200),
    "in a corner": () => bodyAt(5, 5),
    "in a tight row": (n) => bodyAt(30 + 18 * n, 230),
    "in a tight column": (n) => bodyAt(300, 20 + 14 * n),
  };
  for (const [how, make] of Object.entries(crowds)) {
    it(`are all seen, and none is hidden, when thirty stand ${how}`, () => {
      const bodies = many(30, make);
      jostle(bodies, room, 80);
      assert.ok(leastGap(bodies) > 0.78, String(leastGap(bodies)));
      for (const { x, y } of bodies) assert.ok(x >= 30 && x <= 570 && y >= 30 && y <= 430);
    });
  }

  it("leave one that doesn't give way where it is", () => {
    const [fixed, other] = [bodyAt(300, 200, 0), bodyAt(310, 200)];
    jostle([fixed, other], room, 40);
    assert.equal(wayHome(fixed), 0);
    assert.ok(other.x >= 359);
  });

  it("walk through a crowd without hiding any, jumping or falling behind", () => {
    const random = new Random(1, "walks");
    const anywhere = () => ({ x: random.between(30, 570), y: random.between(30, 430) });
    const bodies = many(30, () => ({ ...bodyAt(...Object.values(anywhere())), to: anywhere() }));
    jostle(bodies, room, 80);
    const worst = { gap: 1, jump: 0, way: 0 };
    for (let frame = 0; frame < 300; frame++) {
      const before = bodies.map(({ x, y }) => ({ x, y }));
      for (const body of bodies) {
        const way = wayHome({ ...body.to, home: body.home });
        if (way < 2) body.to = anywhere();
        else
          for (const axis of "xy")
            body.home[axis] += (0.7 * (body.to[axis] - body.home[axis])) / way;
      }
      jostle(bodies, room, 2);
      worst.gap = Math.min(worst.gap, leastGap(bodies));
      worst.jump = Math.max(
        worst.jump,
        ...bodies.map((body, n) => wayHome({ ...body, home: before[n] })),
      );
      worst.way = Math.max(worst.way, ...bodies.map(wayHome));
    }
    assert.ok(worst.gap > 0.78 && worst.jump < 15 && worst.way < 180, JSON.stringify(worst));
  });
});
