import fc from "fast-check";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { parseProject, readProject, serializeProject } from "../../src/project/project-file";
import { toLinkHash } from "../../src/project/share-link";
import { benchOf } from "../support/benches";
import { read, write } from "../support/cli";
import { glowbenchJson } from "../support/cli-in-process";

const WIRE = ["1:p1", "2:P2"];
const pair = benchOf({ main: 'let n = 1\nconsole.log("on")' }, ["main", "main"]);
const good = {
  ...pair,
  devices: [
    { ...pair.devices[0], at: [-100_000, 1.5], heading: -90, name: "Ada" },
    pair.devices[1],
  ],
  wires: [WIRE],
};
const second = (keys: object) => ({ devices: [good.devices[0], { ...good.devices[1], ...keys }] });

function opened(change: object) {
  const { project, problems } = readProject(JSON.stringify({ ...good, ...change }));
  const said = problems.map(({ severity, message }) => `${severity}: ${inEnglish(message)}`);
  return { project, said };
}

describe("what is wrong with a floor", () => {
  const cases = [
    [second({ at: ["far", 0] }), ["far", 0], /place of device “2”.*\["far",0\].*two numbers/],
    [second({ at: "1,5" }), "1,5", /place of device “2”/],
    [second({ at: [1, 2, 3] }), [1, 2, 3], /place of device “2”/],
    [second({ at: [0, -100_001] }), [0, -100_001], /device “2”.*ends 100,?000 m/],
    [second({ heading: "north" }), "north", /“heading” of device “2”/],
    [second({ name: 7 }), 7, /“name” of device “2”/],
    [{ wires: [["1:P1", "9:P2"], WIRE] }, ["1:P1", "9:P2"], /“9:P2”.*no device “9”/],
    [{ wires: [WIRE, ["1:P99", "2:P2"]] }, ["1:P99", "2:P2"], /no pin “P99”/],
    [{ wires: [WIRE, "1:P0"] }, "1:P0", /A wire is left out. It is "1:P0"/],
    [{ startSpread: -1 }, -1, /“startSpread”.*from 0 to/],
    [{ startSpread: "500" }, "500", /“startSpread”/],
    [{ collisions: "yes" }, "yes", /“collisions”.*true or false/],
    [{ floor: [20, 12] }, [20, 12], /“floor”.*\{"size": \[20, 12\]\}/],
  ] as const;
  for (const [change, value, error] of cases) {
    it(`is named and kept apart, and the rest opens: ${JSON.stringify(value)}`, () => {
      const { project, said } = opened(change);
      const { unused, ...rest } = project;
      assert.equal(said.length, 1);
      assert.match(said[0], /^error/);
      assert.match(said[0], error);
      assert.deepEqual(rest, good);
      assert.deepEqual(unused[0].value, value);
    });
  }

  it("leaves out only the part of the floor that is past the limit", () => {
    for (const size of [
      [100_001, 5],
      [0, 5],
    ]) {
      const { project, said } = opened({ floor: { size, note: "hall" } });
      assert.deepEqual(project.floor, { note: "hall" });
      assert.match(said[0], /“floor.size”.*at most 100,?000/);
    }
  });

  it("gives a tile whose place is not whole numbers a free one", () => {
    const devices = [[0, 0], [0.5, 0], "x"].map((at, i) => ({ id: `${i}`, program: "t", at }));
    const programs = [{ id: "t", device: "blinks", source: "" }];
    const { project, said } = opened({ programs, devices, wires: [] });
    assert.match(said[0], /device “1”.*two whole numbers/);
    assert.deepEqual(
      project.devices.map(({ at }) => at),
      [
        [0, 0],
        [1, 0],
        [0, 1],
      ],
    );
  });

  it("is found on a lesson's bench too", () => {
    const bench = { devices: [{ id: "1", program: "main", kind: "microbit" }], wires: [WIRE] };
    const { project, said } = opened({ lesson: { steps: [{ title: "", text: "" }], bench } });
    assert.match(said[0], /On the lesson's bench: The wire.*no device “2”/);
    assert.deepEqual([project.wires, project.lesson.bench.wires], [[WIRE], []]);
  });

  it("is told for the first thirty, and counted for the rest", () => {
    const { said } = opened({ wires: Array(1000).fill(["1:P1", "9:P2"]) });
    assert.deepEqual([said.length, said.at(-1)], [31, "error: More of this kind: 970."]);
  });

  it("never stops a file from opening, and is gone once that is saved", () => {
    const keys = fc.constantFrom("startSpread", "clockDrift", "wires", "floor", "unused");
    const deviceKeys = fc.constantFrom("at", "name", "heading", "wanders");
    fc.assert(
      fc.property(keys, deviceKeys, fc.jsonValue(), (key, deviceKey, value) => {
        const { project } = opened({ [key]: value, ...second({ [deviceKey]: value }) });
        assert.deepEqual(parseProject(serializeProject(project)), project);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

it("warns of a misspelt key, and not of somebody's own", () => {
  const keys = { startspread: 1, clock_drift: 1, colisions: 1, wries: 1, author: 1, game: 1 };
  const { said } = opened({ ...keys, ...second({ wander: true }), floor: { Size: [1, 1] } });
  assert.deepEqual(
    said.map((each) => /^warning.*Did you mean “(\w+)”/.exec(each)[1]),
    ["startSpread", "clockDrift", "collisions", "wires", "wanders", "size"],
  );
});

it("runs, checks and converts the rest in the CLI, and exits with 1", async () => {
  const checks = [
    { name: "n", for: 9, expect: [{ at: 9, device: "2", variable: "n", equals: 1 }] },
  ];
  const bad = { ...good, ...second({ at: ["far", 0] }), checks };
  const file = write("bad-floor.glowbench.json", bad);
  const ran = await glowbenchJson("run", file, toLinkHash(bad), "--for", "50", "--trusted");
  const checked = await glowbenchJson("check", file, "--trusted");
  const marked = await glowbenchJson(
    "check",
    write("n.ts", "let n = 1"),
    "--checks",
    file,
    "--trusted",
  );
  const converted = await glowbenchJson("convert", file, "--to", "project", "--out-dir", "mended");
  for (const { status, results } of [ran, checked, marked, converted]) {
    assert.equal(status, 1);
    for (const { problems } of results) assert.match(problems[0].message, /place of device “2”/);
  }
  for (const { devices } of ran.results) assert.deepEqual(devices[1].serial, ["on"]);
  for (const { results } of [checked, marked]) assert.equal(results[0].checks[0].failed, 0);
  assert.deepEqual(JSON.parse(read(converted.results[0].outputs[0])).unused, [
    { device: "2", key: "at", value: ["far", 0] },
  ]);
});
