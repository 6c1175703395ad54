import { assert } from "@esm-bundle/chai";
import { makeFunction } from "../../../blocks/names/naming";
import {
  blocksOf,
  button,
  chooseFromMenu,
  currentWorkbench,
  dragBlock,
  editable,
  editor,
  eventually,
  mount,
  page,
  program,
  showView,
  sourceOf,
} from "../../support/elements";

const handler = (key: string) =>
  `input.onButtonPressed(Button.${key}, function () {\n    jump()\n})\n`;
const SOURCE = `function jump() {\n${"    basic.clearScreen()\n".repeat(20)}}
function land() {\n${"    led.plot(0, 0)\n".repeat(20)}}
${["A", "B", "AB"].map(handler).join("")}enum State { On }\n`;

const rectOf = (selector: string) => document.querySelector(selector).getBoundingClientRect();
const stacks = () => [...document.querySelectorAll(".blocklySvg > g > .blocklyBlockCanvas > g")];
const places = () =>
  stacks()
    .map((each) => each.transform.baseVal[0].matrix)
    .map(({ e, f }) => `${Math.round(e)} ${Math.round(f)}`)
    .sort();
const cutOff = () =>
  stacks().filter((each) => each.getBoundingClientRect().right > rectOf(".blocks-pane").right);

async function opened() {
  await page.setViewportSize({ width: 960, height: 700 });
  await mount(program(SOURCE), editor);
  await blocksOf(page, "enum_define").waitFor();
  await editable(page);
}

describe("the layout of stacks", () => {
  it("follows the pane until the user places one, and “Clean up” brings it back", async () => {
    await opened();
    const wide = places();
    await showView(page, "Both");
    await eventually(async () => assert.notDeepEqual(places(), wide));
    assert.isEmpty(cutOff());
    await showView(page, "Blocks");
    await eventually(async () => assert.deepEqual(places(), wide));
    assert.isFalse(currentWorkbench().store.steps.canUndo);

    await dragBlock(blocksOf(page, "call:input.onButtonPressed").first(), { x: 560, y: 520 });
    await eventually(async () => assert.isTrue(currentWorkbench().store.steps.canUndo));
    const own = places();
    const widthOfOne = () => stacks()[0].getBoundingClientRect().width;
    const usual = widthOfOne();
    await page.setViewportSize({ width: 680, height: 700 });
    await eventually(async () => assert.isBelow(widthOfOne(), usual));
    await page.setViewportSize({ width: 960, height: 700 });
    await eventually(async () => assert.closeTo(widthOfOne(), usual, 1));
    assert.deepEqual(places(), own);

    const { right, top } = rectOf(".blocks-pane");
    await page.mouse.click(right - 40, top + 6, { button: "right" });
    await page.getByRole("menuitem", { name: /Clean up/i }).click();
    await eventually(async () => assert.deepEqual(places(), wide));
    await button(page, "Undo").click();
    await eventually(async () => assert.deepEqual(places(), own));
    assert.strictEqual(await sourceOf(page), SOURCE);
  });

  it("has an outline, which leads to a stack and to its text", async () => {
    await opened();
    await button(page, "Jump to…").click();
    assert.deepEqual(
      (await page.getByRole("menuitem").allInnerTexts()).map((text) => text.trim()),
      [...["A", "B", "A+B"].map((key) => `when button ${key} is pressed`), "jump", "land", "State"],
    );
    await page.keyboard.press("End");
    await page.keyboard.press("Enter");
    await eventually(async () => {
      assert.ok(document.activeElement.closest(".enum_define"));
      const [stack, pane] = [rectOf(".enum_define"), rectOf(".blocks-pane")];
      assert.ok(stack.top >= pane.top && stack.bottom <= pane.bottom);
    });

    await showView(page, "TypeScript");
    await chooseFromMenu(button(page, "Jump to…"), "land");
    await page.keyboard.type("/**/");
    await eventually(async () => assert.include(await sourceOf(page), "/**/function land"));
  });
});

it("a function with two inputs is made without typing a name", async () => {
  await mount(program("function doSomething() {\n}\n"), editor);
  await editable(page);
  const made = makeFunction(document.querySelector("program-editor").blocks.editor.workspace);
  await button(page, "Add an input").click();
  await button(page, "Add an input").click();
  await page.keyboard.press("Enter");
  await made;
  await eventually(async () =>
    assert.include(await sourceOf(page), "function doSomething2(value: number, value2: number)"),
  );
});
