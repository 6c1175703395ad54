import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { LED_PINS } from "../../runtime/devices/panel/wiring";
import { inEnglish } from "../../speech/speaker";
import { judgeFor } from "../../src/checks/hunt";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";
import { Runner } from "../../src/run/runner";
import { planFor, run, serialOf } from "../support/bench";
import { glowbenchJson, write } from "../support/cli";
import { inGerman } from "../support/words";

const board = (source: string) => projectOf("Test", "microbit", source);

async function verdict(project, expect, more = {}) {
  const check = { name: "it", for: 1000, expect: expect.map((each) => ({ device: "1", ...each })) };
  return judgeFor(new Runner(), planFor(project))({ ...check, ...more }, 1);
}

describe("serialIncludes", () => {
  const finds = async (source: string, serialIncludes: string, more = {}) =>
    !(await verdict(board(source), [{ at: 1000, serialIncludes }], more));
  const LONG = 'let s = ""\nfor (let i = 0; i < 300; i++) s += "12345"\n';

  it("sees the end of a long line, also one that is written in pieces", async () => {
    assert.ok(await finds(`${LONG}console.log(s + "end")`, "5end"));
    const pieces = `${LONG}serial.writeString(s + "e"); serial.writeString("n"); serial.writeLine("d")`;
    assert.ok(await finds(pieces, "5end"));
  });

  it("sees a line that the log has dropped", async () => {
    const flood = `${LONG}s = s.replaceAll("12345", "\\n")
      console.log("first"); for (let i = 0; i < 400; i++) console.log(s)`;
    assert.ok(await finds(flood, "first"));
  });

  it("joins no lines, sees no padding, and keeps what a reset breaks off", async () => {
    assert.ok(!(await finds('serial.writeLine("a"); serial.writeLine("b")', "ab")));
    assert.ok(!(await finds('serial.writeLine("a")', "a ")));
    const inputs = ["100 1 reset"];
    assert.ok(!(await finds('serial.writeString("a")', "aa", { inputs })));
    assert.deepEqual(serialOf(run('serial.writeString("a")', { inputs })), ["a"]);
  });
});

it("run --json says what its logs have left out", () => {
  const source = `let s = ""
    for (let i = 0; i < 1001; i++) s += "\\n"
    for (let i = 0; i < 100; i++) serial.writeString(s)
    for (let i = 0; i < 1200; i++) serial.writeString("x")`;
  const files = [write("flood.ts", source), write("quiet.ts", 'console.log("a")')];
  const [flood, quiet] = glowbenchJson("run", ...files, "--for", "500", "--trusted").results;
  assert.deepEqual(flood.leftOut, { serialLines: 100, lineEnds: 1, messages: 0 });
  assert.match(flood.problems[0].message, /lines left out: 100\./);
  assert.match(flood.problems[1].message, /cut short: 1\./);
  assert.deepEqual([quiet.leftOut, quiet.problems], [undefined, []]);
});

describe("what a check or a fault says to no effect", () => {
  const printer = board('console.log("a")');
  const met = { at: 500, serialIncludes: "a" };

  it("is an error that names each key and device", async () => {
    const faults = { radiodelay: 5, deadLinks: [["1", "6"]] };
    const expect = [
      { ...met, form: 0, constructor: 1 },
      { at: 500, device: "7", sameLeds: true },
    ];
    const more = { input: [], inputs: ["1 8 click A", "2 8 click A", "3 9 click A"] };
    const { cause, message } = await verdict({ ...printer, faults }, expect, more);
    assert.equal(cause, "check");
    for (const name of ["radiodelay", "6", "form", "constructor", "7", "input", "8", "9"]) {
      assert.equal(inEnglish(message).split(`“${name}”`).length, 2, name);
      assert.ok(inGerman(message).includes(`„${name}“`));
    }
  });

  it("is an error when it is the only mistake, too", async () => {
    const failures = [
      await verdict({ ...printer, faults: { outOfRange: ["2"] } }, [met]),
      await verdict({ ...printer, faults: { loss: 1 } }, [met]),
      await verdict(printer, [{ ...met, Not: true }]),
      await verdict(printer, [{ ...met, equals: 2 }]),
      await verdict(printer, [met], { Inputs: [] }),
      await verdict(printer, [{ at: 500, not: true, leds: [0, 0] }]),
      await verdict(printer, [{ at: 500, not: true, serialIncludes: "a\nb" }]),
    ];
    assert.deepEqual(
      failures.map((failure) => failure?.cause),
      Array(7).fill("check"),
    );
  });

  it("stays in the file, which opens whole", () => {
    const checks = [
      { name: "it", for: 500, expect: [{ ...met, form: 0, not: "x", message: "a note" }] },
    ];
    const file = { ...printer, checks, faults: { loss: 1, switchedOff: ["9"] } };
    assert.deepEqual(JSON.parse(serializeProject(parseProject(JSON.stringify(file)))), file);
  });
});

it("an expected message is one with all that the expectation says", async () => {
  const devices = ["1", "2"].map((id) => ({ id, program: "main" }));
  const sender = board(
    'input.onButtonPressed(Button.A, () => radio.sendValue("hp", 3))\nradio.setGroup(1)',
  );
  const causeOf = async (message, at = 900) =>
    (await verdict({ ...sender, devices }, [{ at, message }], { inputs: ["300 1 click A"] }))
      ?.cause;
  assert.equal(await causeOf({ from: "1", to: "2", name: "hp", value: 3 }), undefined);
  assert.equal(await causeOf({ name: "hp" }, 200), "expectation");
  for (const other of [{ from: "2" }, { to: "1" }, { value: 4 }, { text: "hp" }]) {
    assert.equal(await causeOf(other), "expectation");
  }
  for (const bad of [{ nam: "hp" }, { to: "3" }, "hp"]) assert.equal(await causeOf(bad), "check");
});

it("a span sees the afterglow of a panel's LED, while its program sleeps", async () => {
  const source = `function setup() {
      const pin = ${LED_PINS[0]}
      pinMode(pin, OUTPUT); delay(100)
      for (let i = 0; i < 4; i++) { digitalWrite(pin, i % 2 == 0 ? HIGH : LOW); delay(2) }
      delay(5000)
    }`;
  const bench = run(source, { device: "panel", for: 125 });
  const leds = bench.devices.get("1").leds();
  assert.ok(leds[0] > 0 && leds[0] < 255);
  const panel = projectOf("Test", "panel", source);
  assert.equal(await verdict(panel, [{ from: 50, at: 900, leds }]), undefined);
});

describe("what must not be so", () => {
  const blip = board(`let lit = false
    basic.pause(300); lit = true; console.log("lit"); basic.pause(2); lit = false`);
  const lit = { not: true, variable: "lit", equals: true };

  it("fails at the first moment of its span at which it is so", async () => {
    const { at, message } = await verdict(blip, [{ from: 0, at: 900, ...lit }]);
    assert.equal(at, 300);
    assert.match(
      inEnglish(message),
      /“lit” on device 1 is true. That must not be so from 0 s to 0.9 s/,
    );
    assert.ok(await verdict(blip, [{ at: 301, ...lit }]));
    assert.ok(await verdict(blip, [{ at: 900, not: true, serialIncludes: "lit" }]));
  });

  it("passes if it is so only outside its span", async () => {
    const expect = [
      { from: 0, at: 299, ...lit },
      { from: 310, at: 1000, ...lit },
      { at: 299, not: true, serialIncludes: "lit" },
      { from: 0, at: 900, ...lit, not: false },
    ];
    assert.equal(await verdict(blip, expect), undefined);
  });
});
