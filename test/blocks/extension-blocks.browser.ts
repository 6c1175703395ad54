// The fields and the toolbox's rows that only extensions have.
import { assert } from "@esm-bundle/chai";
import * as Blockly from "blockly/core";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { sortedOut } from "../../blocks/catalogue/waiting-stacks";
import "../../blocks/help/menu";
import { drawerIcon } from "../../blocks/toolbox/icons";
import { environmentOf } from "../../runtime/environment";
import { block, choose, errors, fromToolbox, open, saved } from "../support/block-editor";
import { settled, source, workspace } from "../support/block-editor";
import { page } from "../support/remote";
import { extensionsWith, ROVER_FILES } from "../support/rover-package";

const start = (text: string) => open(text, "microbit", extensionsWith(ROVER_FILES));
const inMenu = () => [...document.querySelectorAll(".blocklyDropDownDiv .blocklyMenuItem")];

describe("an extension's blocks", () => {
  afterEach(() => workspace.hideChaff());

  it("pick a fixed instance from a dropdown", async () => {
    await start("rover.shoulder.bend(5)\n");
    assert.isTrue(block("get:rover.shoulder").isShadow());
    await choose(block("get:rover.shoulder"), "WHICH", "elbow");
    assert.equal(source(), "rover.elbow.bend(5)\n");
  });

  it("pick another property to set, and keep their place in the stack", async () => {
    const text = (name: string) => `let c = rover.crate()\nc.${name} = 2\nc.width += 3\n`;
    await start(text("width"));
    await choose(block("set:rover.Crate.width"), "WHICH", "height");
    assert.equal(source(), text("height"));
  });

  it("leave hidden choices out of a menu, and lay a grid out in columns", async () => {
    await start("rover.paint(Side.Old, 1)\nrover.glow(1, Key.A)\n");
    block("enum:Side").getField("MEMBER").showEditor();
    assert.deepEqual(
      inMenu().map((each) => each.textContent),
      ["left", "right"],
    );
    workspace.hideChaff();
    block("enum:Key").getField("MEMBER").showEditor();
    const tops = inMenu().map((each) => each.offsetTop);
    assert.deepEqual([tops.length, new Set(tops).size], [9, 3]);
    assert.isBelow(Blockly.DropDownDiv.getContentDiv().clientHeight, 4 * inMenu()[0].offsetHeight);
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await settled();
    assert.include(source(), "Key.E");
  });

  it("offer usual times, and the names that other blocks have", async () => {
    await start("enum Word { go = 1 }\nrover.turn(Side.Left, 1, 500)\nrover.shout(Word.go)\n");
    block("number", "500").getField("NUM").showEditor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    block("member:Word").getField("MEMBER").showEditor();
    const offers = [...document.querySelectorAll<HTMLElement>(".offers-popup button")];
    assert.deepEqual(
      offers.map((each) => each.textContent),
      ["message1", "go"],
    );
    offers[0].click();
    await settled();
    assert.include(source(), "rover.turn(Side.Left, 1, 1000)\nrover.shout(Word.message1)");
    assert.deepEqual(errors(), []);
  });

  it("stay on show while they lie loose, though their calls change", async () => {
    await start("");
    const mix = fromToolbox("call:rover.mix");
    mix.getInputTargetBlock("g").setFieldValue("12", "NUM");
    fromToolbox("call:rover.paint").getInput("rgb").connection.connect(mix.outputConnection);
    const edited = extensionsWith({
      "rover.ts": ROVER_FILES["rover.ts"].replace(
        "r: number, g: number) { return r + g }",
        "r: number, green: number, blue: number) {}",
      ),
    });
    const catalogue = catalogueFor(environmentOf({ device: "microbit" }, edited));
    await open(sortedOut(saved(), catalogue), "microbit", edited);
    assert.equal(block("call:rover.mix").toString(), "mix 0 12 blue 0");
    assert.isNull(block("call:rover.mix").getParent());
    assert.ok(block("call:rover.paint"));
  });

  it("have their drawer's own icon, or ours if the font lacks it", async () => {
    const url = "url(/node_modules/@fortawesome/fontawesome-free/webfonts/fa-solid-900.woff2)";
    document.fonts.add(new FontFace("Drawer Icons", url, { weight: "900" }));
    // The bulb is just as large as the box that stands for a missing sign.
    const [bulb, brand] = ["\uf0eb", "\uf136"].map((sign) => drawerIcon("toy", sign));
    await new Promise((changed) =>
      new MutationObserver(changed).observe(brand, { childList: true }),
    );
    assert.deepEqual([bulb.textContent, brand.firstElementChild.tagName], ["\uf0eb", "path"]);
  });

  it("have their own help where a drawer offers them inside a “set”", async () => {
    await start("");
    const toolbox = workspace.getToolbox();
    const row = (name: string) => toolbox.getToolboxItems().find((each) => each.getName() === name);
    for (const name of ["Rover", "Arm"]) toolbox.setSelectedItem(row(name));
    const offers = toolbox.getFlyout().getWorkspace().getBlocksByType("variable_set");
    Blockly.getFocusManager().focusNode(offers.find((each) => /new crate/.test(`${each}`)));
    const asked = new Promise((heard) => addEventListener("help-request", heard, { once: true }));
    await page.keyboard.press("F1");
    assert.equal((await asked).detail.type, "call:rover.crate");
  });

  it("lie in parts of their drawer, whose rows show while it is open", async () => {
    await start("");
    const toolbox = workspace.getToolbox();
    const row = (name: string) => toolbox.getToolboxItems().find((each) => each.getName() === name);
    assert.isFalse(row("Lamps").isVisible());
    Blockly.getFocusManager().focusNode(row("Rover"));
    await page.keyboard.press("ArrowDown");
    assert.equal(toolbox.getSelectedItem(), row("Lamps"));
    assert.equal(toolbox.getFlyout().getWorkspace().getTopBlocks(true)[0].type, "call:rover.paint");
    Blockly.getFocusManager().focusNode(row("Loops"));
    assert.isFalse(row("Lamps").isVisible());
  });
});
