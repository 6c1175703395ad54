import { assert } from "@esm-bundle/chai";
import { openPanel } from "../../support/timeline";
import {
  bench,
  blocksOf,
  button,
  chooseFromMenu,
  device,
  drawer,
  editor,
  eventually,
  example,
  mount,
  page,
  program,
  showView,
  waitVirtual,
} from "../../support/elements";

const valueOf = (name: string) =>
  page
    .locator(".debugger-variables div", { has: page.getByText(name, { exact: true }) })
    .locator("dd");

describe("the debugger", () => {
  it("stops on a block, steps, starts paused, and keeps the stop through a rename", async () => {
    const source =
      "let count = 0\nbasic.forever(function () {\n    count += 1\n    led.toggle(0, 0)\n    basic.pause(200)\n})\n";
    const workbench = await mount(program(source), editor, drawer);
    await openPanel(page, "Debugger");
    await blocksOf(page, "running").first().waitFor();
    await page.locator('g[class~="call:led.toggle"] > .breakpoint .dot').click();
    await page.getByText("line 4)").waitFor();
    assert.match(await blocksOf(page, "halted").getAttribute("class"), /led\.toggle/);
    const count = Number(await valueOf("count").textContent());
    for (const line of [5, 3, 4]) {
      await button(page, "Step").click();
      await page.getByText(`line ${line})`).waitFor();
    }
    assert.strictEqual(await valueOf("count").textContent(), `${count + 1}`);
    await button(page, "Start paused").click();
    await page.getByText("line 1)").waitFor();
    await chooseFromMenu(button(page, "More for “main”"), "Rename");
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("blink");
    await page.keyboard.press("Enter");
    await page.getByText("line 4)").waitFor();
    await button(page, "Close the drawer").click();
    await eventually(() => assert.ok(workbench.bench.run.time > 500));
    assert.strictEqual(await page.locator(".breakpoint").count(), 0);
  });

  it("stops on a line, on whichever device gets there, and keeps the stop through an edit", async () => {
    const workbench = await mount(await example("radio-pong"), bench, editor, drawer);
    await showView(page, "Both");
    await openPanel(page, "Debugger");
    await page.locator(".breakpoint-glyph").first().waitFor();
    const { source } = workbench.program;
    const line = source.split("\n").findIndex((text) => text.includes("if (value == 11)")) + 1;
    await page.locator(".text-pane .view-line").first().click();
    await page
      .locator("program-editor")
      .evaluate(
        ({ text: { editor } }, lineNumber) => editor.setPosition({ lineNumber, column: 1 }),
        line,
      );
    await page.keyboard.press("F9");
    await page.keyboard.press("ControlOrMeta+Home");
    const { seed } = workbench.bench.run.plan;
    await page.keyboard.press("Enter");
    await eventually(() => assert.notStrictEqual(workbench.bench.run.plan.seed, seed));
    await waitVirtual(workbench, workbench.store.project.startSpread);
    await device(page, "1").locator('[data-button="B"]').click();
    await page.getByText(`(device 2, line ${line + 1})`).waitFor();
    assert.strictEqual(await valueOf("name").textContent(), '"start"');
    // The other variables are still those of device 1 until the bench's next update.
    await eventually(async () => assert.strictEqual(await valueOf("status").textContent(), "0"));
    await page.locator(".halted-line").waitFor();
  });
});
