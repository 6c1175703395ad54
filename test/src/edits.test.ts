import assert from "node:assert/strict";
import { it } from "node:test";
import {
  addDevice,
  keepCheck,
  removeProgram,
  renameProgram,
  withDevices,
} from "../../src/project/edits";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";

const check = { name: "heart", for: 100 };
const lesson = {
  ...projectOf("Lesson", "blinks", ""),
  checks: [check],
  lesson: {
    steps: [{ title: "One", text: "", check: "heart", program: "main" }],
    start: [{ program: "main", source: "" }],
  },
};

it("lets devices and lesson steps follow a renamed program", () => {
  const renamed = parseProject(serializeProject(renameProgram(lesson, "main", "tile")));
  const users = [...renamed.devices, ...renamed.lesson.steps, ...renamed.lesson.start];
  assert.deepEqual(
    users.map(({ program }) => program),
    ["tile", "tile", "tile"],
  );
});

it("keeps a lesson's unknown keys through a save", () => {
  const steps = [{ title: { en: "One", de: "Eins", fr: "Un" }, text: "", minutes: 5 }];
  const extended = { ...lesson, lesson: { steps, author: "Ada" } };
  assert.deepEqual(parseProject(serializeProject(extended)), extended);
});

it("lets a lesson step follow a renamed check", () => {
  const changed = keepCheck(lesson, { ...check, name: "face" }, check);
  assert.deepEqual([changed.checks.length, changed.lesson.steps[0].check], [1, "face"]);
  assert.equal(keepCheck(lesson, { ...check, name: "face" }).lesson.steps[0].check, "heart");
});

it("gives each new tile a free name and a free place, and removes tiles with their program", () => {
  const gapped = { ...lesson, devices: [{ id: "2", program: "main", at: [1, 0] }] };
  const { devices } = addDevice(addDevice(gapped, "main"), "main");
  assert.deepEqual(
    devices.map(({ id }) => id),
    ["2", "1", "3"],
  );
  assert.equal(new Set(devices.map(({ at }) => at.join())).size, 3);
  assert.deepEqual(removeProgram(gapped, "main").devices, []);
});

it("takes a device's faults away with it", () => {
  const three = addDevice(addDevice(lesson, "main"), "main");
  const faults = { radioLoss: 5, switchedOff: ["1", "3"], deadLinks: [["2", "3"]] };
  const two = withDevices({ ...three, faults }, three.devices.slice(0, 2));
  assert.deepEqual(two.faults, { radioLoss: 5, switchedOff: ["1"] });
  assert.equal(
    removeProgram({ ...three, faults: { outOfRange: ["2"] } }, "main").faults,
    undefined,
  );
});
