// An exported sketch means what the bench showed.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { compileProgram } from "../../../codegen/compile";
import { toSketch } from "../../../codegen/cpp/sketch";
import { isTaken } from "../../../codegen/cpp/taken-names";
import { uno } from "../../../codegen/devices/panel/chips";
import { checkProgram } from "../../../codegen/frontend/check";
import { environmentOf } from "../../../runtime/environment";
import { inEnglish } from "../../../speech/speaker";
import { refusedByIde, sketchName } from "../../../src/export/sketch-names";
import { buildCore, CPP_FLAGS, sketchOf, tool, Uno, UNO_FLAGS, withAvr } from "../../support/avr";
import { benchFor, run, serialOf } from "../../support/bench";
import { namesTakenBy } from "../../support/core-names";

const onBench = (source: string) => serialOf(run(source, { device: "panel", for: 200 }));

describe("on an Uno as on the bench", () => {
  it("variables start at their line, have any name, and hold large numbers", withAvr, () => {
    const source = `function early() { console.log(b + " " + word + on + fixed); b = 9; unset = 4 }
      early()
      let b = 5, unset: number, word = "w", on = true
      const fixed = 7
      let loop = 1, setup = 2, char32_t = 3
      console.log(b + " " + unset + " " + (loop + setup + char32_t))
      let ms = 3000000000
      const later = ms + 1, gap = ms - 3000000005
      console.log(ms + " " + later + " " + gap + " a\\0b")
      const from = micros()
      delayMicroseconds(30000)
      console.log(Math.idiv(micros() - from, 2000))
      console.log(Math.abs(int32(millis() >> 30) - 2147483647 - 1) < 0)
      console.log("end")`;
    const expected = ["0 false7", "5 0 6", "3000000000 3000000001 -5 a\0b", "15", "true", "end"];
    assert.deepEqual(onBench(source), expected);
    assert.deepEqual(new Uno(sketchOf(source)).linesUntilEnd(), expected);
  });

  it("a press during a busy wait counts", withAvr, () => {
    const source = `onButtonPressed(0, function () { console.log("end") })
      function setup() { while (millis() < 90) {} }`;
    assert.deepEqual(serialOf(run(source, { device: "panel", inputs: ["20 1 click 0"] })), ["end"]);
    const uno = new Uno(sketchOf(source));
    uno.setPin(4, true);
    for (const isUp of [true, false, true, true]) {
      uno.setPin(5, isUp);
      uno.run(25);
    }
    assert.deepEqual(uno.serial, ["end"]);
  });
});

describe("the names that a core has taken", () => {
  it("include all that the installed Uno core has", withAvr, () => {
    const libraries = ["libc.a", "libm.a"].map((name) =>
      tool("avr-gcc", [...UNO_FLAGS, `-print-file-name=${name}`]).trim(),
    );
    const names = namesTakenBy({
      tools: "avr-",
      flags: [...UNO_FLAGS, ...CPP_FLAGS],
      prelude: "#include <Arduino.h>",
      libraries: [buildCore(), ...libraries],
    });
    for (const kind of ["PORTB", "Stream", "timer0_millis"]) assert.ok(names.includes(kind), kind);
    assert.deepEqual(
      names.filter((name) => !isTaken(name, uno)),
      ["loop", "setup"],
    );
  });

  it("are changed for that board alone", () => {
    const source = "let reverse = 1, BIT0 = 1, Update = 1, crc32 = 1, Serial1 = 1, wifi_on = 1";
    const kept = (board) => sketchOf(source, "panel", board).match(/^uint8_t (?!my)/gm)?.length;
    assert.deepEqual([kept("uno"), kept("d1-mini")], [6, undefined]);
  });
});

