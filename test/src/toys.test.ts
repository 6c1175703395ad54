import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { buildWithToys } from "../support/with-toys";

const TAP = `beacon.shine(0)

beacon.onTap(function () {
    beacon.shine(2)
})
`;

const RUB = `lamp.light(lamp.Corner.TopLeft, 80)

lamp.onRubbed(function (times) {
    lamp.light(lamp.Corner.BottomRight, 100)
})
`;

const programs = [
  { id: "tap", device: "beacon", source: TAP },
  { id: "rub", device: "microbit", source: RUB },
];

const project = {
  format: "glowbench",
  version: 2,
  name: "Toys",
  programs,
  devices: programs.map(({ id }, i) => ({ id: String(i + 1), program: id })),
};

describe("a toy kind of device from one folder, and a toy package from one file", () => {
  let toys;
  before(async () => {
    toys = await buildWithToys();
    toys.write("toys.glowbench.json", project);
  });

  it("have drawers with their blocks, and help", async () => {
    const { catalogueFor, drawersOf, environmentOf, hoverAt } = await toys.load("editor", [
      "blocks/catalogue/catalogue",
      "blocks/catalogue/toolbox",
      "codegen/frontend/assist",
      "runtime/environment",
    ]);
    const offered = (device: string, drawer: string) => {
      const catalogue = catalogueFor(environmentOf({ device }));
      const { blocks } = drawersOf(catalogue).find(({ category }) => category.id === drawer);
      return blocks.map(({ type }) => catalogue.declarationOf(type)?.name);
    };
    assert.deepEqual(offered("beacon", "beacon"), ["beacon.shine", "beacon.onTap"]);
    assert.ok(offered("microbit", "lamp").includes("lamp.light"));
    assert.deepEqual(
      programs.map((program) => inEnglish(hoverAt({ ...program, offset: 8 }).help)),
      ["Turns one of the three lights on.", "Lights one corner of the display."],
    );
  });

  it("take inputs, and are drawn by the CLI", () => {
    const inputs = ["--input", "150 1 tap top", "--input", "150 2 click A"];
    const printed = toys.glowbench(
      "run",
      "toys.glowbench.json",
      "--for",
      "300",
      "--every",
      "100",
      ...inputs,
    );
    const rows = printed.match(/[●·]( [●·])+/g);
    const ofWidth = (lights: number) => rows.filter((row) => row.split(" ").length === lights);
    assert.deepEqual([...new Set(ofWidth(3))], ["● · ·", "● · ●"]);
    const dark = "· · · · ·";
    assert.deepEqual(ofWidth(5).slice(0, 5), ["● · · · ·", dark, dark, dark, dark]);
    assert.deepEqual(ofWidth(5).slice(-5), ["● · · · ·", dark, dark, dark, "· · · · ●"]);
  });

  it("go from text to blocks and back", () => {
    toys.glowbench("convert", "toys.glowbench.json", "--to", "blocks", "-o", "b.glowbench.json");
    const saved = toys.read("b.glowbench.json");
    assert.doesNotMatch(saved, /code_(statement|expression)/);
    // Without its source, a program has to be written anew from its blocks.
    const onlyBlocks = JSON.parse(saved).programs.map(({ id, device, blocks }) => ({
      id,
      device,
      blocks,
    }));
    toys.write("b.glowbench.json", { ...project, programs: onlyBlocks });
    const printed = toys.glowbench(
      "convert",
      "b.glowbench.json",
      "--to",
      "ts",
      "--out-dir",
      "out",
      "--json",
    );
    assert.deepEqual(JSON.parse(printed).outputs.map(toys.read), [TAP, RUB]);
  });
});
