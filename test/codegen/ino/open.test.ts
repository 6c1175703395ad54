import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { d1Mini } from "../../../codegen/devices/panel/chips";
import { LineError } from "../../../runtime/problem";
import { loadExample } from "../../../src/node/shipped/examples";
import { sketchOf, Uno, withAvr } from "../../support/avr";
import { benchFor, run, serialOf } from "../../support/bench";
import { glowbenchJson, read, write } from "../../support/cli";
import { chooser } from "../cpp/random-programs";
import { HOBBY } from "./hobby-sketch";
import { open } from "./support";
import { LENIENT, printed } from "./uno";

const SEEDS = Number(process.env.SKETCH_SEEDS ?? 4);

const GAME = `// A tile that counts clicks.

#define PAUSE 500 // ms
enum mood { CALM, CROSS };
byte clicks = 0;
Timer rest;

void setup() {}

// Größe zählt.
void loop() {
  if (buttonSingleClicked()) {
    clicks = (clicks + 1) % 6; // round and round
    rest.set(PAUSE);
  }

  FOREACH_FACE(f) {
    setColorOnFace(f < clicks ? RED : dim(BLUE, rest.getRemaining() / 2), f);
  }
  /* tell the others */
  setValueSentOnAllFaces(isAlone() ? CALM : CROSS);
}
`;

describe("an opened sketch", () => {
  it("keeps its names, comments and shape", () => {
    assert.deepEqual(open(GAME), {
      device: "blinks",
      problems: [],
      source: `// A tile that counts clicks.

const PAUSE = 500 // ms
enum mood {
    CALM,
    CROSS,
}
let clicks: uint8 = 0
const rest = new Timer()

function setup() {
}

// Größe zählt.
function loop() {
    if (buttonSingleClicked()) {
        clicks = (clicks + 1) % 6 // round and round
        rest.set(PAUSE)
    }

    for (const f of FACES) {
        setColorOnFace(f < clicks ? RED : dim(BLUE, Math.idiv(rest.getRemaining(), 2)), f)
    }
    /* tell the others */
    setValueSentOnAllFaces(isAlone() ? mood.CALM : mood.CROSS)
}
`,
    });
  });

  it("knows a device's own types on that device alone", () => {
    const sketch = "void paint(Color c) {}\nvoid loop() {}";
    assert.match(open(sketch, "blinks").source, /function paint\(c: Color\)/);
    assert.throws(() => open(sketch, "panel"), LineError);
  });

  it("prints what an Uno prints, for a hobbyist's C++, and again once exported", withAvr, () => {
    const expected = new Uno(HOBBY, [...LENIENT, "-std=gnu++14"]).linesUntilEnd();
    assert.deepEqual(printed(HOBBY), expected);
    assert.deepEqual(new Uno(sketchOf(open(HOBBY).source)).linesUntilEnd(), expected);
  });

  it("has a 32-bit int if it names a D1 mini's pins", () => {
    const sketch = (pin: string) =>
      `void setup() { pinMode(${pin}, OUTPUT); int a = 300; Serial.println(a * a); }`;
    assert.deepEqual([printed(sketch("5")), printed(sketch("D5"))], [["24464"], ["90000"]]);
  });

  it("keeps FastLED's time, and never catches up", () => {
    const sketch = `#include <FastLED.h>
      void setup() { delay(7); }
      void loop() { EVERY_N_MILLISECONDS(25) { Serial.println(millis()); if (millis() < 40) delay(60); } }`;
    assert.deepEqual(printed(sketch, 130), ["32", "92", "117"]);
  });

  it("passes datagrams through pointers", () => {
    const { source } = open(`ServicePortSerial port; byte packet[2] = {7, 9};
      void setup() { port.begin(); sendDatagramOnFace(&packet, sizeof(packet), 0); }
      void loop() {
        FOREACH_FACE(f) {
          if (!isValueReceivedOnFaceExpired(f) && millis() < 500) sendDatagramOnFace(&packet[0], COUNT_OF(packet), f);
          if (!isDatagramReadyOnFace(f)) continue;
          const byte *data = (const byte *) getDatagramOnFace(f);
          port.println(*data * 10 + data[1]);
          markDatagramReadOnFace(f);
        }
      }`);
    assert.equal(serialOf(run([source, source], { device: "blinks" }))[0], "79");
  });

  it("tells a prototype from a variable that holds a function", () => {
    const sketch = `typedef int (*Change)(int);
      int apply(int (*change)(int));
      int twice(int n) { return 2 * n; }
      Change chosen = twice;
      void setup() { Serial.println(apply(chosen)); }
      int apply(int (*change)(int)) { return change(4); }`;
    assert.deepEqual(printed(sketch), ["8"]);
  });

  it("ends a line at a line break in a text, and at nothing that only looks like one", () => {
    const sketch = String.raw`bool on;
      void setup() {
        Serial.print("a\r\n");
        Serial.print("C:\\n"); Serial.println(1);
        Serial.print(on ? "b\n" : "c\n"); Serial.println(2);
      }`;
    assert.equal(printed(sketch).join("\n"), "a\nC:\\n1\nc\n2");
  });

  it("reads escaped bytes as UTF-8", () => {
    const sketch = String.raw`void setup() { Serial.println("\xC2\xB0" "C, \303\244, größer"); }`;
    assert.deepEqual(printed(sketch), ["°C, ä, größer"]);
  });

  it("sees through a loop's reference what happens to the array", () => {
    const sketch =
      "int all[] = {1, 2}; void setup() { for (int &n : all) { all[0] = 5; Serial.println(n); } }";
    assert.deepEqual(printed(sketch), ["5", "2"]);
  });

  for (const name of ["signal-wave", "fireflies", "binary-puzzle"]) {
    it(`plays like ${name}, if it was exported from that`, () => {
      const project = loadExample(name);
      const [program] = project.programs;
      const { source, device } = open(sketchOf(program.source, program.device));
      const frames = (programs) => {
        const bench = benchFor(
          { ...project, programs },
          { inputs: [device === "panel" ? "900 1 click 1" : "900 1 click"] },
        );
        return Array.from(
          { length: 30 },
          (_, i) => (bench.runUntil(i * 100 + 13), bench.devices.get("1")!.leds()),
        );
      };
      assert.deepEqual(frames([{ ...program, source, device }]), frames([program]));
    });
  }
});

