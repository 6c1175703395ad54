import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { reducedDrawers } from "../../blocks/catalogue/reduced-toolbox";
import { drawersOf, nameOfOffer } from "../../blocks/catalogue/toolbox";
import { withPackage } from "../../codegen/packages/read-package";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";

const catalogues = deviceKinds.map(({ id }) => catalogueFor(environmentOf({ device: id })));
const board = environmentOf({ device: "microbit" });

function outline({ blocks, headings }, catalogue) {
  return blocks.map((block) => {
    const heading = headings.get(block);
    return `${heading ? inEnglish(heading) : ""}: ${nameOfOffer(block, catalogue)}`;
  });
}

function drawerWith(source: string, id: string) {
  const catalogue = catalogueFor(withPackage(board, { key: "toy", files: { "toy.ts": source } }));
  const found = drawersOf(catalogue).filter(({ category }) => category.id === id);
  assert.equal(found.length, 1);
  return outline(found[0], catalogue);
}

describe("the drawers", () => {
  it("have each block in one group, and no group names what isn't offered", () => {
    const [offered, named] = [new Set(), new Set()];
    for (const catalogue of catalogues) {
      for (const { category, blocks, more } of drawersOf(catalogue)) {
        const place = (name) => `${name} in ${category.id}`;
        const names = category.groups.flatMap((group) => group.blocks);
        assert.deepEqual(names, [...new Set(names)]);
        for (const name of names) named.add(place(name));
        for (const block of [...blocks, ...more]) offered.add(place(nameOfOffer(block, catalogue)));
      }
    }
    const ungrouped = [...offered].filter((each) => !named.has(each));
    const unknown = [...named].filter((each) => !offered.has(each));
    assert.deepEqual({ ungrouped, unknown }, { ungrouped: [], unknown: [] });
  });

  it("are about nine for a beginner, and those come first", () => {
    for (const catalogue of catalogues) {
      const advanced = drawersOf(catalogue).map(({ category }) => !!category.advanced);
      const count = advanced.indexOf(true);
      assert.ok(count >= 8 && count <= 11, `${catalogue.kind.id} has ${count}`);
      assert.equal(advanced.lastIndexOf(false), count - 1);
    }
  });

  it("keep a heading's blocks together in a lesson, also those that were folded away", () => {
    const catalogue = catalogueFor(board);
    const types = ["plotBarGraph", "pointBrightness", "plot"].map((name) => `call:led.${name}`);
    assert.deepEqual(outline(reducedDrawers(catalogue, types)[0], catalogue), [
      "One LED: led.plot",
      "One LED: led.pointBrightness",
      "The whole display: led.plotBarGraph",
    ]);
  });
});

describe("a package's groups", () => {
  const calls = `
    //% block group="Late" weight=99
    export function a() {}
    //% block
    export function b() {}
    //% block group="Second"
    export function c() {}
    //% block group="First" weight=1
    export function d() {}
    //% block group="First" weight=2
    export function e() {}`;

  for (const list of [`'["First", "Empty", "Second"]'`, `"['First', 'Empty', 'Second']"`]) {
    it(`stand in the order of groups=${list}`, () => {
      assert.deepEqual(drawerWith(`//% groups=${list}\nnamespace toy {${calls}\n}`, "toy"), [
        "First: toy.e",
        "First: toy.d",
        "Second: toy.c",
        "Late: toy.a",
        "Other blocks: toy.b",
      ]);
    });
  }

  it("come after those of a drawer that it adds to", () => {
    const source = 'namespace loops {\n//% block group="Mine"\nexport function twice() {}\n}';
    assert.equal(drawerWith(source, "loops").at(-1), "Mine: loops.twice");
  });
});
