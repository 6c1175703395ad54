import { assert } from "@esm-bundle/chai";
import {
  bench,
  blocksOf,
  button,
  chooseFromMenu,
  downloaded,
  editable,
  editor,
  eventually,
  mount,
  page,
  program,
  projectOn,
  replaceText,
  sourceOf,
} from "../../support/elements";

const [FIRST, SECOND] = ["led.plot(0, 0)\n", "led.plot(1, 1)\n"];

function seePrograms(expected: Record<string, string>) {
  return eventually(async () => {
    const { programs } = await projectOn(page);
    assert.deepEqual(Object.fromEntries(programs.map(({ id, source }) => [id, source])), expected);
  });
}

async function rename(from: string, to: string) {
  await chooseFromMenu(button(page, `More for “${from}”`), "Rename");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill(to);
  await page.keyboard.press("Enter");
}

describe("the editor's Undo", () => {
  it("undoes through a rename, a removal and a new program of the same name", async () => {
    await mount(program(FIRST), bench, editor);
    await replaceText(page, SECOND);
    await rename("main", "dot");
    await chooseFromMenu(button(page, "Add a program"), /^micro:bit/);
    const starter = await eventually(async () => (await projectOn(page)).programs[1].source);
    await replaceText(page, FIRST);
    await chooseFromMenu(button(page, "More for “micro:bit”"), "Remove, with its devices");
    await chooseFromMenu(button(page, "Add a program"), /^micro:bit/);
    await seePrograms({ dot: SECOND, "micro:bit": starter });

    for (const [programs, shown] of [
      [{ dot: SECOND }, SECOND],
      [{ dot: SECOND, "micro:bit": FIRST }, FIRST],
      [{ dot: SECOND, "micro:bit": starter }, starter],
      [{ dot: SECOND }, SECOND],
      [{ main: SECOND }, SECOND],
      [{ main: FIRST }, FIRST],
    ] as const) {
      await button(page, "Undo").click();
      await seePrograms(programs);
      assert.strictEqual(await sourceOf(page), shown);
    }
    assert.strictEqual(await button(page, "Undo").isDisabled(), true);
  });

  it("takes back an edit that can't be saved, says so, and saves the next", async () => {
    await mount(program("basic.pause(5)\n"), bench, editor);
    await editable(page);
    await page.locator("program-editor").evaluate(({ blocks: { editor } }) => {
      const [number] = editor.workspace.getBlocksByType("number");
      number.saveExtraState = () => {
        throw new Error("a block that can't be saved");
      };
      number.setFieldValue(6, "NUM");
    });
    await page.getByRole("dialog", { name: "That change could not be saved" }).waitFor();
    const file = await downloaded(() => button(page, "Download the project").click());
    assert.strictEqual(JSON.parse(file.text).programs[0].source, "basic.pause(5)\n");
    await button(page, "OK").click();
    await blocksOf(page, "number").getByText("5").click();
    await page.keyboard.type("7\n");
    await seePrograms({ main: "basic.pause(7)\n" });
  });
});
