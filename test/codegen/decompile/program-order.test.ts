import assert from "node:assert/strict";
import { it } from "node:test";
import { run, serialOf } from "../../support/bench";
import { blocksOf, stacksIn, textOf, workspace } from "../../support/blocks";

/** Runs a program to which a stack has been added from the toolbox, and presses A. */
function printedWith(source: string, added: string) {
  const hat = stacksIn(blocksOf(`${source}\n${added}`)).at(-1)!;
  hat.extraState = { ...hat.extraState, order: undefined };
  const text = textOf(workspace(...stacksIn(blocksOf(source)), hat));
  return serialOf(run(text, { inputs: ["100 1 click A"], for: 400 }));
}

it("a new event works while “on start” is still busy, or never ends", () => {
  const onA = "input.onButtonPressed(Button.A, () => console.log(n))";
  assert.deepEqual(printedWith('let n = 1\nbasic.showString("Hello!")', onA), ["1"]);
  assert.deepEqual(printedWith("let n = 2\nwhile (true) basic.pause(10)", onA), ["2"]);
});

it("a new “forever” waits for “on start”", () => {
  const forever = "basic.forever(() => { console.log(n); basic.pause(1000) })";
  assert.deepEqual(printedWith("let n = 1\nbasic.pause(50)\nn = 2", forever), ["2"]);
});

it("a new event that needs a variable comes after it", () => {
  const onIt = 'input.onButtonPressed(which, () => console.log("pressed"))';
  assert.deepEqual(printedWith("let which = Button.A", onIt), ["pressed"]);
});
