import { assert } from "@esm-bundle/chai";
import { forPupils, withNewLesson } from "../../../src/lessons/edits";
import {
  blocksOf,
  button,
  chooseFromMenu,
  drawer,
  editable,
  editor,
  eventually,
  mount,
  page,
  program,
} from "../../support/elements";
import { openPanel } from "../../support/timeline";

const TWICE = `namespace sums {
    /** Doubles a number. */
    //% block="twice $n"
    export function twice(n: number) {
        const result = 2 * n
        return result
    }
}
`;
const plain = program("let a = 1\na = sums.twice(21)\nled.plot(0, 0)\n");
const withSums = {
  ...plain,
  packages: { sums: { files: { "main.ts": TWICE } } },
  programs: [{ ...plain.programs[0], uses: ["sums"] }],
};

async function menuOf(type: string) {
  await editable(page);
  await blocksOf(page, type)
    .first()
    .click({ button: "right", position: { x: 14, y: 12 } });
  await page.getByRole("menuitem", { name: "Help" }).waitFor();
}

describe("blocks of one's own", () => {
  it("are made from a function's menu as one step, and go back to being a function", async () => {
    const source = "blink(2)\nfunction blink(x: number) {\n    led.toggle(x, 0)\n}\n";
    const workbench = await mount(program(source), editor);
    await menuOf("function_define");
    await page.getByRole("menuitem", { name: "Make a block of this function" }).click();
    await page.getByRole("textbox", { name: "The drawer's name" }).fill("Lights");
    await page.getByRole("textbox", { name: "Wording" }).fill("wink at {x}");
    await page
      .locator(".own-picture")
      .getByRole("img", { name: /wink at/ })
      .waitFor();
    await button(page, "Make the blocks").click();
    await blocksOf(page, "call:lights.blink").waitFor();
    assert.strictEqual(workbench.program.source, "lights.blink(2)\n");
    await page.keyboard.press("Escape");
    await button(page, "Undo").click();
    await blocksOf(page, "function_define").waitFor();
    assert.deepEqual([workbench.program.source, workbench.project.packages], [source, undefined]);
    await button(page, "Redo").click();
    await menuOf("call:lights.blink");
    await page.getByRole("menuitem", { name: "Edit it as blocks" }).click();
    await blocksOf(page, "function_call").waitFor();
  });

  it("go by their drawer's name in a problem and in the list of extensions", async () => {
    const text = `//% block="Hard sums"\n${TWICE.replace("2 * n", "2 * nothing")}`;
    const programs = [{ ...plain.programs[0], uses: ["sums-blocks"] }];
    const packages = { "sums-blocks": { files: { "main.ts": text } } };
    await mount({ ...plain, packages, programs }, editor);
    await page.locator(".problem-bar").getByText("In the extension “Hard sums”").waitFor();
    await editable(page);
    await page.getByRole("treeitem", { name: "Extensions" }).click();
    await button(page, "Remove “Hard sums”").waitFor();
    await page.keyboard.press("Escape");
  });

  it("are stepped into, unless a lesson hides their insides", async () => {
    const stepToCall = async () => {
      await openPanel(page, "Debugger");
      await button(page, "Start paused").click();
      await page.getByText("line 1)").waitFor();
      await button(page, "Step").click();
      await page.getByText("line 2)").waitFor();
    };
    await mount(withSums, editor, drawer);
    await stepToCall();
    await button(page, "Step inside").click();
    await page.locator("file-editor .halted-line").waitFor();
    await page.locator(".debugger-variables .local", { hasText: "21" }).waitFor();
    await button(page, "Step out").click();
    await page.getByText("line 3)").waitFor();
    await page.locator("file-editor").waitFor({ state: "detached" });

    const lesson = withNewLesson(withSums, { title: "One", text: "" });
    const copy = forPupils({ ...lesson, lesson: { ...lesson.lesson, hides: ["sums"] } });
    const workbench = await mount(copy, editor, drawer);
    await stepToCall();
    assert.strictEqual(await button(page, "Step inside").count(), 0);
    assert.isFalse(workbench.canOpen("sums/main.ts"));
    await button(page, "Step").click();
    await page.getByText("line 3)").waitFor();
  });
});

describe("a program's further file", () => {
  it("opens at its problem, and is mended, renamed and removed", async () => {
    const one = program("shine()\n");
    const files = { "custom.ts": "function shine() { led.plot(0, 0)" };
    const workbench = await mount({ ...one, programs: [{ ...one.programs[0], files }] }, editor);
    await button(page.locator(".problem-bar"), "Show me").click();
    await page.locator("file-editor").getByRole("textbox").first().focus();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("}");
    await eventually(() => assert.deepEqual(workbench.bench.problems, []));
    await chooseFromMenu(button(page, "More for “custom.ts”"), "Rename");
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("lights");
    await page.keyboard.press("Enter");
    await chooseFromMenu(button(page, "More for “lights.ts”"), "Remove");
    await page.locator(".file-row").waitFor({ state: "detached" });
    await button(page, "Bring it back").click();
    assert.deepEqual(workbench.program.files, { "lights.ts": `${files["custom.ts"]}}` });
  });
});
