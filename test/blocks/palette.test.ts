// The drawers' colours, as they look with full colour vision and with each kind of colour blindness.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as culori from "culori";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { drawersOf } from "../../blocks/catalogue/toolbox";
import { drawerColour } from "../../codegen/packages/drawer-colour";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";

const EYES = {
  "full colour vision": (colour) => colour,
  protanopia: culori.filterDeficiencyProt(1),
  deuteranopia: culori.filterDeficiencyDeuter(1),
  tritanopia: culori.filterDeficiencyTrit(1),
};
const difference = culori.differenceCiede2000();

/** Those that are closer than this in CIEDE2000, where about 2 can just be seen. */
function alike(pairs, least: { full: number; blind: number }) {
  return Object.entries(EYES).flatMap(([eye, filter], index) =>
    pairs.flatMap((pair) => {
      const [a, b] = pair.map(({ colour }) => culori.clampRgb(filter(culori.rgb(colour))));
      const apart = difference(a, b);
      if (apart >= (index === 0 ? least.full : least.blind)) return [];
      return `${pair[0].id} and ${pair[1].id} with ${eye}: ${apart.toFixed(1)}`;
    }),
  );
}

const pairsOf = (all) => all.flatMap((one, i) => all.slice(i + 1).map((other) => [one, other]));

for (const { id: device } of deviceKinds) {
  describe(`the colours of ${device}`, () => {
    const catalogue = catalogueFor(environmentOf({ device }));
    const all = drawersOf(catalogue).map(({ category }) => category);

    it("carry white text at 4.5:1", () => {
      const used = new Set(catalogue.types.map((type) => catalogue.layoutOf(type).category.colour));
      const faint = [...used].filter((colour) => culori.wcagContrast(colour, "white") < 4.5);
      assert.deepEqual(faint, []);
    });

    it("tell each drawer from the next", () => {
      const neighbours = all.slice(1).map((one, i) => [all[i], one]);
      assert.deepEqual(alike(neighbours, { full: 20, blind: 11 }), []);
    });

    it("tell all of a beginner's drawers apart", () => {
      const pairs = pairsOf(all.filter(({ advanced }) => !advanced));
      assert.deepEqual(alike(pairs, { full: 14, blind: 8 }), []);
    });

    it("give no two drawers the same", () => {
      assert.deepEqual(alike(pairsOf(all), { full: 9, blind: 0 }), []);
    });

    it("set variables, maths and logic off from the blocks that mostly hold them", () => {
      const values = all.filter(({ id }) => /^(variables|maths|logic)$/.test(id));
      const holders = all.filter(({ id }) => /(basic|time|loops)$/.test(id));
      const held = values.flatMap((value) => holders.map((holder) => [value, holder]));
      assert.deepEqual(alike([...pairsOf(values), ...held], { full: 20, blind: 11 }), []);
    });
  });
}

it("darkens a package's colour only as far as white text needs", () => {
  for (const bright of ["#ffffff", "#FFD43A", "#00ff00", "#1e90ff"]) {
    const contrast = culori.wcagContrast(drawerColour(bright), "white");
    assert.ok(contrast >= 4.5 && contrast < 5, `${bright}: ${contrast}`);
  }
  assert.equal(drawerColour("#00074d"), "#00074d");
});
