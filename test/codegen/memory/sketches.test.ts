import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../../speech/speaker";
import { DESCENT, listOf, shortagesOf, verdicts } from "../../support/memory";

const panel = { device: "panel", for: 10 };
const tile = { device: "blinks", for: 100 };

const global = (length: number, type = "int32") => `let turn = 0
let scores: ${type}[] = ${listOf(length)}
function loop() { scores[turn++ % ${length}] += 1 }`;

const local = (
  name: string,
  length: number,
  last = "",
  item?: (i: number) => number,
) => `function ${name}() {
  let scores: int32[] = ${listOf(length, item)}
  scores[millis() % ${length}] += 1
  ${last}
}\n`;

describe("a sketch's variables", () => {
  it("warn on the largest, with both figures", () => {
    const [{ message, place }] = shortagesOf(global(600), panel);
    assert.equal(place?.line, 2);
    assert.match(
      inEnglish(message),
      /^This won't fit the Arduino Uno: the program needs about 2,4\d0 bytes of memory, and the Arduino Uno has room for 1,980\. Make “scores” shorter.* It fits the D1 mini\.$/,
    );
  });

  it("count by their types", () => {
    assert.deepEqual(verdicts(global(600, "int16"), panel), []);
    assert.deepEqual(verdicts(global(200, "uint8"), tile), []);
    assert.deepEqual(verdicts(global(200, "uint16"), tile), ["2: blinks"]);
  });

  it("fit the board that the program names", () => {
    assert.deepEqual(verdicts(global(600), { ...panel, board: "d1-mini" }), []);
  });

  it("take nothing if nothing uses them", () => {
    assert.deepEqual(verdicts(`let spare: int32[] = ${listOf(600)}`, panel), []);
  });

  it("count in a function that has not run yet", () => {
    assert.deepEqual(verdicts(`${local("play", 600)}onButtonPressed(0, play)`, panel), ["2: uno"]);
    assert.deepEqual(verdicts(`${local("play", 1100)}onButtonPressed(0, play)`, panel), [
      "2: uno d1-mini",
    ]);
    assert.deepEqual(verdicts(`${local("play", 300)}onClicked(play)`, tile), ["2: blinks"]);
  });

  it("add up along calls, and not side by side", () => {
    const second = local("second", 300);
    assert.deepEqual(verdicts(`${local("first", 300)}${second}first()\nsecond()`, panel), []);
    assert.deepEqual(verdicts(`${local("first", 300, "second()")}${second}first()`, panel), [
      "2: uno",
    ]);
  });

  it("count twice in a local list that is copied in", () => {
    assert.deepEqual(
      verdicts(
        local("setup", 300, "", (i) => i),
        panel,
      ),
      ["2: uno"],
    );
  });
});

describe("a sketch's recursion", () => {
  it("is held against each chip", () => {
    assert.deepEqual(verdicts(`${DESCENT}descend(150)`, panel), []);
    assert.deepEqual(verdicts(`${DESCENT}descend(210)`, panel), ["3: uno"]);
    assert.deepEqual(verdicts(`${DESCENT}descend(300)`, panel), ["3: uno d1-mini"]);
    assert.deepEqual(verdicts(`${DESCENT}descend(15)`, tile), []);
    assert.deepEqual(verdicts(`${DESCENT}descend(300)`, tile), ["3: blinks"]);
  });

  it("takes nothing where the compiler makes a loop of it", () => {
    const sum = "function sum(n: number): number { return n == 0 ? 0 : n + sum(n - 1) }\nsum(450)";
    assert.deepEqual(verdicts(sum, tile), []);
    assert.deepEqual(verdicts(sum.replace("n + sum", "n ^ sum"), tile), ["1: blinks"]);
  });
});

it("warns on its longest function of a program that is far too long for a tile's flash", () => {
  const show = (steps: number) =>
    `function show() {\n${"if (millis() % 9 == 1) setColorOnFace(dim(RED, random(255)), 1)\n".repeat(steps)}}\n`;
  assert.deepEqual(verdicts(`${show(50)}function loop() { show() }`, tile), []);
  assert.deepEqual(verdicts(`${show(150)}function loop() {}`, tile), []);
  assert.deepEqual(verdicts(`${show(150)}function loop() { show() }`, tile), ["1: blinks"]);
});
