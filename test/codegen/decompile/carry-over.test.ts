import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { allBlocks, type BlockJson, type WorkspaceJson } from "../../../blocks/catalogue/stored";
import { blocksOf, ofType, stacksIn, textOf } from "../../support/blocks";

const handler = (button: string, inside: string) =>
  `input.onButtonPressed(Button.${button}, function () {\n    ${inside}\n})\n`;
const [onA, onB] = [handler("A", "basic.pause(1)"), handler("B", "basic.pause(2)")];
const jump = "function jump() {\n    led.plot(0, 0)\n    led.plot(1, 1)\n}\n";

function laidOut(source: string) {
  const blocks = blocksOf(source);
  stacksIn(blocks).forEach((top, i) => Object.assign(top, { x: 100 * (i + 1), y: 7 }));
  return blocks;
}

function edited(blocks: WorkspaceJson, source: string) {
  const before = structuredClone(blocks);
  const after = blocksOf(source, "microbit", blocks);
  assert.deepEqual(blocks, before, "the blocks handed in were changed");
  assert.equal(textOf(after), source);
  const ids = allBlocks(stacksIn(after)).map(({ id }) => id);
  assert.equal(new Set(ids).size, ids.length, "two blocks have one id");
  return after;
}

const placesIn = (blocks: WorkspaceJson) => stacksIn(blocks).map(({ x }) => x);

describe("when the text is edited, stacks keep their places", () => {
  it("if they are changed and reordered, and a new one has none", () => {
    const source = handler("AB", "basic.pause(1)") + handler("B", "led.plot(3, 3)") + jump + onA;
    assert.deepEqual(placesIn(edited(laidOut(onA + onB + jump), source)), [
      undefined,
      200,
      300,
      100,
    ]);
  });

  it("if a function is renamed or an event gets another button", () => {
    const source = onA.replace(".A", ".AB") + jump.replace("jump", "hop");
    assert.deepEqual(placesIn(edited(laidOut(onA + jump), source)), [100, 200]);
  });

  it("if one before them is deleted", () => {
    assert.deepEqual(placesIn(edited(laidOut(onA + onB), onB)), [200]);
  });
});

it("blocks keep their ids, and stay folded", () => {
  const blocks = laidOut(jump);
  const second = ofType(blocks, "call:led.plot")[1];
  second.collapsed = true;
  const after = edited(blocks, jump.replace("{\n", "{\n    led.plot(4, 4)\n"));
  assert.deepEqual(ofType(after, "call:led.plot")[2], second);
});

it("parked blocks, an empty “on start” and the workspace's own comments stay", () => {
  const blocks = laidOut(onA);
  const parked: BlockJson[] = [
    {
      type: "call:basic.clearScreen",
      id: "b1000",
      x: 5,
      y: 6,
      next: { block: { type: "break", id: "b7" } },
    },
    { type: "call:basic.forever", id: "off", x: 9, y: 9, disabledReasons: ["MANUALLY_DISABLED"] },
    { type: "on_start", id: "start", x: 1, y: 1 },
  ];
  stacksIn(blocks).push(...parked);
  blocks.workspaceComments = [{ text: "ideas" }];
  const after = edited(blocks, onA + onB + jump);
  assert.deepEqual(stacksIn(after).slice(3), parked);
  assert.deepEqual(after.workspaceComments, [{ text: "ideas" }]);
});

describe("a block that is turned off", () => {
  const withOneOff = () => {
    const blocks = laidOut(jump);
    ofType(blocks, "call:led.plot")[1].disabledReasons = ["MANUALLY_DISABLED"];
    return blocks;
  };

  it("stays below the block that it followed", () => {
    const after = edited(withOneOff(), jump.replace("led.plot(1, 1)", "basic.pause(9)"));
    assert.equal(stacksIn(after).length, 1);
    delete ofType(after, "call:led.plot")[1].disabledReasons;
    assert.equal(textOf(after), jump.replace("}", "    basic.pause(9)\n}"));
  });

  it("is parked if its stack is deleted", () => {
    const types = stacksIn(edited(withOneOff(), onA)).map(({ type }) => type);
    assert.deepEqual(types, ["call:input.onButtonPressed", "call:led.plot"]);
  });
});

it("damaged blocks are replaced", () => {
  const tops = [7, null, { type: "no such" }, { type: "on_start", inputs: { DO: { block: 3 } } }];
  const odd = [
    { type: "on_start", inputs: { X: null, DO: {} }, fields: 5, icons: [], extraState: "x" },
  ];
  for (const blocks of [tops, odd, "x"]) {
    const source = `let a = 1\n${onA}`;
    assert.equal(textOf(blocksOf(source, "microbit", { blocks: { blocks } })), source);
  }
});