describe("C++ that can't be translated", () => {
  const cases = [
    ["*(volatile uint8_t*)0x25 = 1;", /hardware/],
    ["byte *port = 0x25;", /hardware/],
    ["PORTB |= 1;", /“PORTB” reaches into the chip's hardware/],
    ['asm volatile("nop");', /Assembly/],
    ["int a; int *p = &a; int **q = &p;", /needs a pointer/],
    ["int a; int *p = &a; int *&q = p;", /needs a pointer/],
    ["struct S { int n; }; typedef S *Link;", /needs a pointer/],
    ["byte a[4], b[4]; byte *p = a; p = b; if (p == a) {}", /needs a pointer/],
    ["byte a[4]; int *p = (int *)a;", /needs a pointer/],
    ["struct S { int n; } a; S *all[] = {&a};", /needs a pointer/],
    ["byte a[2]; int n = pgm_read_word(&a[0]);", /wrong type/],
    ["long long big = 1;", /64 bits/],
    ["goto end;", /can't translate “goto”/],
    ["tone(3, 440);", /“tone” is not declared/],
    ['String name = "x";', /can't translate “String”/],
    ["int a = 1 int b;", /near|missing/],
    ["delay(1, 2);", /too few or too many/],
    ["byte huge[30000];", /too large/],
    ["union Both { float part; long whole; };", /union can hold/],
    ["#include <Servo.h>", /library Servo.h/],
    ["#if 1", /“#endif” is missing/],
    ["/* never closed", /“\*\/” is missing/],
    [`int a = ${"(".repeat(300)}1${")".repeat(300)};`, /nested too deeply/],
    [`int a = 1${" + 1".repeat(5000)};`, /nested too deeply/],
  ] as const;
  for (const [code, message] of cases) {
    it(`is refused by line and reason: ${code.slice(0, 30)}`, () => {
      assert.throws(() => open(`#define ONE \\\n 1\nvoid setup() {\n${code}\n}`), {
        line: 4,
        message,
      });
    });
  }

  it("is refused if its macros never end, or it is no sketch", () => {
    const doublings = Array.from({ length: 40 }, (_, i) => `#define M${i + 1} M${i} M${i}`).join(
      "\n",
    );
    assert.throws(() => open(`${doublings}\nvoid setup() { M40 }`), /too large once its macros/);
    assert.throws(() => open("\n".repeat(30_000)), /limit is 20000 lines/);
    assert.throws(() => open(""), /neither setup\(\) nor loop\(\)/);
  });

  it("is refused, and never crashes, however a sketch is damaged", () => {
    const pick = chooser(1);
    let opened = 0;
    for (let round = 0; round < SEEDS * 50; round++) {
      const tokens = pick([HOBBY, GAME]).match(/\w+|\s+|[^]/g)!;
      const places = [...tokens.keys()].filter((i) => tokens[i].trim());
      for (let edits = pick([1, 1, 2, 3]); edits > 0; edits--)
        tokens[pick(places)] = pick(["", tokens[pick(places)]]);
      try {
        opened += Number(open(tokens.join("")).source.length > 0);
      } catch (error) {
        assert.ok(error instanceof LineError, `${(error as Error).stack}\n${tokens.join("")}`);
      }
    }
    assert.ok(opened > 0);
  });
});

it("opens sketches in the CLI however they were saved, and names the line of a bad one", () => {
  const files = [
    write("clean.ino", GAME),
    write("Saved.INO", `\uFEFF${GAME.replaceAll("\n", "\r\n")}`),
    write("bad.ino", 'void loop() {\n  asm("nop");\n}'),
  ];
  const { status, results } = glowbenchJson("convert", ...files, "--to", "ts", "--out-dir", "out");
  assert.deepEqual([status, ...results.map((each) => each.ok)], [1, true, true, false]);
  assert.equal(read("out/Saved.ts"), read("out/clean.ts"));
  assert.equal(results[2].problems[0].line, 2);
});

it("knows which chip a sketch of ours is for, with spaces at the ends of its lines too", () => {
  const sketch = `// Made with Glowbench for ${d1Mini.name}.
int big = 30000;
void setup() { big += big; Serial.begin(9600); Serial.println(big); }
void loop() {}
`;
  assert.deepEqual(printed(sketch), ["60000"]);
  assert.deepEqual(printed(sketch.replaceAll("\n", " \t\n")), ["60000"]);
});
