import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { deviceKind } from "../../../../runtime/devices";
import type { BoardView } from "../../../../runtime/devices/makecode/view";
import type { Bench } from "../../../../runtime/kernel/bench";
import { problemsOn } from "../../../../runtime/session";
import { isOnDevice, objectionToWire, parseEnd } from "../../../../runtime/world/wires";
import { inEnglish } from "../../../../speech/speaker";
import { act, benchFor, serialOf } from "../../../support/bench";

/** One board a source, named "1", "2"… `wires` are as "1:P1-2:P2 1:GND-2:GND". */
function wired(wires: string, sources: string[], inputs: string[] = [], kinds: string[] = []) {
  const programs = sources.map((source, i) => ({
    id: `${i + 1}`,
    device: kinds[i] ?? "microbit",
    source,
  }));
  const devices = programs.map(({ id }) => ({ id, program: id }));
  const pairs = wires.split(" ").map((wire) => wire.split("-") as [string, string]);
  return benchFor({ programs, devices, wires: wires ? pairs : [] }, { inputs });
}

function logOf(bench: Bench, device: string, ms = 1000) {
  bench.runUntil(ms);
  return serialOf(bench, device).join(" ");
}

const viewOf = (bench: Bench, id: string) => bench.devices.get(id)!.view() as BoardView;
const warningsOf = (bench: Bench) => problemsOn(bench).map(({ message }) => inEnglish(message));

const HIGH = "pins.digitalWritePin(DigitalPin.P1, 1)";
const LOW = "pins.digitalWritePin(DigitalPin.P1, 0)";
const READ = "pins.digitalReadPin(DigitalPin.P2)";
/** Reads at 50 ms, at 150 ms and so on. */
const sample = (what: string, times: number) =>
  `basic.pause(50); for (let i = 0; i < ${times}; i++) { console.log(${what}); basic.pause(100) }`;
const EDGES = `pins.P2.onEvent(PinEvent.Rise, () => console.log("rise"))
  pins.P2.onEvent(PinEvent.Fall, () => console.log("fall"))`;

describe("a wire's ends", () => {
  it("part at the last colon, and take a pin in any case", () => {
    assert.deepEqual(parseEnd("a:b:gnd"), { device: "a:b", pin: "GND" });
    assert.ok(isOnDevice(["a:b:P1", "2:P1"], "a:b"));
    assert.ok(!isOnDevice(["a:b:P1", "2:P1"], "a"));
  });

  it("are refused with the reason", () => {
    const kinds = new Map([
      ["1", "microbit"],
      ["2", "calliope"],
      ["t", "blinks"],
    ]);
    const kindOf = (id: string) => (kinds.has(id) ? deviceKind(kinds.get(id)!) : undefined);
    assert.equal(objectionToWire(["1:3v", "2:c16"], kindOf), undefined);
    for (const [end, reason] of [
      ["P1", /as in “1:P1”/],
      ["9:P1", /no device “9”/],
      ["1:P17", /no pin “P17”/],
      ["2:MIC", /no pin “MIC”/],
      ["t:P1", /no pins for a lead/],
      ["1:p1", /same pin/],
    ] as const) {
      assert.match(inEnglish(objectionToWire(["1:P1", end], kindOf)!), reason);
    }
  });

  it("that lead nowhere give a warning, and the other wires work", () => {
    const bench = wired("1:P1-9:P1 1:P1-2:P2", [HIGH, sample(READ, 1)]);
    assert.equal(logOf(bench, "2"), "1");
    assert.match(warningsOf(bench).join(), /no device “9”/);
  });
});

