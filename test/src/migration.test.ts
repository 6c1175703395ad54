import fc from "fast-check";
import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { benchOf } from "../../src/checks/checked-bench";
import { judgeFor } from "../../src/checks/hunt";
import { onLessonBench } from "../../src/lessons/step-bench";
import { fingerprintOf, migrated, migratedBareBench } from "../../src/project/migration";
import {
  parseProject,
  parseStored,
  readProject,
  serializeProject,
} from "../../src/project/project-file";
import { fromLinkHash, storedInLink, toLinkHash } from "../../src/project/share-link";
import { Runner } from "../../src/run/runner";
import { planFor } from "../support/bench";

const fixture = (name: string) => fs.readFileSync(`test/fixtures/version-1/${name}`, "utf8");

const source = "let heard = 0\nradio.onReceivedNumber(() => heard++)\nradio.sendNumber(1)";
const odd = {
  floor: "third",
  wires: 7,
  startSpread: 500,
  collisions: true,
  unused: "mine",
  format: "glowbench",
  version: 1,
  name: "Old",
  programs: [
    { id: "main", device: "microbit", source },
    { id: "tile", device: "blinks", source: "" },
  ],
  devices: [
    { name: 7, id: "1", program: "main", at: [0, 0], heading: "north" },
    { id: "2", program: "main", at: [900, 0], wanders: true, name: "Ada" },
    { id: "3", program: "tile", at: [2, 1] },
  ],
  checks: [
    { name: "hears", for: 50, expect: [{ at: 50, device: "2", variable: "heard", equals: 1 }] },
  ],
};
const open = (data: object) => parseProject(JSON.stringify(data));
const verdictOn = (project) => judgeFor(new Runner(), planFor(project))(project.checks[0], 1);

describe("a project of version 1", () => {
  it("changes in nothing but its version, as a file and as a link", () => {
    const text = fixture("project.glowbench.json");
    const project = { ...JSON.parse(text), version: 2 };
    assert.deepEqual(readProject(text), { project, problems: [] });
    assert.deepEqual(fromLinkHash(new URL(fixture("link.txt")).hash), project);
  });

  it("keeps its verdicts where version 2 would give its keys a meaning", async () => {
    assert.equal(await verdictOn(open(odd)), undefined);
    const { project } = readProject(JSON.stringify({ ...odd, version: 2 }));
    assert.equal((await verdictOn(project)).cause, "expectation");
  });

  it("keeps what those keys held, through any number of saves", () => {
    const project = open(odd);
    assert.deepEqual(project.devices, [
      { id: "1", program: "main" },
      { id: "2", program: "main", name: "Ada" },
      { id: "3", program: "tile", at: [2, 1] },
    ]);
    assert.deepEqual(project.unused, [
      { key: "startSpread", value: 500 },
      { key: "collisions", value: true },
      { key: "wires", value: 7 },
      { key: "floor", value: "third" },
      { key: "unused", value: "mine" },
      { device: "1", key: "at", value: [0, 0] },
      { device: "1", key: "heading", value: "north" },
      { device: "1", key: "name", value: 7 },
      { device: "2", key: "at", value: [900, 0] },
      { device: "2", key: "wanders", value: true },
    ]);
    assert.deepEqual(readProject(serializeProject(project)), { project, problems: [] });
    assert.deepEqual(migrated(odd), project, "as the database has it");
  });

  it("says which of its keys would work in version 2", () => {
    const [{ severity, message }, second] = readProject(JSON.stringify(odd)).problems;
    assert.deepEqual([severity, second], ["warning", undefined]);
    assert.match(inEnglish(message), /: “startSpread”, “collisions”, “at”, “wanders”\. To use/);
  });

  it("opens with no error, whatever those keys hold", () => {
    const keys = fc.constantFrom(
      "startSpread",
      "clockDrift",
      "collisions",
      "wires",
      "floor",
      "unused",
    );
    const deviceKeys = fc.constantFrom("name", "heading", "wanders");
    fc.assert(
      fc.property(keys, deviceKeys, fc.jsonValue(), (key, deviceKey, value) => {
        const devices = [{ id: "1", program: "main", [deviceKey]: value }];
        const project = open({ ...odd, [key]: value, devices });
        assert.ok(key === "unused" || !(key in project));
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it("has its lesson's bench, and one that a class is marked on, brought along", async () => {
    const bench = { startSpread: 500, devices: benchOf(odd).devices };
    const project = open({ ...odd, lesson: { steps: [{ title: "", text: "" }], bench } });
    assert.equal(await verdictOn(onLessonBench(project, ...project.checks)), undefined);
    assert.deepEqual(migratedBareBench(bench), { devices: benchOf(project).devices });
  });

  it("is known by the fingerprint that release 1 gave it, also when it is shared again", () => {
    const { hash } = new URL(fixture("link.txt"));
    assert.equal(fingerprintOf(storedInLink(hash)), "57cfe4d2692e1d4d");
    assert.equal(fingerprintOf(storedInLink(toLinkHash(fromLinkHash(hash)))), "57cfe4d2692e1d4d");
    assert.equal(fingerprintOf(parseStored(JSON.stringify(odd))), "1f6e105bf0a9b75a");
  });
});