it("gives a D1 mini's system a turn in every loop and every recursion", () => {
  const source = `function deep(n: number): number { return n < 2 ? 1 : deep(n - 1) + deep(n - 2) }
    function flat() { return 1 }
    while (millis() < 9000) {}
    do { continue } while (digitalRead(D1) == flat())
    for (;;) deep(40)`;
  const turns = (board) => sketchOf(source, "panel", board).match(/\{\s+optimistic_yield/g)?.length;
  assert.deepEqual([turns("d1-mini"), turns("uno")], [4, undefined]);
});

describe("a number that doesn't fit", () => {
  const warnings = (source: string) =>
    compileProgram({ id: "main", device: "panel", source }).problems.map(
      ({ severity, place, message }) => `${severity} ${place?.line}: ${inEnglish(message)}`,
    );

  it("gets a warning on its line", () => {
    const cases = {
      "let ms: int32 = 3000000000": /becomes -1294967296/,
      "let level: uint8 = 300": /becomes 44/,
      "delayMicroseconds(100000)": /0 to 65535/,
      "delay(5000000000)": /5000000000 doesn't fit/,
      "const day = 86400000; let month = 30 * day": /2592000000 doesn't fit/,
      "let ms = 5000000001": /seven digits/,
      "let ms = -3000000000": /seven digits/,
      "let ms = 3000000000; ms = -1": /below 0/,
      "let n = -1; console.log(n < 3000000000)": /below 0/,
    };
    for (const [source, message] of Object.entries(cases)) {
      const found = warnings(`\n${source}`);
      assert.equal(found.length, 1, `${source}: ${found}`);
      assert.match(found[0], /^warning 2: /);
      assert.match(found[0], message);
    }
  });

  it("gets none where it is meant", () => {
    const source = `let a = uint8(300), b: uint8 = -1, c = 5e9, d: float32 = 5000000001, e = 0xFFFFFFFF
      let f = uint32(2000000000 * 3), g: uint8 = 2.5, h = millis() - 5, i = 1 << 31`;
    assert.deepEqual(warnings(source), []);
  });
});

describe("a panel's pins", () => {
  function wired(board: string | undefined, source: string) {
    const programs = [{ id: "main", device: "panel", source, board }];
    const bench = benchFor({ programs, devices: [{ id: "1", program: "main" }] });
    bench.runUntil(100);
    const { leds, builtInLed } = bench.devices.get("1").view();
    return [...serialOf(bench), ...leds, builtInLed];
  }

  it("are those of the board that the program names", () => {
    const source = `let pin = A0
      console.log(pin + " " + LED_BUILTIN)
      analogWrite(10, 0); analogWrite(pin, 0); analogWrite(12, 55); analogWrite(LED_BUILTIN, 200)`;
    assert.deepEqual(wired("uno", source), ["14 13", 255, 0, 255]);
    assert.deepEqual(wired("d1-mini", source), ["17 2", 200, 0, 55]);
    assert.deepEqual(wired(undefined, source), ["17 13", 200, 0, 255]);
  });

  it("are pointed out where another board differs", () => {
    const lines = (board, benchBoard?) => {
      const source = [
        "let pin = A0; analogRead(pin); pinMode(LED_0, OUTPUT)",
        "console.log(pin)",
        "digitalWrite(LED_BUILTIN, HIGH)",
        "digitalWrite(10, HIGH)",
        "analogRead(A2)",
      ].join("\n");
      const { problems } = toSketch(
        checkProgram(source, environmentOf({ device: "panel" })),
        board,
        benchBoard,
      );
      return problems.map(({ severity, place }) => `${severity} ${place?.line}`);
    };
    assert.deepEqual(lines("uno", "uno"), []);
    assert.deepEqual(lines("uno"), ["warning 1"]);
    assert.deepEqual(lines("d1-mini", "uno"), ["warning 1", "warning 3", "warning 4", "error 5"]);
  });
});

it("names a sketch so that the Arduino IDE takes it", () => {
  const names = ["Würfel 2", "Größe.", "café (neu)!", "-x", "🎲", "con", "Игра", "骰子".repeat(40)];
  assert.deepEqual(names.slice(0, 5).map(sketchName), [
    "Wuerfel-2",
    "Groesse",
    "cafe-neu",
    "x",
    "sketch",
  ]);
  for (const name of names) assert.match(sketchName(name), /^\w([\w.-]{0,61}[\w-])?$/);
  assert.deepEqual(refusedByIde("Wuerfel-2.ino"), []);
  assert.match(inEnglish(refusedByIde("Würfel.ino")[0].message), /Call it “Wuerfel.ino”/);
});