describe("a wire", () => {
  it("carries a level along a line of boards, of either kind, and to the board's own pin", () => {
    const writer = `${HIGH}; console.log(${READ}); basic.pause(100); ${LOW}; console.log(${READ})`;
    const sources = [writer, sample(READ, 2), sample(READ, 2)];
    const kinds = ["microbit", "microbit", "calliope"];
    const bench = wired("3:p2-2:P2 1:P2-1:P1 2:P2-1:P1", sources, [], kinds);
    assert.deepEqual(
      ["1", "2", "3"].map((id) => logOf(bench, id)),
      ["1 0", "1 0", "1 0"],
    );
    assert.deepEqual(warningsOf(bench), []);
  });

  it("shows a level to a busy loop within a turn of that loop, whichever board runs first", () => {
    const writer = `control.waitMicros(2345); ${HIGH}; console.log(control.micros())`;
    const reader = `while (${READ} == 0) {} console.log(control.micros())`;
    for (const bench of [
      wired("1:P1-2:P2", [writer, reader]),
      wired("2:P1-1:P2", [reader, writer]),
    ]) {
      const gap = Number(logOf(bench, "1")) - Number(logOf(bench, "2"));
      assert.ok(Math.abs(gap) <= 2, `${gap} µs apart`);
    }
  });

  it("leaves the boards that have none their long slices", () => {
    const { world } = wired("1:P1-2:P2 2:GND-3:GND", ["", "", "", ""]);
    assert.deepEqual(
      ["1", "3", "4"].map((id) => world.runAheadOf(id)),
      [0, 1000, 1000],
    );
  });

  it("carries pulses to the microsecond, also to a handler that is still busy", () => {
    const pulses = `basic.pause(10); for (const n of [20, 500, 33]) { ${HIGH}; control.waitMicros(n - 2); ${LOW}; control.waitMicros(50) }`;
    const handler = `pins.onPulsed(DigitalPin.P2, PulseValue.High, () => { console.log(pins.pulseDuration()); basic.pause(5) })`;
    const meter = `for (let i = 0; i < 4; i++) console.log(pins.pulseIn(DigitalPin.P2, PulseValue.High, 20000))`;
    const bench = wired("1:P1-2:P2 2:P2-3:P2", [pulses, handler, meter]);
    assert.equal(logOf(bench, "2"), "20 500 33");
    assert.equal(logOf(bench, "3"), "20 500 33 0");
  });

  it("carries an analog value as its average, and as pulses", () => {
    // The first call may begin in the middle of a pulse.
    const pulse = "pins.pulseIn(DigitalPin.P2, PulseValue.High)";
    const writer = `pins.analogWritePin(AnalogPin.P1, 256); basic.pause(100)
      pins.analogSetPeriod(AnalogPin.P1, 1023); basic.pause(100)
      pins.servoWritePin(AnalogPin.P1, 90); basic.pause(100)
      pins.analogSetPitchPin(AnalogPin.P1); pins.analogPitch(500, 0)`;
    const meter = `function high() { ${pulse}; return ${pulse} }
      for (let i = 0; i < 4; i++) { basic.pause(100 * i + 30 - control.millis()); console.log(high()) }`;
    const bench = wired("1:P1-2:P2 1:P1-3:P2", [
      writer,
      sample("pins.analogReadPin(AnalogPin.P2)", 4),
      meter,
    ]);
    assert.equal(logOf(bench, "2"), "256 256 77 512");
    assert.equal(logOf(bench, "3"), "5005 256 1500 1001");
    assert.deepEqual(warningsOf(bench), []);
  });

  it("raises edges, but none from before the program asked for them", () => {
    const writer = `basic.pause(10); ${LOW}; ${HIGH}; ${HIGH}; ${LOW}`;
    const bench = wired("1:P1-2:P2", [
      writer,
      `pins.setPull(DigitalPin.P2, PinPullMode.PullUp); ${EDGES}`,
    ]);
    assert.equal(logOf(bench, "2"), "fall rise fall");
  });

  it("leaves an input to its pull while nothing drives it", () => {
    const pulled = (mode: string) =>
      `pins.setPull(DigitalPin.P2, PinPullMode.${mode}); ${sample(READ, 1)}`;
    const bench = wired("1:P2-2:P2 2:P2-3:P2", [
      pulled("PullUp"),
      sample(READ, 1),
      pulled("PullNone"),
    ]);
    assert.deepEqual(
      ["1", "2", "3"].map((id) => logOf(bench, id)),
      ["1", "0", "1"],
    );
  });

  it("gets nothing from a board that is reset or off, whose 3V lasts through a reset alone", () => {
    const writer = `input.onButtonPressed(Button.A, () => ${HIGH})`;
    const inputs = ["0 1 click A", "200 1 reset", "220 1 click A", "400 1 off"];
    const bench = wired(
      "1:P1-2:P2 1:3V-3:P2",
      [writer, EDGES, `${EDGES}; ${sample(READ, 1)}`],
      inputs,
    );
    assert.equal(logOf(bench, "2"), "rise fall rise fall");
    assert.equal(logOf(bench, "3"), "1 fall");
  });

  it("presses a pin that it holds low, or whose other end is touched", () => {
    const tapped = `input.onPinPressed(TouchPin.P2, () => console.log("tap"))`;
    const writer = `basic.pause(10); ${LOW}; basic.pause(10); ${HIGH}`;
    assert.equal(logOf(wired("1:P1-2:P2", [writer, tapped]), "2"), "tap");
    const touched = wired("1:P2-2:P2", [tapped, tapped], ["100 1 click P2"]);
    assert.deepEqual([logOf(touched, "1"), logOf(touched, "2")], ["tap", "tap"]);
    const held = sample("input.pinIsPressed(TouchPin.P2) ? 1 : 0", 3).replace(
      "basic",
      "input.pinIsPressed(TouchPin.P2); basic",
    );
    assert.equal(logOf(wired("1:GND-1:P2", [held], ["60 1 click P2"]), "1"), "1 1 1");
  });

  it("takes a level by hand at either end, until an output drives it", () => {
    const writer = `basic.pause(200); ${LOW}`;
    const bench = wired(
      "1:P1-2:P2",
      [writer, sample("pins.analogReadPin(AnalogPin.P2)", 3)],
      ["0 1 set P1 300", "100 2 set P2 700"],
    );
    assert.equal(logOf(bench, "2"), "300 700 0");
    assert.deepEqual(viewOf(bench, "2").clips, [
      { pin: "P2", level: 0, driven: true, shorted: false },
    ]);
    assert.deepEqual(warningsOf(bench), []);
  });

  it("carries the serial line, which then leaves USB", () => {
    const redirect = (baud: number) =>
      `serial.redirect(SerialPin.P1, SerialPin.P2, BaudRate.BaudRate${baud})`;
    const sender = `${redirect(9600)}; serial.writeString("grüß#"); serial.redirectToUSB(); serial.writeLine("done")`;
    const receiver = (baud: number) =>
      `${redirect(baud)}; console.log(serial.readUntil("#") + control.millis())`;
    const bench = wired("1:P1-2:P2 1:P1-3:P2", [sender, receiver(9600), receiver(1200)]);
    assert.deepEqual(
      ["1", "2", "3"].map((id) => logOf(bench, id)),
      ["done", "grüß7", ""],
    );
    assert.match(warningsOf(bench).join(), /^Bytes come in at 9.?600 baud/);
  });
});

