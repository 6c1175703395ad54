import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { compileProgram } from "../../../codegen/compile";
import { deviceKind } from "../../../runtime/devices";
import { problemsOn } from "../../../runtime/session";
import { inEnglish } from "../../../speech/speaker";
import { loadExample } from "../../../src/node/shipped/examples";
import { compileForUno, sketchOf, Uno, withAvr } from "../../support/avr";
import { run, serialOf } from "../../support/bench";
import { glowbench, glowbenchJson, read, write } from "../../support/cli";
import { printedOnHost, withGpp } from "../../support/host-cpp";
import { TILE } from "./tile-stand-in";

const BUTTONS = [5, 4];
const LEDS = [10, 9];

function switchOn(sketch: string) {
  const uno = new Uno(sketch);
  // avr8js has no pull-ups.
  for (const pin of BUTTONS) uno.setPin(pin, true);
  return uno;
}

function press(uno: Uno, button: number) {
  for (const isUp of [false, true]) {
    uno.setPin(BUTTONS[button], isUp);
    uno.run(30);
  }
}

describe("a sketch on an Uno", () => {
  it("plays the binary puzzle, which is won by reading its lights", withAvr, () => {
    assert.equal(
      glowbench("convert", "example:binary-puzzle", "--to", "ino", "-o", "puzzle.ino").status,
      0,
    );
    const uno = switchOn(read("puzzle.ino"));
    let shown = "";
    for (let wasLit = false, looks = 0; shown.length < 8 && looks < 200; looks++) {
      uno.run(50);
      const lit = uno.lowShare(LEDS).indexOf(1);
      if (lit >= 0 && !wasLit) shown += lit;
      wasLit = lit >= 0;
    }
    const table = loadExample("binary-puzzle").devices[0].label!;
    for (const digit of new RegExp(`${shown} → (\\d{8})`).exec(table)![1])
      press(uno, Number(digit));
    const levels = Array.from({ length: 17 }, () => (uno.run(98), uno.lowShare(LEDS)));
    const first = levels.map(([level]) => level);
    assert.ok(Math.max(...first) > 0.8 && Math.min(...first) < 0.05, `fades: ${first}`);
    assert.ok(
      first.every((level, i) => Math.abs(level - (first[i - 1] ?? level)) < 0.35),
      `smoothly: ${first}`,
    );
    assert.ok(
      levels.every(([a, b]) => Math.abs(a - b) < 0.15),
      "both together",
    );
  });

  it(
    "keeps a press that comes during a wait, and draws the bench's random numbers",
    withAvr,
    () => {
      const source = `onButtonPressed(1, function () { console.log(random(1000)) })
      function setup() { randomSeed(2) }
      function loop() { delay(200) }`;
      const uno = switchOn(sketchOf(source));
      uno.run(50);
      press(uno, 1);
      uno.run(200);
      assert.equal(uno.serial.length, 1);
      assert.deepEqual(
        uno.serial,
        serialOf(run(source, { device: "panel", inputs: ["50 1 click 1"] })),
      );
    },
  );

  it("compiles with every call and name that the panel has", withAvr, () => {
    const lines = deviceKind("panel").api.flatMap((api) => {
      if (api.kind === "constant") return [`console.log(${api.name})`];
      if (api.kind !== "function") return [];
      return [
        `${api.name}(${(api.params ?? []).map((param) => param.starter ?? "function () {}").join(", ")})`,
      ];
    });
    assert.ok(compileForUno(sketchOf(lines.join("\n"))).length > 0);
  });
});

describe("a sketch for Blinks", () => {
  it("polls its events at the start of each pass, and starts its timers expired", withGpp, () => {
    const sketch = sketchOf(
      `onNeighbourArrived(function (face) { console.log("arrived " + face) })
      onClicked(function () { const timer = new Timer(); console.log(timer.isExpired()) })
      onValueChanged(function (value) { console.log("heard " + value) })
      onNeighbourLeft(function (face) { console.log("left " + face) })
      function loop() { console.log("pass"); if (hasNeighbourOnFace(2)) return; console.log("alone") }`,
      "blinks",
    );
    assert.deepEqual(printedOnHost(sketch, TILE), [
      ...["pass", "alone", "arrived 2", "true", "heard 9", "pass", "left 2", "pass", "alone"],
    ]);
  });

  it("reads like one written by hand", () => {
    const sketch = sketchOf(
      `// Counts neighbours.\r
let now = 0 // not blinklib's\r
let größe = 300\r
function loop() {\r
    for (const f of FACES) {\r
        /* each face */\r
        if (getLastValueReceivedOnFace(f) + 1 > größe) now = f\r
    }\r
    // the end\r
}`,
      "blinks",
    );
    assert.equal(
      sketch.slice(sketch.indexOf("// Counts")),
      `// Counts neighbours.
uint8_t myNow = 0; // not blinklib's
int16_t groesse = 300;

void setup() {
}

void loop() {
  FOREACH_FACE(f) {
    /* each face */
    if (getLastValueReceivedOnFace(f) + 1 > groesse) {
      myNow = f;
    }
  }
  // the end
}
`,
    );
  });

  it("warns past a list's end, and plays on", () => {
    const bench = run(
      `const colours = [RED, GREEN]\nconst counts = [4, 5]\nlet at = 2
      function setup() { counts[at] = 1; console.log(counts[at] + colours[at].r + counts.length); setColor(colours[at]) }`,
      { device: "blinks" },
    );
    assert.deepEqual(serialOf(bench), ["2"]);
    assert.deepEqual([...new Set(problemsOn(bench).map((each) => each.severity))], ["warning"]);
  });
});

describe("what has no C++ form", () => {
  const cases = [
    [
      "function f() {\n let n = 0\n onClicked(function () { n++ })\n}",
      3,
      /variable from the code around it/,
    ],
    ["\nlet list: number[] = []", 2, /can't grow/],
    ['\nlet name = "Ada"', 2, /no room for text/],
    ["let a = { n: 1 }\nlet b = { n: 2 }\nb = a", 3, /two places/],
    [
      "function f() {\nlet a = [1]\nlet p = a\n{ let b = [2]\np = b }\nconsole.log(p[0]) }\nf()",
      5,
      /two places/,
    ],
    ["function f() {\n return [1]\n}", 1, /can't return a list/],
  ] as const;
  for (const [source, line, message] of cases) {
    it(`is an error while editing: ${message.source}`, () => {
      const [problem] = compileProgram({ id: "main", device: "blinks", source }).problems;
      assert.match(inEnglish(problem.message), message);
      assert.equal(problem.place?.line, line);
    });
  }

  it("gets no download", () => {
    const file = write("grows.ts", "let list: number[] = []");
    const { status, results } = glowbenchJson(
      "convert",
      file,
      "--device",
      "panel",
      "--to",
      "ino",
      "-o",
      "no.ino",
    );
    assert.deepEqual([status, results[0].outputs, results[0].problems[0].line], [1, [], 1]);
  });
});

it("wires a D1 mini by its own pin names, and warns of a pin that an Uno has elsewhere", () => {
  const file = write("pins.ts", "analogWrite(12, 0)\nanalogWrite(LED_1, 0)");
  const convert = (board: string) =>
    glowbenchJson(
      "convert",
      file,
      "--device",
      "panel",
      "--to",
      "ino",
      "--board",
      board,
      "-o",
      "pins.ino",
    ).results[0];
  assert.deepEqual(convert("d1-mini").problems, []);
  assert.match(read("pins.ino"), /LED_1 = D5;[^]*analogWriteRange\(255\)/);
  assert.match(convert("uno").problems[0].message, /not on pin 12. Write LED_0/);
});
