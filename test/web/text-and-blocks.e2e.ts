import assert from "node:assert/strict";
import { it } from "node:test";
import type { Page } from "playwright-core";
import {
  blocksOf,
  button,
  dragBlock,
  eventually,
  openSource,
  replaceText,
  running,
  seeLeds,
  showView,
  sourceOf,
  toolboxBlock,
} from "../support/page";

const DOT = "#..../...../...../...../.....";

const cornerOf = async (page: Page, type: string) => {
  // In the workspace. Its bounding box grows while a block is chosen.
  const transform = await blocksOf(page, type).first().getAttribute("transform");
  return transform.match(/-?[\d.]+/g).map((figure) => Math.round(Number(figure)));
};

it("side by side, stacks keep their places and parked blocks stay while the text is edited", async () => {
  const program = (x: number) => `basic.forever(function () {\n    led.plot(${x}, 0)\n})\n`;
  const page = await openSource(program(0));
  await showView(page, "Both");
  const pane = (await page.locator(".blocks-pane").boundingBox())!;
  await dragBlock(blocksOf(page, "call:basic.forever"), { x: pane.x + 170, y: pane.y + 300 });
  await dragBlock(await toolboxBlock(page, "Basic", "call:basic.showNumber"), {
    x: pane.x + 190,
    y: pane.y + 480,
  });
  const corners = async () => [
    await cornerOf(page, "call:basic.forever"),
    await cornerOf(page, "call:basic.showNumber"),
  ];
  const before = await corners();
  assert.equal(await sourceOf(page), program(0));

  await replaceText(page, `function spare() {\n}\n${program(4)}`);
  await blocksOf(page, "function_define").waitFor();
  await seeLeds(page, "1", "....#/...../...../...../.....");
  assert.deepEqual(await corners(), before);

  await page.reload();
  await running(page);
  await blocksOf(page, "function_define").waitFor();
  assert.equal(await blocksOf(page, "call:basic.showNumber").count(), 1);
});

it("text with an error stays as typed and is saved, while the last good program runs", async () => {
  const good = "input.onButtonPressed(Button.A, function () {\n    led.plot(0, 0)\n})\n";
  const broken = `${good}if (lives >`;
  const page = await openSource(good);
  await blocksOf(page, "call:led.plot").waitFor();
  await replaceText(page, broken);
  await showView(page, "Blocks");
  await page.getByText("The blocks are locked").waitFor();
  await page.locator('[data-device="1"] [data-button="A"]').click();
  await seeLeds(page, "1", DOT);
  assert.equal(await sourceOf(page), broken);

  await page.reload();
  await page.getByText("The blocks are locked").waitFor();
  assert.equal(await sourceOf(page), broken);
  await button(page, "Go back to these blocks").click();
  await eventually(async () => assert.equal(await sourceOf(page), good));
});
