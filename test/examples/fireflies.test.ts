import assert from "node:assert/strict";
import { it } from "node:test";
import { loadExample } from "../../src/node/shipped/examples";
import { benchFor } from "../support/bench";

/** Each tile as "." for dark, "#" for awake, or "*" for a rainbow. */
function afterClicking(...tiles: number[]) {
  const inputs = tiles.map((tile, i) => `${500 * (i + 1)} ${tile} click`);
  const bench = benchFor(loadExample("fireflies"), { inputs });
  bench.runUntil(500 * tiles.length + 3000);
  const signs = [...bench.devices.values()].map((tile) => {
    const [first, second] = tile.leds() as number[][];
    return `${first}` !== `${second}` ? "*" : first[0] > 0 ? "#" : ".";
  });
  return signs.join("");
}

it("a click switches a tile and its neighbours, and a second click switches them back", () => {
  assert.equal(afterClicking(1), "##.##.....");
  assert.equal(afterClicking(1, 2), "..##.#....");
  assert.equal(afterClicking(1, 1), "..........");
});

it("every tile celebrates once all are awake, and not before", () => {
  assert.equal(afterClicking(1, 2, 3, 4, 7, 8, 9), "#####..#..");
  assert.equal(afterClicking(1, 2, 3, 4, 7, 8, 9, 10), "**********");
});
