import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { toBlocks } from "../../../codegen/decompile/decompile";
import { checkProgram } from "../../../codegen/frontend/check";
import { deviceKind } from "../../../runtime/devices";
import { environmentOf } from "../../../runtime/environment";
import { blocksOf, codeIn, errorsIn, ofType, stacksIn, textOf } from "../../support/blocks";

const lines = (...rows: string[]) => `${rows.join("\n")}\n`;

/** A text, and blocks that must be among its own. */
const REAL: Record<string, [source: string, ...types: string[]]> = {
  "enums and switch": [
    lines(
      "enum Mood {",
      "    Calm, // at first",
      "    // the loud one",
      "    Wild = 0x10",
      "}",
      "const enum Side { Left, Right }",
      "let mood = Mood.Calm",
      "switch (mood as number) {",
      "    case Mood.Calm:",
      "    case 3: {",
      "        const side = Side.Left",
      "        break",
      "    }",
      "    case Mood.Wild:",
      "        mood = Mood.Calm",
      "        // falls through",
      "    default:",
      "        basic.pause(1)",
      "}",
    ),
    ...["enum_define", "enum_member", "enum_value", "switch_case", "switch_default", "cast"],
  ],
  "operators and numbers as they are spelled": [
    lines(
      "let a = 0b0101 & ~0XFF | 1e3 >>> .5",
      "a <<= 2",
      "a += -1 * +a",
      "a--",
      "++a",
      "a = a > 1 && !(a === 2) ? (a + 1) * 2 : -(-a) + (a * 1_000)",
    ),
    ...["bitwise", "bit_not", "update", "variable_change", "choose", "negate", "not", "logic"],
  ],
  "every loop": [
    lines(
      "for (let n = 0; n < 3; n++) basic.pause(1)",
      "for (let i = 8; i >= 0; i -= 2) {",
      "    if (i == 4) continue",
      "}",
      "for (const each of [1, 2]) {}",
      "for (let i = 1, j = 0; i < 9; i *= 2, j++) {",
      "    do {",
      "        break",
      "    } while (j < 1)",
      "}",
      "for (;;) {",
      "    while (false) {",
      "    }",
      "}",
    ),
    ...["repeat", "for_range", "for_each", "for_steps", "do_while", "while", "break", "continue"],
  ],
  "functions, locals and closures": [
    lines(
      "/**",
      " * Adds up.",
      " */",
      "function add(a: number, b = 2, c?: number[]): number {",
      "    const sum = a + b",
      "    function inner() {",
      "        let sum = 1",
      "    }",
      "    {",
      "        let a: string",
      "    }",
      "    return sum",
      "}",
      "const twice = (n: number) => add(n, n)",
      "const all = [twice]",
      "all[0](twice(1))",
    ),
    ...["function_define", "function_value", "function_call", "value_call", "group", "return"],
  ],
  "texts, templates, objects and nested lists": [
    lines(
      "const grid = [",
      "    [1, 2], // top",
      "    // bottom",
      "    [3, 4],",
      "]",
      "grid[0][1] = grid.length",
      "const point = { grid, \"x\": 1, y: 'it\\'s' }",
      "point.x += 1",
      'console.log(`at ${point.x}\\n${point.y}` + 1 + "\\t")',
      'console.log("" + 1 + 2)',
    ),
    ...["list", "list_set", "object", "object_get", "text_template", "text_join"],
  ],
  "handlers, however they are written": [
    lines(
      "radio.onReceivedValue(function (key: string, amount) {",
      "    input.onButtonPressed(Button.A, () => basic.showNumber(amount))",
      "})",
      "radio.onReceivedNumber(n => {",
      "    basic.showLeds(`",
      "        # . . . #",
      "        . # . # .",
      "        . . # . .",
      "        . # . # .",
      "        # . . . #",
      "        `)",
      "})",
      "radio.onReceivedString(() => {})",
      "function tick() {}",
      "basic.forever(tick)",
    ),
    ...["call:radio.onReceivedValue", "call:basic.forever", "enum:Button", "picture"],
  ],
  "semicolons and two spaces": [
    lines("let a = 1;", "if (a > 0) {", "  a = 2; // two", "}", "else a = 3;"),
    "if",
  ],
  tabs: [lines("basic.forever(function () {", "\tbasic.pause(/* ms */ 1)", "})"), "number"],
};

