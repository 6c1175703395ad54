import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { chain, stackIn, type BlockJson } from "../../../blocks/catalogue/stored";
import { blocksOf, errorsIn, ofType, stacksIn, textOf, workspace } from "../../support/blocks";

const onA = "input.onButtonPressed(Button.A, function () {\n    score += 1\n})\n";
const forever = "basic.forever(function () {\n    basic.showNumber(score)\n})\n";
const SCATTERED = `let score = 0\nled.plot(0, 0)\n\n${onA}\nled.plot(1, 1)\nled.plot(2, 2)\n\n${forever}led.plot(3, 3)\n`;
const clear = (): BlockJson => ({ type: "call:basic.clearScreen" });

/** The text, after a change to the statements of “on start”. */
function edited(source: string, change: (statements: BlockJson[], hats: BlockJson[]) => unknown) {
  const blocks = blocksOf(source);
  const [start] = ofType(blocks, "on_start");
  const statements = stackIn(start.inputs!.DO);
  for (const each of statements) delete each.next;
  change(statements, stacksIn(blocks));
  start.inputs = { DO: { block: chain(statements) } };
  const text = textOf(blocks);
  assert.deepEqual(errorsIn(text), []);
  return text;
}

/** How each line at the top level begins. */
const heads = (text: string) => text.match(/^\w[^(\n]*(\(\d)?/gm)!.join("; ");

describe("statements between and after handlers", () => {
  it("stand in one “on start”, and come back where they were", () => {
    const noted = `// Pong\n\nenum E { A }\nlet e = E.A\n${SCATTERED}\n// the end\n`;
    for (const source of [SCATTERED, noted]) {
      const blocks = blocksOf(source);
      assert.equal(ofType(blocks, "on_start").length, 1);
      assert.equal(textOf(blocks), source);
    }
  });

  it("join the “on start” that is there, which keeps its place", () => {
    let blocks = blocksOf(`${onA}let score = 0\n`);
    Object.assign(ofType(blocks, "on_start")[0], { x: 70, y: 7 });
    for (const source of [SCATTERED, SCATTERED.replace(onA, onA + onA), `let score = 0\n${onA}`]) {
      blocks = blocksOf(source, "microbit", blocks);
      assert.deepEqual(
        ofType(blocks, "on_start").map(({ x }) => x),
        [70],
      );
      assert.equal(textOf(blocks), source);
    }
  });

  it("stay on their side of each handler when others are deleted, added or moved", () => {
    const [button, loop] = ["input.onButtonPressed", "basic.forever"];
    assert.equal(
      heads(edited(SCATTERED, (all) => all.splice(2, 1))),
      `let score = 0; led.plot(0; ${button}; led.plot(2; ${loop}; led.plot(3`,
    );
    assert.equal(
      heads(edited(SCATTERED, (all) => all.splice(4, 0, clear()))),
      `let score = 0; led.plot(0; ${button}; led.plot(1; led.plot(2; basic.clearScreen; ${loop}; led.plot(3`,
    );
    assert.equal(
      heads(edited(SCATTERED, (all) => all.unshift(all.pop()!))),
      `led.plot(3; let score = 0; led.plot(0; ${button}; led.plot(1; led.plot(2; ${loop}`,
    );
  });

  it("take a new block below a heading note past the enum that it needs", () => {
    const set = { type: "variable_set", fields: { VAR: "e" } };
    const VALUE = { block: { type: "enum_value", fields: { ENUM: "E", MEMBER: "A" } } };
    const text = edited("// Pong\n\nenum E { A }\nled.plot(0, 0)\n", (all) =>
      all.splice(1, 0, { ...set, inputs: { VALUE } }),
    );
    assert.equal(text, "// Pong\n\nenum E { A }\nlet e = E.A\nled.plot(0, 0)\n");
  });

  it("leave two stacks that the blocks had apart", () => {
    const start = (id: string, source: string, order: number) => {
      const [{ inputs }] = stacksIn(
        JSON.parse(JSON.stringify(blocksOf(source), (k, v) => (k === "id" ? undefined : v))),
      );
      return { type: "on_start", id, inputs, extraState: { order } };
    };
    const before = workspace(start("a", "let score = 0", 0), start("b", "led.plot(3, 3)", 2));
    const after = blocksOf(SCATTERED, "microbit", before);
    assert.deepEqual(
      ofType(after, "on_start").map(({ id, inputs }) => [id, stackIn(inputs!.DO).length]),
      [
        ["a", 4],
        ["b", 1],
      ],
    );
    assert.equal(textOf(after), SCATTERED);
  });
});

describe("a variable at the top level", () => {
  const PROGRAM = `let score = 5\nlet seen: number[] = []\n${onA}`;

  it("is a “set” block, and a constant or a local is not", () => {
    const source = `${PROGRAM}const most = 9\nfunction f() {\n    let own = 1\n}\n`;
    const blocks = blocksOf(source);
    const named = (type: string) => ofType(blocks, type).map(({ fields }) => fields!.VAR);
    assert.deepEqual(named("variable_set"), ["score", "seen"]);
    assert.deepEqual(named("variable_declare").sort(), ["most", "own"]);
    assert.equal(textOf(blocks), source);
  });

  it("is declared where it was, although a handler or a call above uses it", () => {
    const source = `${onA}f()\nlet score = 5\nfunction f() {\n}\n`;
    assert.equal(textOf(blocksOf(source)), source);
  });

  it("stays one variable when its block is moved, copied or deleted", () => {
    const intoHandler = edited(PROGRAM, (all, [, handler]) => {
      handler.inputs!.DO = { block: all.shift() };
    });
    assert.match(intoHandler, /^let score = 0\n[^]*\n {4}score = 5\n/);
    const copied = edited(PROGRAM, (all) => all.push({ ...all[0], id: "copy" }));
    assert.match(copied, /^let score = 5\n.*\nscore = 5\n/);
    const change = { type: "variable_change", fields: { VAR: "score" } };
    const belowAUse = edited(PROGRAM, (all) => all.unshift(change));
    assert.match(belowAUse, /^let score = 0\nscore \+= 1\nscore = 5\n/);
    assert.match(
      edited(PROGRAM, (all) => all.shift()),
      /^let score = 0\n/,
    );
  });

  it("that was made as blocks gets no block from a text edit, until its first value is changed", () => {
    const made = workspace(stacksIn(blocksOf(`${onA}let score = 0`))[0]);
    const source = textOf(made).replace("+= 1", "+= 2");
    const same = blocksOf(source, "microbit", made);
    assert.deepEqual([textOf(same), ofType(same, "on_start")], [source, []]);
    const changed = blocksOf(source.replace("= 0", "= 7"), "microbit", made);
    assert.equal(ofType(changed, "variable_set").length, 1);
    assert.equal(textOf(changed), source.replace("= 0", "= 7"));
  });
});
