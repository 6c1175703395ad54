import assert from "node:assert/strict";
import { test } from "node:test";
import { metresBetween } from "../../runtime/world/spots";
import { arrangements, spotsFor } from "../../src/project/arrangements";

for (const arrangement of arrangements) {
  test(`each of 30 laid out as "${arrangement}" has a neighbour near, and none on top`, () => {
    const spots = spotsFor(arrangement, 30, 2);
    assert.equal(spots.length, 30);
    for (const spot of spots) {
      const others = spots.filter((each) => each !== spot);
      const nearest = Math.min(...others.map((each) => metresBetween(spot, each)));
      assert.ok(nearest >= 1.8 && nearest < 4.4, `${nearest} m`);
    }
  });
}
