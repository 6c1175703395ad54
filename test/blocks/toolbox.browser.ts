import { expect } from "@esm-bundle/chai";
import * as Blockly from "blockly/core";
import { editor, open, settled, workspace } from "../support/block-editor";

const toolbox = workspace.getToolbox();
const flyout = toolbox.getFlyout();
const host = workspace.getInjectionDiv().parentElement;
const row = (name: string) => toolbox.getToolboxItems().find((item) => item.getName() === name);
const rowsShown = () =>
  toolbox
    .getToolboxItems()
    .filter((item) => item.isVisible())
    .map((item) => item.getName());
const inDrawer = () =>
  flyout
    .getContents()
    .filter((item) => item.getType() !== "sep")
    .map((item) => item.getElement());
const shown = () => inDrawer().map((each) => each.type ?? each.getButtonText());
const focused = () => Blockly.getFocusManager().getFocusedNode();

function key(name: string, keyCode: number) {
  const init = { key: name, keyCode, bubbles: true, cancelable: true };
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
}

function resize(width: number) {
  host.style.width = `${width}px`;
  editor.resize();
}

describe("the toolbox", () => {
  const styles = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: "main.css",
  });
  before(async () => {
    host.style.container = "blocks / size";
    await new Promise((loaded) => (document.head.appendChild(styles).onload = loaded));
  });
  after(() => {
    styles.remove();
    host.style.container = "";
    editor.resize();
  });
  beforeEach(() => open(""));
  afterEach(() => {
    localStorage.clear();
    editor.offer(undefined);
    resize(900);
  });

  it("opens More by keyboard, and has it open for the next program", async () => {
    expect(rowsShown().slice(-3)).to.deep.equal(["Maths", "Extensions", "More"]);
    Blockly.getFocusManager().focusNode(row("Maths"));
    key("ArrowDown", 40);
    key("ArrowDown", 40);
    key("Enter", 13);
    key("ArrowDown", 40);
    expect(focused()).to.equal(row("Functions"));
    expect(shown()).to.include("Make a function…");

    await open("", "blinks");
    expect(rowsShown()).to.include("Datagrams");
    Blockly.getFocusManager().focusNode(row("More"));
    key("ArrowLeft", 37);
    await open("");
    expect(rowsShown().at(-1)).to.equal("More");
  });

  it("has no More in a lesson with few drawers", () => {
    editor.offer(["call:basic.pause", "call:serial.writeLine"]);
    expect(rowsShown()).to.deep.equal(["Search", "Basic", "Serial"]);
  });

  it("heads each group, and unfolds the rarer blocks", () => {
    toolbox.setSelectedItem(row("Radio"));
    expect(shown().slice(0, 5)).to.deep.equal([
      "Radio",
      "Tune in",
      "call:radio.setGroup",
      "Send",
      "call:radio.sendNumber",
    ]);
    expect(shown()).not.to.include("call:radio.setTransmitPower");
    inDrawer().at(-1).performAction();
    expect(focused().type).to.equal("call:radio.setTransmitPower");
  });

  it("suggests words when it finds nothing, and Enter goes to the best match", async () => {
    row("Search").searchFor("banana");
    while (shown().includes("Searching…")) await settled();
    expect(shown()).to.include("No block fits that.");
    inDrawer()
      .find((each) => each.getButtonText() === "wait")
      .performAction();
    key("Enter", 13);
    expect(focused().type).to.equal("call:basic.pause");
  });

  it("lets the pointer go from a drawer's block straight to the search box", () => {
    toolbox.setSelectedItem(row("Basic"));
    Blockly.getFocusManager().focusNode(inDrawer().at(-1));
    const box = host.querySelector("input");
    box.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    box.focus();
    key("ArrowDown", 40);
    expect(focused()).to.equal(row("Basic"));
  });

  it("fits an open drawer into a phone's pane, large enough to read", () => {
    const expectFit = () => {
      const pane = host.getBoundingClientRect();
      for (const each of inDrawer()) {
        expect(each.getSvgRoot().getBoundingClientRect().right).to.be.below(pane.right);
      }
      expect(toolbox.getWidth() + flyout.getWidth()).to.be.at.most(pane.width + 0.01);
    };
    toolbox.setSelectedItem(row("Music"));
    resize(360);
    expectFit();
    expect(toolbox.getWidth()).to.be.at.most(56);
    for (const name of ["Maths", "Music"]) {
      toolbox.setSelectedItem(row(name));
      expectFit();
      expect(flyout.getWorkspace().scale).to.be.above(0.55);
    }
  });
});
