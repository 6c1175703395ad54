// A sketch that Glowbench wrote opens as a program that does the same.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { problemsOn } from "../../../runtime/session";
import { sketchOf } from "../../support/avr";
import { run, serialOf } from "../../support/bench";
import { LANGUAGE } from "../cpp/language-program";
import { randomProgram } from "../cpp/random-programs";
import { open } from "./support";

const SEEDS = Number(process.env.SKETCH_SEEDS ?? 1);

const SHARED = `
interface Point { x: number; y: int8 }
let count = 1
function next() { count += 1; return count }
function minus(a: number, b: number) { return a - b }
function noisy() { console.log("inner"); return 1 }
function move(point: Point) { point.x += 100; return point.x }
function total(list: number[]) { let sum = 0; for (const each of list) sum += each; return sum }
`;

const STEPS = {
  "operands in order": `console.log(minus(next(), next())); console.log(count + next())
    console.log(Math.clamp(next(), next() + 9, count))`,
  "a place that its value changes": `const slots = [0, 0, 0]; let at = 0
    slots[at++] = at; slots[at] = at++ + 5; count += next(); count = count++ + count
    console.log(slots[0] + " " + slots[1] + " " + slots[2] + " " + count)
    for (let i = 0; i < 2; i++) console.log((slots[i] += slots[i]++) + 1)`,
  "fields out of order": `const point: Point = { y: next(), x: next() }
    console.log(point.x * 10 + point.y)`,
  "a line with a line inside": `console.log("outer " + noisy())`,
  "a switch over texts": `for (const word of ["a", "b", "c"]) {
      switch (word) { case "a": console.log(1); case "b": console.log(2); break; default: console.log(3) }
    }`,
  "objects and lists in place": `console.log(move({ x: 1, y: 1 }))
    console.log(total([1, 2]) + total([1, 2, 400]))`,
  "a list that is replaced": `let pair = [1, 2]; pair = [pair[1], pair[0]]
    console.log(pair[0] * 10 + pair[1])`,
  "helpers for numbers": `console.log(Math.map(count, 0, 10, 0, 3)); console.log(2 ** count)
    console.log(constrain(300, 0, count)); console.log(map(5, 0, 9, 0, 100))`,
};

function printed(source: string, device = "panel") {
  const bench = run(source, { device, for: 200 });
  assert.deepEqual(problemsOn(bench), []);
  return serialOf(bench);
}

function assertReopens(source: string, device: string, board?: "uno" | "d1-mini") {
  const expected = printed(source, device);
  assert.notDeepEqual(expected, []);
  assert.deepEqual(printed(open(sketchOf(source, device, board)).source, device), expected);
}

for (const board of ["uno", "d1-mini"] as const) {
  describe(`a reopened sketch for the ${board}`, () => {
    for (const [name, steps] of Object.entries(STEPS)) {
      it(`prints the same for ${name}`, () => {
        assertReopens(`${SHARED}function setup() { ${steps} }`, "panel", board);
      });
    }

    it("prints the same for random arithmetic", () => {
      for (let seed = 1; seed <= SEEDS; seed++) assertReopens(randomProgram(seed), "panel", board);
    });
  });
}

it("reopens a sketch that passes tables and functions on", () => {
  const source = `const grid = [[1, 2], [3, 4]]
    function corner(rows: number[][]) { return rows[1][0] }
    function apply(change: (n: number) => number) { return change(7) }
    function setup() {
      for (const row of grid) console.log(row[1])
      const again = grid
      console.log(corner(again) + corner([[5, 6], [7, 8]]) + apply((n) => n * 2))
    }`;
  assertReopens(source, "panel");
});

it("reopens a sketch of all the language", () => {
  assertReopens(LANGUAGE, "panel");
});

it("reopens classes as classes, wherever their objects are kept", () => {
  const source = `class Cell { charge: uint8 = 3; constructor(more: number) { this.charge += more }
      drain() { return this.charge-- } }
    class Torch { cells = [new Cell(1), new Cell(2)]; spare: Cell; rest = new Timer()
      constructor(public colour: number) { this.spare = new Cell(colour); console.log(colour) }
      shine() { this.rest.set(5); return this.cells[1].drain() * this.spare.drain() } }
    console.log(0)
    let main = new Torch(4)
    const shelf = [new Torch(5), new Torch(6)]
    const box = { cell: new Cell(7), count: 2 }
    function used() { const cell = new Cell(8); cell.drain(); return cell }
    function setup() {
      console.log(main.shine() + shelf[1].shine() + box.cell.drain() + used().charge)
      main = new Torch(9)
      console.log(main.shine())
    }`;
  assertReopens(source, "blinks");
  const reopened = open(sketchOf(source, "blinks")).source;
  assert.match(
    reopened,
    /class Torch {[^]*const shelf: Torch\[\] = \[new Torch\(5\), new Torch\(6\)\]/,
  );
});

it("reopens a tile's sketch that rounds and squares", () => {
  const steps = "console.log(round(half)); console.log(sq(half)); console.log(sq(big))";
  assertReopens(`let half = -2.5, big = 50000\nfunction setup() { ${steps} }`, "blinks");
});

it("refuses a lambda that is kept for later, or takes parameters", () => {
  for (const lambda of ["[&] { return 1; }", "[&](int n) { return n; }(1)"]) {
    assert.throws(() => open(`void setup() {\nauto one = ${lambda};\n}`), {
      line: 2,
      message: /can't translate/,
    });
  }
});
