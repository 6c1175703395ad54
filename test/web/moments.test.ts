import assert from "node:assert/strict";
import { it } from "node:test";
import { parseInput } from "../../runtime/kernel/inputs";
import { momentsOf } from "../../web/timeline/moments";

it("marks a drag once, and each fault where it begins and ends", () => {
  const drag = (from) => Array.from({ length: 50 }, (_, i) => `${from + 20 * i} 1 move ${i} 0`);
  const inputs = [
    ...drag(100),
    "1200 1 down A",
    "1300 1 up A",
    "1400 radio loss 80",
    "1500 2 in-range",
    "1600 radio loss 20",
    "1700 2 on",
    "1800 1 cut 2",
    ...drag(2000),
  ];
  assert.deepEqual(momentsOf({ switchedOff: ["2"] }, inputs.map(parseInput)), {
    moves: [100, 1200, 2000],
    faultsBegun: [1400, 1800],
    faultsEnded: [1600, 1700],
  });
});
