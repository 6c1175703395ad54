import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { migrated } from "../../src/project/migration";
import { putPartBack } from "../../src/project/part-edits";
import { benchFor, serialOf } from "../support/bench";

const source = `light.sendWS2812Buffer(pins.createBuffer(900), DigitalPin.P0)
  console.log(pins.i2cWriteBuffer(0x3c, pins.createBuffer(100)))
  console.log(input.runningTime())
  pins.digitalWritePin(DigitalPin.P1, 1); control.waitMicros(10)
  pins.digitalWritePin(DigitalPin.P1, 0)
  console.log(pins.pulseIn(DigitalPin.P2, PulseValue.High, 29000))`;

const stored = {
  version: 1,
  programs: [{ id: "main", device: "microbit", source }],
  devices: [{ id: "1", program: "main" }],
};
const checks = [{ name: "old", for: 100, expect: [] }];

function printed(project) {
  const bench = benchFor(project);
  bench.runUntil(100);
  return serialOf(bench);
}

describe("a project of version 1 that drives parts", () => {
  it("runs as it did if it has checks, until a part is put back", () => {
    const project = migrated({ ...stored, checks });
    assert.deepEqual(printed(project), ["0", "0", "0"]);
    assert.deepEqual(printed(putPartBack(project, "1", { kind: "sonar" })), ["0", "0", "1740"]);
  });

  it("gets its parts if it has none", () => {
    assert.deepEqual(printed(migrated(stored)), ["0", "18", "1740"]);
  });
});
