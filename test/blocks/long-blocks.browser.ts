import { expect } from "@esm-bundle/chai";
import * as Blockly from "blockly/core";
import { wrapped } from "../../blocks/fields/wrap-text";
import { block, editor, open, settled, workspace } from "../support/block-editor";

const boxOf = (each) => each.pathObject.svgPath.getBoundingClientRect();

async function drawn(source: string) {
  await open(source);
  await Blockly.renderManagement.finishQueuedRenders();
}

describe("long blocks", () => {
  it("wrap, with every part inside its holder and clear of the others", async () => {
    const terms = [1, 2, 3, 4, 5].map((n) => `input.lightLevel() + ${n} < input.temperature()`);
    await drawn(`if (${terms.join(" || ")}) {\n}\nserial.writeNumbers([${"1000, ".repeat(40)}1])`);
    expect(block("on_start").width).to.be.below(900);
    for (const holder of workspace.getAllBlocks()) {
      const outer = boxOf(holder);
      const values = holder.getChildren(true).filter((child) => child.outputConnection);
      const boxes = values.map(boxOf);
      for (const box of boxes) {
        expect(box.left).to.be.above(outer.left).and.below(box.right);
        expect(box.right).to.be.below(outer.right);
        expect(box.bottom).to.be.below(outer.bottom);
        const overlapping = boxes.filter(
          (it) =>
            it.left < box.right &&
            it.right > box.left &&
            it.top < box.bottom &&
            it.bottom > box.top,
        );
        expect(overlapping).to.eql([box]);
      }
    }
  });

  it("show all the words of a long note", async () => {
    const words = "The ball comes in on the top row, and goes on from there. ".repeat(4).trim();
    await drawn(`basic.pause(1)\n// ${words}\nbasic.pause(2)`);
    const lines = [...block("comment").getField("TEXT").getSvgRoot().querySelectorAll("text")];
    expect(
      lines
        .map(({ textContent }) => textContent)
        .join("")
        .trim(),
    ).to.equal(words);
    expect(block("comment").width).to.be.below(520);
  });

  it("break a word only if it fills more than a line, and keep its accents on", () => {
    const fits = (line) => line.normalize().length <= 4;
    expect([...wrapped("a bc def\r\n\nabce\u0301fg", fits)]).to.eql([
      "a bc",
      "def",
      "",
      "abce\u0301",
      "fg",
    ]);
  });

  it("keep a problem's sentence in view, also as the view moves", async () => {
    await drawn('radio.sendValue("a long name for it", input.lightLevel())');
    const faulty = block("call:radio.sendValue");
    editor.showStart();
    const text = "This takes up several lines beside its block. ".repeat(3);
    editor.marks.showNotes([{ block: faulty.id, severity: "error", text }]);
    const pane = workspace.getParentSvg().getBoundingClientRect();
    for (const roomBeside of [400, 150, 20, -100]) {
      const { x, y, scale } = editor.viewport;
      editor.viewport = { x: x + pane.right - boxOf(faulty).right - roomBeside, y, scale };
      await settled();
      const note = document.querySelector(".block-note").getBoundingClientRect();
      expect(note.right, `with ${roomBeside} beside it`).to.be.below(pane.right);
      expect(note.left > boxOf(faulty).right || note.top > boxOf(faulty).bottom - 8).to.equal(true);
    }
  });
});
