// An opened sketch prints what the sketch prints on an Uno, and so does its export.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../../speech/speaker";
import { sketchOf, Uno, withAvr } from "../../support/avr";
import { run } from "../../support/bench";
import { FORMS } from "./form-sketches";
import { randomSketch } from "./random-sketches";
import { open } from "./support";
import { LENIENT, printed, printedBy } from "./uno";

const SEEDS = Number(process.env.SKETCH_SEEDS ?? 2);

function onUno(sketch: string) {
  try {
    return new Uno(sketch, LENIENT).linesUntilEnd();
  } catch (error) {
    // avr-gcc 5.4 now and then runs out of registers when it optimises for size.
    if (!/unable to find a register to spill/.test(String(error))) throw error;
    return new Uno(sketch, [...LENIENT, "-O0"]).linesUntilEnd();
  }
}

describe("an opened sketch prints what an Uno prints", withAvr, () => {
  for (const [name, sketch] of Object.entries(FORMS)) {
    it(`for ${name}, and again once exported`, () => {
      const [expected, opened] = [onUno(sketch), open(sketch)];
      assert.equal(expected.at(-1), "end");
      assert.deepEqual(printedBy(opened), expected);
      assert.deepEqual(new Uno(sketchOf(opened.source)).linesUntilEnd(), expected);
    });
  }

  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`for random sketch ${seed}`, () => {
      const sketch = randomSketch(seed);
      const [expected, opened] = [onUno(sketch), open(sketch)];
      assert.deepEqual([expected.at(-1), opened.problems], ["end", []]);
      const lines = printedBy(opened, 1000);
      const first = expected.findIndex((line, i) => line !== lines[i]);
      const culprit = sketch.split("\n")[parseInt(expected[first]) - 1];
      assert.equal(first, -1, `${lines[first]}, not ${expected[first]}, from ${culprit}`);
    });
  }
});

it("writes a number that is pointed at as a list of one, and an offset only where it is needed", () => {
  const { source } = open(`byte hits, row[3];
void bump(byte *n) { *n += 1; }
void clear(byte &n) { n = 0; }
void setup() { bump(&hits); clear(row[hits]); byte &last = row[2]; last = 5; }`);
  assert.equal(
    source,
    `const hits: uint8[] = [0]
const row: uint8[] = [0, 0, 0]
function bump(n: uint8[]) {
    n[0] += 1
}
function clear(n: uint8[], nAt: int16) {
    n[nAt] = 0
}
function setup() {
    bump(hits)
    clear(row, hits[0])
    row[2] = 5
}
`,
  );
});

it("takes arguments from the left on a D1 mini, as its compiler does", () => {
  const sketch = `int n; int next() { return ++n; } int both(int a, int b) { return a * 10 + b; }
    void setup() { Serial.println(both(next(), next())); }`;
  assert.deepEqual(
    [printed(sketch), printedBy(open(sketch, "panel", "d1-mini"))],
    [["21"], ["12"]],
  );
});

it("clears two bytes of a tile's list by COUNT_OF of a parameter, and says why", () => {
  const { source, problems } = open(`byte cells[3] = {255, 255, 255};
    void wipe(byte row[]) { for (byte i = 0; i < COUNT_OF(row); i++) row[i] = 0; }
    void setup() { wipe(cells); }
    void loop() { setColor(OFF); FOREACH_FACE(f) if (f < 3) setColorOnFace(dim(RED, f[cells]), f); }`);
  const leds = run(source, { device: "blinks", for: 200 }).devices.get("1")!.leds();
  assert.deepEqual(
    leds.slice(0, 3).map(([red]) => red),
    [0, 0, 31],
  );
  assert.match(inEnglish(problems[0].message), /^Line 2 .*measures a pointer/);
});

it("warns on each line whose result the chip may not share", () => {
  const lines = [
    ["n = n + next();", /changes what another uses/],
    ["n += next();", /changes what another uses/],
    ["list[n] = next();", /changes what another uses/],
    ["both(n, both(next(), 0) + n);", /changes what another uses/],
    ["n = 1 << 16;", /shifts further/],
    ["n = n / 0;", /divides by 0/],
    ["n = pow(2, n);", /short of a whole number/],
    ["int sum; sum++;", /before it has a value/],
    ["if (next) n = 0;", /is not called/],
    ["static Watch watch;", /made at the start/],
    ["n = next() * 2 + random(3) + random(3); list[0] = next(); int set; set = 1; n = set + 1;"],
  ] as const;
  const top = `int n, list[9]; int next() { return ++n; } int both(int a, int b) { return a; }
    struct Watch { long since; Watch() { since = millis(); } }; void setup() {`;
  const { problems } = open(`${top}\n${lines.map(([code]) => code).join("\n")}\n}`);
  const said = problems.map(({ message }) => inEnglish(message));
  assert.equal(said.length, lines.length - 1, said.join("\n"));
  said.forEach((text, i) =>
    assert.match(text, new RegExp(`^Line ${i + 3} .*${lines[i][1]!.source}`)),
  );
});
