// A sketch prints the same on a real Uno, on the bench, and exported again.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { compileProgram } from "../../../codegen/compile";
import { sketchOf, Uno, withAvr } from "../../support/avr";
import { run, serialOf } from "../../support/bench";
import { open } from "../ino/support";

const PRINTS = String.raw`
  for (int i = 0; i < 3; i++) { Serial.print(i); Serial.print(","); }
  Serial.println();
  Serial.println(255, HEX); Serial.println(5, BIN); Serial.println(64, OCT); Serial.println(-7, DEC);
  int8_t small = -2; long big = -100000; int base = 3;
  Serial.println(small, HEX); Serial.println(big, HEX); Serial.println(big, base); Serial.println(66, 0);
  Serial.println(1.0); Serial.println(2); Serial.println(-0.004); Serial.println(2.675, 2);
  float zero = 0, third = 1.0 / 3;
  Serial.println(third, 12); Serial.println(9.5, 0); Serial.println(third * 3); Serial.println(zero);
  Serial.println(zero / zero); Serial.println(-1 / zero); Serial.println(5e9);
  char letter = 'a';
  for (; letter < 'd'; letter++) Serial.print(letter);
  Serial.println(letter); Serial.println(letter, HEX); Serial.println('x', DEC); Serial.println(letter + 1);
  Serial.write(72); Serial.write("i"); Serial.write(0xC2); Serial.write(0xB0); Serial.write(0); Serial.write(13); Serial.write(10);
  Serial.write(0xC2); Serial.println("half");
  Serial.print(F("flash ")); Serial.print(true); Serial.println(base < 0);
  Serial.print("outer "); Serial.println(noisy());
  Serial.println("cut\0short"); Serial.print("own end\r\n");
  base > 0 ? Serial.println("yes") : Serial.println(0.5);
  Serial.println("end");`;

const sketch = (above: string, begin: string) => `${above}
int noisy() { Serial.print("inner "); return 1; }
void setup() { ${begin} ${PRINTS} }
void loop() {}`;

const onBench = (source: string, device = "panel") => serialOf(run(source, { device, for: 100 }));

describe("a sketch that prints", () => {
  it("shows what an Uno shows, and keeps its speed when it is exported again", withAvr, () => {
    const original = sketch("", "Serial.begin(57600);");
    const uno = new Uno(original);
    const expected = uno.linesUntilEnd();
    assert.deepEqual(expected.slice(0, 3), ["0,1,2,", "FF", "101"]);
    const { source, problems } = open(original);
    assert.deepEqual([onBench(source), problems], [expected, []]);

    const exported = sketchOf(source);
    const again = new Uno(exported);
    assert.deepEqual([again.linesUntilEnd(), again.baud], [expected, uno.baud]);
    assert.equal(exported.match(/Serial\.begin/g)!.length, 1);
    for (const board of ["uno", "d1-mini"] as const)
      assert.deepEqual(onBench(open(sketchOf(source, "panel", board)).source), expected);

    const tile = open(sketch("ServicePortSerial Serial;", "Serial.begin();"));
    assert.deepEqual(onBench(tile.source, tile.device), expected);
    assert.deepEqual(onBench(open(sketchOf(tile.source, "blinks")).source, "blinks"), expected);
  });

  it("opens with one console.log for a plain line", () => {
    const { source } = open('void setup() { int n = 1; Serial.print("n="); Serial.println(n); }');
    assert.match(source, /console\.log\("n=" \+ n\)/);
  });
});

describe("a program that prints", () => {
  it("has its port started, at its own speed, before its first line", () => {
    const exported = sketchOf('console.log("first")\nfunction setup() { Serial.begin(9600) }');
    assert.match(exported, /setup\(\) \{\s+Serial\.begin\(9600\);\s+Serial\.println/);
  });

  it("is told that a text takes no format, and that a NUL can't be kept", () => {
    const source = 'Serial.print("a", HEX)\nconst name = "a\\0b"';
    const { problems } = compileProgram({ id: "main", device: "panel", source });
    assert.deepEqual(
      problems.map(({ severity, place }) => `${severity} ${place?.line}`),
      ["error 1", "error 2"],
    );
  });
});
