import { assert } from "@esm-bundle/chai";
import {
  bench,
  blocksOf,
  button,
  dragBlock,
  drawer,
  editable,
  editor,
  eventually,
  mount,
  page,
  program,
  replaceText,
  seeLeds,
  showView,
  sourceOf,
} from "../../support/elements";

const HEART = ".#.#./#####/#####/.###./..#..";

async function seeSource(expected: string | RegExp) {
  const check = typeof expected === "string" ? assert.strictEqual : assert.match;
  await eventually(async () => check(await sourceOf(page), expected));
}

/** The top of the mouth of the first block of this type. */
async function mouthOf(type: string) {
  const { x, y } = await blocksOf(page, type).first().boundingBox();
  return { x: x + 14, y: y + 52 };
}

describe("the editor", () => {
  it("finds a block by search, greys it while it lies loose, and paints on it", async () => {
    await mount(program("led.plot(0, 0)\n"), bench, editor);
    await editable(page);
    await page.getByRole("searchbox", { name: "Search for blocks" }).fill("show leds");
    const found = page.locator('.blocklyToolboxFlyout g[class~="call:basic.showLeds"]');
    await dragBlock(found, { x: 1000, y: 350 });
    const block = blocksOf(page, "call:basic.showLeds");
    await block.and(page.locator(".blocklyDisabled")).waitFor();
    assert.strictEqual(await sourceOf(page), "led.plot(0, 0)\n");

    await dragBlock(block, await mouthOf("on_start"));
    await seeSource(/showLeds/);
    await block.locator(".cell").nth(20).hover();
    await page.mouse.down();
    for (const cell of [21, 22]) await block.locator(".cell").nth(cell).hover();
    await page.mouse.up();
    await seeLeds(page, "1", "#..../...../...../...../###..");
  });

  it("drags a radio handler's value out of its hat", async () => {
    await mount(
      program("radio.onReceivedValue(function (name, value) {\n    basic.showNumber(0)\n})\n"),
      bench,
      editor,
    );
    const hat = blocksOf(page, "call:radio.onReceivedValue");
    const chip = hat.getByText("value", { exact: true }).last();
    const slot = await blocksOf(page, "number").boundingBox();
    await chip.hover();
    await page.mouse.down();
    await page.mouse.move(slot.x + 60, slot.y + 60, { steps: 4 });
    await page.mouse.move(slot.x + 25, slot.y + slot.height / 2, { steps: 4 });
    await page.mouse.up();
    await seeSource(
      "radio.onReceivedValue(function (name, value) {\n    basic.showNumber(value)\n})\n",
    );
  });

  it("makes a variable and a function, and brings a block's comment into the code", async () => {
    await mount(program("led.plot(0, 0)\n"), bench, editor);
    await page.getByRole("treeitem", { name: "More" }).click();
    for (const [drawer, maker, name] of [
      ["Variables", "Make a variable…", "größe"],
      ["Functions", "Make a function…", "draw"],
    ]) {
      await page.getByRole("treeitem", { name: drawer }).click();
      await page.locator(".blocklyFlyoutButton").getByText(maker).click();
      await page.getByRole("dialog").getByRole("textbox", { name: "Name", exact: true }).fill(name);
      await button(page, "Make it").click();
      if (drawer !== "Variables") continue;
      const setter = page.locator('.blocklyToolboxFlyout g[class~="variable_set"]').first();
      await dragBlock(setter, await mouthOf("on_start"));
      await seeSource(/let größe = 0/);
    }
    await seeSource(/function draw\(\) \{/);

    await blocksOf(page, "call:led.plot").click({ button: "right", position: { x: 12, y: 16 } });
    await page.getByRole("menuitem", { name: /Add Comment/i }).click();
    await page.locator(".blocklyTextarea").fill("The corner");
    await page.locator(".editor-bar").click();
    await seeSource(/\/\/ The corner\nled\.plot\(0, 0\)/);
  });

  it("shows all of a block's menu, although the blocks' pane is low", async () => {
    await mount(program("led.plot(0, 0)\n"), bench, editor, drawer);
    await editable(page);
    await button(page, "Serial").click();
    await blocksOf(page, "call:led.plot").click({ button: "right", position: { x: 12, y: 16 } });
    const last = page.getByRole("menuitem", { name: /^Delete/ });
    const isOnTop = await last.evaluate((item) => {
      const { left, bottom } = item.getBoundingClientRect();
      return item.contains(document.elementFromPoint(left + 20, bottom - 2));
    });
    assert.ok(isOnTop);
    await page.keyboard.press("Escape");
  });

  it("shows a dropdown over the drawer that it reaches into", async () => {
    await page.setViewportSize({ width: 1366, height: 680 });
    await mount(
      program("music.onEvent(MusicEvent.MelodyEnded, function () {\n})\n"),
      bench,
      editor,
      drawer,
    );
    await editable(page);
    await button(page, "Time").click();
    await page.getByRole("slider", { name: "Timeline" }).waitFor();
    await page
      .locator(".blocks-host .blocklySvg .blocklyDropdownField")
      .first()
      .click({ force: true });
    const { y: top } = await page.locator("tool-drawer").boundingBox();
    await eventually(async () => {
      const { x, y, width, height } = await page.locator(".blocklyDropDownDiv").boundingBox();
      assert.ok(y + height > top + 20, "it reaches into the drawer");
      const isOnTop = ([x, y]) => !!document.elementFromPoint(x, y).closest(".blocklyDropDownDiv");
      for (let row = top; row < y + height - 4; row += 4) {
        assert.ok(await page.evaluate(isOnTop, [x + width / 2, row]), "it is on top");
      }
    });
    await page.keyboard.press("Escape");
  });

  it("lets block and line mark each other", async () => {
    await mount(program("led.plot(0, 0)\nbasic.pause(100)\nled.unplot(0, 0)\n"), bench, editor);
    await showView(page, "Both");
    const line = (text: string) => page.locator(".text-pane .view-line", { hasText: text });
    await blocksOf(page, "call:basic.pause").click({ position: { x: 12, y: 16 } });
    const mark = page.locator(".view-overlays .marked-line");
    await eventually(async () =>
      assert.strictEqual((await mark.boundingBox()).y, (await line("pause").boundingBox()).y),
    );
    await line("unplot").click({ position: { x: 10, y: 8 } });
    await blocksOf(page, "call:led.unplot").and(page.locator(".marked")).waitFor();
  });

  it("completes and explains in the text, which turns into blocks", async () => {
    await mount(program("led.plot(0, 0)\n"), bench, editor);
    await replaceText(page, "// Mine\n");
    await page.keyboard.type("basic.showIc");
    await page.locator(".suggest-widget .focused").getByText("showIcon").first().waitFor();
    await page.keyboard.press("Enter");
    await seeSource("// Mine\nbasic.showIcon(IconNames.Heart)");
    await seeLeds(page, "1", HEART);
    await blocksOf(page, "call:basic.showIcon").waitFor();
    await page
      .locator(".text-pane .view-line", { hasText: "showIcon" })
      .hover({ position: { x: 80, y: 8 } });
    await page.locator(".monaco-hover").getByText("icon: IconNames").waitFor();
  });

  it("follows a value as it is typed, drops it on Escape, and undoes it in one step", async () => {
    const pausing = (ms) => `basic.pause(${ms})\n`;
    await mount(program(pausing(5)), bench, editor);
    const seeValue = (ms) => seeSource(pausing(ms));
    for (const [key, value] of [
      ["Escape", 5],
      ["Enter", 123],
    ]) {
      await blocksOf(page, "number").click();
      await page.keyboard.type("123");
      await seeValue(123);
      await page.keyboard.press(key);
      await seeValue(value);
    }
    await button(page, "Undo").click();
    await seeValue(5);
  });
});
