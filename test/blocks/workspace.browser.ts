// The catalogue's blocks in a real Blockly workspace.
import { expect } from "@esm-bundle/chai";
import * as Blockly from "blockly/core";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { followLanguage } from "../../blocks/language";
import { ENGLISH, setLocale } from "../../speech/reader";
import { Speaker } from "../../speech/speaker";
import { BlockEditor } from "../../blocks/workspace/block-editor";
import { generateSource } from "../../codegen/generate/generate";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";

const host = document.body.appendChild(document.createElement("div"));
host.style.cssText = "width: 900px; height: 600px";
const editor = new BlockEditor(host, undefined, {
  changed() {},
  selected() {},
  undo() {},
  redo() {},
});

const workspaceOf = (...blocks) => ({ blocks: { languageVersion: 0, blocks } });
const onStart = (block, id = "start") => ({ type: "on_start", id, inputs: { DO: { block } } });

function housed(type: string, catalogue) {
  const block = { ...catalogue.fresh(type), id: type };
  const { shape, stacks = "statement" } = catalogue.layoutOf(type, block.extraState);
  if (shape === "hat" || (shape === "statement" && stacks !== "statement")) return block;
  if (shape === "statement") return onStart(block, `start ${type}`);
  const setter = catalogue.fresh("variable_set");
  return onStart({ ...setter, inputs: { VALUE: { block } } }, `start ${type}`);
}

describe("every block", () => {
  const seen = new Set();
  for (const kind of deviceKinds) {
    it(`of ${kind.id} is built, and saved with the same meaning, in both languages`, async () => {
      const catalogue = catalogueFor(environmentOf({ device: kind.id }));
      // Devices share many calls, and the language's own blocks.
      const types = [...catalogue.types].filter(
        (type) => !seen.has(catalogue.declarationOf(type) ?? type),
      );
      for (const type of types) seen.add(catalogue.declarationOf(type) ?? type);
      const stacks = types.map((type, i) => ({ ...housed(type, catalogue), x: 0, y: i * 400 }));
      const { catalogue: texts, blockly } = await (await fetch("/dist/web/locales/de.json")).json();
      for (const locale of [{ speaker: new Speaker("de", texts), blockly }, ENGLISH]) {
        setLocale(locale);
        followLanguage();
        editor.open(catalogue);
        for (const stack of stacks) {
          editor.load(workspaceOf(stack));
          expect(editor.stacks.unbuilt, stack.id).to.eql([]);
          expect(editor.workspace.getTopBlocks()[0].toString(), stack.id).not.to.match(/\{\w+\}/);
          const [before, after] = [workspaceOf(stack), editor.stacks.save()];
          expect(generateSource(after, catalogue.environment).source).to.equal(
            generateSource(before, catalogue.environment).source,
          );
        }
      }
    });
  }
});

describe("the workspace", () => {
  const catalogue = catalogueFor(environmentOf({ device: "microbit" }));
  const plot = () => catalogue.fresh("call:led.plot");
  const sourceNow = () => generateSource(editor.stacks.save(), catalogue.environment).source;
  beforeEach(() => editor.open(catalogue));

  it("still saves a stack with a block that throws while it is built", () => {
    const broken = onStart({ ...plot(), next: { block: { type: "no_such_block" } } }, "broken");
    editor.load(workspaceOf(broken, onStart(plot())));
    expect(editor.workspace.getTopBlocks()).to.have.length(1);
    expect(editor.stacks.save().blocks.blocks).to.deep.include(broken);
  });

  it("lets any value be a slot's shadow, and be thrown away with it", () => {
    const values = catalogue.types.filter(
      (type) => !catalogue.declarationOf(type) && catalogue.layoutOf(type).shape === "value",
    );
    for (const type of values) {
      editor.load(
        workspaceOf(onStart({ ...plot(), inputs: { x: { shadow: catalogue.fresh(type) } } })),
      );
      expect(editor.workspace.getBlocksByType(type), type).not.to.eql([]);
      expect(() => editor.load({}), type).not.to.throw();
    }
  });

  it("greys a loose block without saving that, and gives it its colour back under a hat", () => {
    editor.load(workspaceOf({ ...plot(), id: "loose" }, { type: "on_start", id: "start" }));
    const [loose, start] = ["loose", "start"].map((id) => editor.workspace.getBlockById(id));
    expect([loose.isEnabled(), sourceNow()]).to.eql([false, ""]);
    expect(JSON.stringify(editor.stacks.save())).not.to.include("disabled");
    start.getInput("DO").connection.connect(loose.previousConnection);
    editor.stacks.greyLoose();
    expect([loose.isEnabled(), sourceNow()]).to.eql([true, "led.plot(0, 0)\n"]);
  });

  it("lays out stacks that have no place so that none covers another", () => {
    const hats = ["call:basic.forever", "call:input.onButtonPressed", "call:radio.onReceivedValue"];
    editor.load(
      workspaceOf(
        ...[...hats, ...hats, ...hats].map((type, id) => ({
          ...catalogue.fresh(type),
          id: `${id}`,
        })),
      ),
    );
    const boxes = editor.workspace.getTopBlocks().map((top) => top.getBoundingRectangle());
    expect(
      boxes.filter((box) => boxes.some((other) => other !== box && other.intersects(box))),
    ).to.eql([]);
  });

  it("keeps notes off each other and off their stack, and inside the view", async () => {
    const wide = { ...catalogue.fresh("call:radio.sendValue"), id: "wide" };
    const narrow = { ...catalogue.fresh("call:basic.clearScreen"), id: "narrow" };
    editor.load(workspaceOf(onStart({ ...narrow, next: { block: wide } })));
    await Blockly.renderManagement.finishQueuedRenders();
    const boxOf = (id) =>
      editor.workspace.getBlockById(id).pathObject.svgPath.getBoundingClientRect();
    const roomBeside = host.getBoundingClientRect().right - boxOf("wide").right;
    const { x, y, scale } = editor.viewport;
    editor.viewport = { x: x + roomBeside - 200, y, scale };
    const text = "This takes up several lines beside its block. ".repeat(4);
    editor.marks.showNotes(["wide", "narrow"].map((block) => ({ block, severity: "error", text })));
    const notes = [...host.querySelectorAll(".block-note")].map((p) => p.getBoundingClientRect());
    expect(notes[1].top).to.be.at.least(notes[0].bottom);
    for (const { left, right } of notes) {
      expect(left).to.be.above(boxOf("wide").right);
      expect(right).to.be.below(host.getBoundingClientRect().right);
    }
  });

  it("shows a user's text as text", async () => {
    const markup = '<img src="x">';
    const show = { ...catalogue.fresh("call:basic.showString"), id: "show" };
    editor.load(workspaceOf(onStart(show)));
    editor.workspace.getBlocksByType("text")[0].setFieldValue(markup, "TEXT");
    editor.marks.showNotes([{ block: "show", severity: "error", text: markup }]);
    await Blockly.renderManagement.finishQueuedRenders();
    expect(host.querySelector("img[src=x]")).to.equal(null);
    expect(host.querySelector(".block-note").textContent).to.equal(markup);
    expect(sourceNow()).to.equal(`basic.showString(${JSON.stringify(markup)})\n`);
  });
});
