// What is in view when a shipped program opens in a window of 1366 by 768.
import { expect } from "@esm-bundle/chai";
import { roleOf } from "../../blocks/catalogue/story";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { environmentOf } from "../../runtime/environment";
import { extensionsOf } from "../../src/project/extensions";
import { editor, open, workspace } from "../support/block-editor";

/** The blocks' pane beside the widest bench, alone and below a lesson's step. */
const PANES = { examples: [878, 630], lessons: [878, 436] };

const fetched = async (path: string) => (await fetch(`/dist/web/${path}.json`)).json();

function showArranged([width, height]: number[]) {
  const host = workspace.getInjectionDiv().parentElement;
  host.style.cssText = `width: ${width}px; height: ${height}px`;
  editor.resize();
  editor.showStart(editor.arrange());
  const view = workspace.getMetricsManager().getViewMetrics(true);
  return workspace.getTopBlocks(true).map((top) => {
    const box = top.getBoundingRectangle();
    const fitsAcross = box.left >= view.left && box.right <= view.left + view.width;
    const fitsDown = box.top >= view.top && box.bottom <= view.top + view.height;
    const name = top.toString(30);
    return { name, type: top.type, role: roleOf(top.type), box, fitsAcross, fitsDown };
  });
}

before(async () => {
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  styles.href = "/dist/web/main.css";
  await new Promise((resolve) => (document.head.appendChild(styles).onload = resolve));
  await document.fonts.load('700 1em "Nunito Variable"');
});

for (const [folder, pane] of Object.entries(PANES)) {
  it(`all ${folder} open on a whole event or loop, with no stack cut off or covered`, async () => {
    const faults = [];
    for (const { name } of await fetched(`${folder}/index`)) {
      const project = await fetched(`${folder}/${name}.glowbench`);
      const { programs } = project;
      for (const program of programs) {
        editor.open(catalogueFor(environmentOf(program, extensionsOf(project, program))));
        editor.load(program.blocks);
        const stacks = showArranged(pane);
        const fault = (text) => faults.push(`${name}, ${program.id}: ${text}`);
        const events = stacks.filter(({ role }) => role === "event");
        // A lesson may leave the first event to the pupil, and a second program may only have slots.
        const mayLack = events.length === 0 && (folder === "lessons" || program !== programs[0]);
        if (!mayLack && !events.some(({ fitsDown }) => fitsDown)) fault("no event is in full view");
        for (const { name, box, fitsAcross } of stacks) {
          if (!fitsAcross) fault(`“${name}” is cut off`);
          if (stacks.some((other) => other.box !== box && other.box.intersects(box)))
            fault(`“${name}” is covered`);
        }
      }
    }
    expect(faults.join("\n")).to.equal("");
  });
}

describe("a text's stacks", () => {
  const NARROW = [420, 600];
  const typesOf = (stacks) => stacks.map(({ type }) => type);

  it("are read as events, set-up, functions and enums", async () => {
    await open("enum E { A }\nfunction f() {}\nlet n = 0\nbasic.forever(() => {\nf()\n})\n");
    expect(typesOf(showArranged(NARROW))).to.eql([
      "call:basic.forever",
      "on_start",
      "function_define",
      "enum_define",
    ]);
  });

  it("begin with the first event that can be seen whole", async () => {
    const long = `basic.forever(() => {\n${"basic.clearScreen()\n".repeat(40)}})\n`;
    await open(`${long}input.onButtonPressed(Button.A, () => {})\n`);
    expect(showArranged(NARROW)[0]).to.include({
      type: "call:input.onButtonPressed",
      fitsDown: true,
    });
  });

  it("of a new program are “on start”, and “forever” beside it", async () => {
    await open(environmentOf({ device: "microbit" }).kind.starter);
    const stacks = showArranged(PANES.examples);
    expect(typesOf(stacks)).to.eql(["on_start", "call:basic.forever"]);
    expect(stacks[0].box.top).to.equal(stacks[1].box.top);
  });
});
