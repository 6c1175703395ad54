import assert from "node:assert/strict";
import { it } from "node:test";
import {
  blocksOf,
  button,
  dragBlock,
  eventually,
  openHome,
  running,
  seeLeds,
  showView,
  sourceOf,
  toolboxBlock,
} from "../support/page";

const HEART = ".#.#./#####/#####/.###./..#..";

/** The top of the mouth of the first block of this type. */
async function mouthOf(page, type: string) {
  const { x, y } = await blocksOf(page, type).first().boundingBox();
  return { x: x + 14, y: y + 52 };
}

it("changes the code and the LEDs when a block is dragged in, and undoes it", async () => {
  const page = await openHome();
  await button(page, "New project").click();
  await page.getByRole("dialog").getByRole("button", { name: "micro:bit" }).click();
  await showView(await running(page), "Both");
  const starter = await sourceOf(page);
  await dragBlock(
    await toolboxBlock(page, "Basic", "call:basic.showIcon"),
    await mouthOf(page, "call:basic.forever"),
  );
  await seeLeds(page, "1", HEART);
  await page.locator(".text-pane").getByText("basic.showIcon(IconNames.Heart)").waitFor();

  await button(blocksOf(page, "call:basic.showIcon"), "heart").click();
  await page.getByRole("option", { name: "sad", exact: true }).click();
  await seeLeds(page, "1", "...../.#.#./...../.###./#...#");
  await button(page, "Undo").click();
  await seeLeds(page, "1", HEART);
  await button(page, "Undo").click();
  await eventually(async () => assert.equal(await sourceOf(page), starter));
  await button(page, "Redo").click();
  await seeLeds(page, "1", HEART);
});
