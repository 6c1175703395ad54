import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { act, run, serialOf } from "../../../support/bench";
import { board, printed, warningsOf } from "../../../support/boards";
import { runOnFirmware, withFirmware } from "../../../support/firmware";
import { bytes, displayAndEvents, gameAndMusic, programOf } from "./firmware-questions";
import { randomScript } from "./random-scripts";

/** For a longer run by hand: FIBER_SCRIPTS=300. */
const SCRIPTS = Number(process.env.FIBER_SCRIPTS ?? 3);
const SCRIPTS_A_BOOT = 3;

async function compare(topics: Record<string, string>) {
  const source = programOf(topics);
  const { lines, ending, panic } = await runOnFirmware(source);
  assert.deepEqual({ ending, panic }, { ending: "end", panic: undefined });
  const onBench = serialOf(run(source, { for: 100_000 })).map((line) => line.trimEnd());
  assert.deepEqual(onBench, lines);
}

describe("the bench answers as the firmware does", withFirmware, () => {
  it("about the display, events and timers", () => compare(displayAndEvents));
  it("about sprites, music and pins", () => compare(gameAndMusic));
  it("about buffers and the serial line", () => compare(bytes));

  for (let first = 1; first <= SCRIPTS; first += SCRIPTS_A_BOOT) {
    const seeds = Array.from({ length: SCRIPTS_A_BOOT }, (_, i) => first + i);
    it(`about the order of fibers in the random scripts ${seeds.join(", ")}`, () =>
      compare(Object.fromEntries(seeds.map((seed) => [`script${seed}`, randomScript(seed)]))));
  }
});

describe("what goes wrong on a board", () => {
  const warnings = [
    ["basic.pause(-5000)", /far below 0/],
    ["led.enable(false); basic.showNumber(1)", /switched off/],
    ["images.createImage(`#`).scrollImage(-1, 10)", /less than 0/],
    ["while (true) radio.sendNumber(1)", /never pauses/],
  ] as const;
  for (const [source, warning] of warnings) {
    it(`holds the program up and warns: ${source}`, () => {
      const bench = run(`pause(1); control.inBackground(() => { ${source}; console.log("on") })`, {
        for: 2000,
      });
      assert.deepEqual(serialOf(bench), []);
      assert.match(warningsOf(bench).join(), warning);
    });
  }

  it("warns of a lost event, and of handlers that replace each other in a harmful way", () => {
    const bench = run(`control.onEvent(9, 1, () => control.onEvent(9, 1, () => {}))
      for (let i = 0; i < 10; i++) control.raiseEvent(9, 1)
      function arm(n: number) { control.onEvent(8, 1, () => console.log(n)) }
      arm(1); arm(2); arm(3)
      control.onEvent(7, 1, () => {}); control.onEvent(7, 0, () => {})`);
    assert.match(warningsOf(bench).join(), /is lost.*error 840.*takes the place.*runs at once/);
  });

  it("stops at a change to a hex literal, but not to its copy", () => {
    const [copy, error] = printed(
      "const b = hex`0102`, c = b.slice(); c.fill(7); log(c.toHex()); b.fill(7)",
    );
    assert.equal(copy, "0707");
    assert.match(error, /can't be changed/);
  });

  it("leaves a pin as it was after a value out of range", () => {
    const bench =
      run(`pins.digitalWritePin(DigitalPin.P0, 0); pins.digitalWritePin(DigitalPin.P0, 2)
      pins.analogWritePin(AnalogPin.P1, 5); pins.analogWritePin(AnalogPin.P1, 1024)
      pins.servoWritePin(AnalogPin.P2, 200); pins.servoWritePin(AnalogPin.P2, -1)`);
    const values = board(bench)
      .view()
      .pins.map(({ value }) => value);
    assert.deepEqual(values, [0, 5, 180]);
    assert.equal(warningsOf(bench).length, 3);
  });

  it("keeps 20 typed bytes, unless it is told to keep more or waits for more", () => {
    const lengths = [
      "pause(100); console.log(serial.readString().length)",
      "serial.setRxBufferSize(99); pause(100); console.log(serial.readString().length)",
      "console.log(serial.readBuffer(25).length)",
    ].flatMap((source) => {
      const bench = run(source, { for: 10 });
      act(bench, `1 serial ${"x".repeat(30)}`);
      bench.runUntil(200);
      return serialOf(bench);
    });
    assert.deepEqual(lengths, ["20", "31", "25"]);
  });
});
