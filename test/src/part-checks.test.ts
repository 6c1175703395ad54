import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { trial } from "../../src/checks/trial";
import { clipPart, putPartBack, setPartUp, takePartOff } from "../../src/project/part-edits";
import { planFor } from "../support/bench";

const source = `light.sendWS2812Buffer(hex\`00ff00 000000\`, DigitalPin.P0)
  pins.servoWritePin(AnalogPin.P1, 45)
  pins.i2cWriteBuffer(0x3c, hex\`00af\`)
  pins.i2cWriteNumber(0x44, 1, NumberFormat.UInt8LE)
  input.onButtonPressed(Button.A, () => pins.digitalWritePin(DigitalPin.P2, 1))`;

describe("an expectation on a part", () => {
  const plan = planFor({
    programs: [{ id: "main", device: "microbit", source }],
    devices: [{ id: "1", program: "main", parts: [{ kind: "led", pin: "P2" }] }],
  });

  function verdict(expectation) {
    const expect = [{ at: 100, device: "1", ...expectation }];
    const running = trial(plan, { name: "", for: 300, inputs: ["150 1 click A"], expect });
    for (;;) {
      const { done, value } = running.next();
      if (done) return value ? inEnglish(value.message) : "passes";
    }
  }

  const [red, dark] = [
    [255, 0, 0],
    [0, 0, 0],
  ];
  const blank = Array(64).fill(".".repeat(128));
  const cases = [
    [{ kind: "strip", pixels: [red, dark] }, /passes/],
    [{ kind: "strip", pixels: [red, red] }, /strip at P0 of device 1 shows \(0, 0, 0\) at LED 1/],
    [{ kind: "strip", pixels: [red] }, /has 2 LEDs, and should have 1/],
    [{ kind: "servo", pin: "p1", angle: [40, 50] }, /passes/],
    [{ kind: "servo", angle: 90 }, /has the angle 45, and that should be 90/],
    [{ kind: "servo", pin: "P8" }, /the servo at P8 of device 1 is not there/],
    [{ kind: "display", rows: blank }, /passes/],
    [{ kind: "display", rows: blank.with(3, "..#".padEnd(128, ".")) }, /1 dot is.*x = 2, y = 3/],
    [{ kind: "led", on: true }, /the LED at P2 of device 1 is off\./],
    [{ kind: "servo", angel: 45 }, /“angel”, but that has only speed, angle/],
    [{ kind: "toaster" }, /the parts are strip/],
    ["servo", /“part” has a value that is not allowed/],
  ];

  it("passes, or says what is there instead", () => {
    for (const [part, said] of cases) assert.match(verdict({ part }), said);
  });

  it("can span a time, and be forbidden", () => {
    const lit = { from: 0, at: 300, part: { kind: "led", on: true } };
    assert.equal(verdict(lit), "passes");
    assert.match(verdict({ ...lit, not: true }), /At 0.21\d* s, the LED of device 1 is on\./);
  });

  it("doesn't take I²C for a message between devices", () => {
    assert.equal(verdict({ from: 0, not: true, message: { from: "1" } }), "passes");
  });
});

describe("editing a device's parts", () => {
  const bare = { devices: [{ id: "1", program: "main" }] };
  const strip = { kind: "strip", pin: "P0", pixels: [] };

  it("leaves nothing behind of a part that is clipped on and taken off", () => {
    const led = { kind: "led", pin: "P0" };
    assert.deepEqual(takePartOff(clipPart(bare, "1", led), "1", led), bare);
    assert.deepEqual(putPartBack(takePartOff(bare, "1", strip), "1", strip), bare);
  });

  it("keeps a guessed part's settings while it is off", () => {
    const ring = setPartUp(bare, "1", strip, { shape: "ring" });
    const off = takePartOff(ring, "1", strip);
    assert.deepEqual(off.devices[0].parts, [
      { kind: "strip", pin: "P0", guessed: true, shape: "ring", off: true },
    ]);
    assert.deepEqual(putPartBack(off, "1", strip), ring);
  });
});