/** A text, and all of it that needs a code block. */
const WITH_CODE: Record<string, [source: string, ...code: string[]]> = {
  "a class, whose objects have blocks": [
    lines(
      "class Ball {",
      "    x = 0 // left",
      "    constructor() {}",
      "    move() {}",
      "}",
      "const ball = new Ball()",
      "ball.x = 2",
      "ball.move()",
    ),
    "class Ball {\n    x = 0 // left\n    constructor() {}\n    move() {}\n}",
  ],
  "only the expression that has no block": [
    lines("let a = 1", "basic.showNumber(2 * a++ + (a = 3))"),
    ...["a++", "a = 3"],
  ],
  "a statement deep inside, at its own indentation": [
    lines(
      "basic.forever(function () {",
      "    try {",
      "        basic.pause(1)",
      "    } catch (e) {",
      "    }",
      "})",
    ),
    "try {\n    basic.pause(1)\n} catch (e) {\n}",
  ],
  "destructuring, whose names the blocks can use": [
    lines("function swap() {", "    let [a, b] = [`it's ${1}`, '']", "    a = b", "}"),
    "let [a, b] = [`it's ${1}`, '']",
  ],
  "a namespace that adds to the API's": [
    lines(
      "namespace basic {",
      "    export function nap() {}",
      "}",
      "basic.nap()",
      "basic.pause(1)",
    ),
    "namespace basic {\n    export function nap() {}\n}",
  ],
};

describe("text comes back from real blocks, to the byte:", () => {
  for (const [name, [source, ...types]] of Object.entries(REAL)) {
    it(name, () => {
      const blocks = blocksOf(source);
      assert.deepEqual(codeIn(blocks), []);
      assert.deepEqual(
        types.filter((type) => ofType(blocks, type).length === 0),
        [],
      );
      assert.equal(textOf(blocks), source);
    });
  }
});

describe("a code block holds", () => {
  for (const [name, [source, ...code]] of Object.entries(WITH_CODE)) {
    it(name, () => {
      assert.deepEqual(errorsIn(source), []);
      const blocks = blocksOf(source);
      assert.deepEqual(codeIn(blocks).sort(), code.sort());
      assert.equal(textOf(blocks), source);
    });
  }
});

it("CRLF and a byte-order mark give the same blocks", () => {
  for (const [source] of [...Object.values(REAL), ...Object.values(WITH_CODE)]) {
    assert.deepEqual(blocksOf(`\ufeff${source.replaceAll("\n", "\r\n")}`), blocksOf(source));
  }
});

it("a line that starts with a bracket stays apart from the line above", () => {
  const source = lines("let a = [1]", "// sorted", ";[2, 1].sort()");
  assert.equal(textOf(blocksOf(source)), source);
});

it("each block knows its place in the text as it was typed", () => {
  const source = "let   a=1;basic.forever( ()=>{ a  +=  0x2 } )";
  const { blocks, spans } = toBlocks(checkProgram(source, environmentOf({ device: "microbit" })));
  const textAt = (type: string) =>
    ofType(blocks, type).map(({ id }) => source.slice(spans[id!].start, spans[id!].end));
  assert.deepEqual(textAt("variable_change"), ["a  +=  0x2"]);
  assert.deepEqual(textAt("number"), ["1", "0x2"]);
  assert.deepEqual(textAt("on_start"), ["let   a=1;"]);
});

it("a new program shows an empty “on start”", () => {
  const types = stacksIn(blocksOf(deviceKind("microbit").starter)).map(({ type }) => type);
  assert.ok(types.includes("on_start"));
});

describe("very large programs come back through JSON:", () => {
  const large = {
    "thousands of statements in a row": "basic.pause(1)\n".repeat(5000),
    "a long sum": `let a = 1${" + 1".repeat(150)}\n`,
    "a long list": `let a = [1${", 1".repeat(2000)}]\n`,
    "deep brackets": `let a = ${"1 - (".repeat(60)}1 - 1${")".repeat(60)}\n`,
  };
  for (const [name, source] of Object.entries(large)) {
    it(name, () => assert.equal(textOf(structuredClone(blocksOf(source))), source));
  }
});
