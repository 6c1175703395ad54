import { expect } from "@esm-bundle/chai";
import * as Blockly from "blockly/core";
import { addExample } from "../../blocks/help/add-example";
import "../../blocks/help/menu";
import { block, blocksFor, errors, open, settled, source, user } from "../support/block-editor";
import { workspace } from "../support/block-editor";

const onButton = (button: string, ...body: string[]) =>
  `input.onButtonPressed(Button.${button}, function () {\n${body.map((line) => `    ${line}\n`).join("")}})\n`;

async function add(example: string, shared: string[] = []) {
  addExample(workspace, blocksFor(example), shared);
  await settled();
  expect(errors()).to.deep.equal([]);
  expect(user.steps.size).to.equal(1);
}

describe("F1", () => {
  it("asks for help on the block, also from a value that came with it", async () => {
    await open("basic.pause(100)\n");
    const asked: string[] = [];
    const listen = ({ detail }) => asked.push(detail.type);
    document.addEventListener("help-request", listen);
    for (const node of [block("call:basic.pause"), block("number").getField("NUM"), workspace]) {
      Blockly.getFocusManager().focusNode(node);
      const key = new KeyboardEvent("keydown", { key: "F1", keyCode: 112, bubbles: true });
      document.activeElement.dispatchEvent(key);
    }
    document.removeEventListener("help-request", listen);
    expect(asked).to.deep.equal(["call:basic.pause", "call:basic.pause"]);
  });
});

describe("an example that is put into a program", () => {
  it("goes on in her “on start” and her event, and leaves her variable alone", async () => {
    await open(`let score = 5\n${onButton("A", "score += 2")}`);
    await add(`let score = 0\n${onButton("A", "score += 1")}${onButton("B", "score = 9")}`);
    expect(workspace.getBlocksByType("on_start")).to.have.length(1);
    expect(source()).to.match(/let score = 5\s+let score2 = 0/);
    expect(source()).to.contain(onButton("A", "score += 2", "score2 += 1"));
    expect(source()).to.contain(onButton("B", "score2 = 9"));
  });

  it("takes her name for what an event is told", async () => {
    const shown = (name) =>
      `radio.onReceivedNumber(function (${name}) {\n    led.plot(${name}, 0)\n})\n`;
    await open(shown("x"));
    await add(shown("receivedNumber"));
    expect(source()).to.contain("    led.plot(x, 0)\n    led.plot(x, 0)\n");
  });

  it("doesn't bring again what it took from her", async () => {
    const own = "let lives = 3\n\nfunction lose() {\n    lives -= 1\n}\n";
    await open(own);
    await add(own.replace("3", "0") + onButton("A", "lose()"), ["lives", "lose"]);
    expect(source().replace(onButton("A", "lose()"), "").trim()).to.equal(own.trim());
  });

  it("goes on in a tile's one loop", async () => {
    const loop = (...colours) =>
      `function loop() {\n${colours.map((each) => `    setColor(${each})\n`).join("")}}\n`;
    await open(loop("RED"), "blinks");
    await add(loop("BLUE"));
    expect(source()).to.contain(loop("RED", "BLUE"));
  });
});