describe("a short circuit", () => {
  it("is put down to the call that made it, and shows while it lasts", () => {
    const second = `basic.pause(100)\n${LOW}\nbasic.pause(100)\n${HIGH}`;
    const bench = wired("1:P1-2:P1", [HIGH, second]);
    const shorted = (ms: number) => (bench.runUntil(ms), viewOf(bench, "1").clips![0].shorted);
    assert.deepEqual([50, 150, 250].map(shorted), [false, true, false]);
    const [{ device, place, severity, message }, ...others] = problemsOn(bench);
    assert.deepEqual([device, place?.line, severity, others], ["2", 2, "warning", []]);
    assert.match(inEnglish(message), /^Short circuit! P1 of device 2 is wired to P1 of device 1/);
  });

  it("needs no call between 3V and GND, and ends when the supply does", () => {
    const bench = wired("1:3V-2:GND", ["", ""]);
    bench.runUntil(10);
    assert.match(
      warningsOf(bench).join(),
      /GND of device 2 is wired to 3V of device 1|3V of device 1 is wired to GND of device 2/,
    );
    assert.equal(viewOf(bench, "2").clips![0].shorted, true);
    act(bench, "1 off");
    bench.runUntil(20);
    assert.equal(viewOf(bench, "2").clips![0].shorted, false);
  });

  it("is not seen in joined supplies and grounds, nor in outputs that turn together", () => {
    const blink = `${HIGH}; basic.pause(10); ${LOW}`;
    const bench = wired("1:3V-2:3V 1:GND-2:GND 1:P1-2:P1", [blink, blink]);
    bench.runUntil(100);
    assert.deepEqual(warningsOf(bench), []);
  });
});
