import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { Clock } from "../../../runtime/kernel/clock";

// Few distinct delays, so that many actions fall on one instant.
const delays = fc.array(fc.integer({ min: -2, max: 8 }), { maxLength: 40, size: "max" });

describe("the clock", () => {
  it("runs actions by time, and at one time in the order of booking", () => {
    const property = fc.property(delays, delays, (first, later) => {
      const clock = new Clock();
      const booked = [];
      const ran = [];
      const unbooked = [...later];
      const book = (delay) => {
        const order = booked.length;
        booked.push({ time: clock.now + Math.max(delay, 0), order });
        clock.at(clock.now + delay, () => {
          ran.push({ time: clock.now, order });
          unbooked.splice(0, order % 3).forEach(book);
        });
      };
      first.forEach(book);
      clock.runUntil(1000);
      assert.deepEqual(
        ran,
        booked.toSorted((a, b) => a.time - b.time),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("runs what is due at the end of a span, and leaves what is due later", () => {
    const clock = new Clock();
    const ran = [];
    for (const time of [11, 10, 9]) clock.at(time, () => ran.push(time));
    clock.runUntil(10);
    assert.deepEqual([ran, clock.now, clock.nextDue], [[9, 10], 10, 11]);
    clock.runUntil(20);
    assert.deepEqual([ran, clock.now, clock.nextDue], [[9, 10, 11], 20, Infinity]);
  });
});
