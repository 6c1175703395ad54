// The table of tiles, for tests that drive the page.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { device, eventually } from "./page";

export async function middleOf(page: Page, id: string) {
  const { x, y, width, height } = await device(page, id).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits for the tiles' colours, by their names and in the project's order. */
export function seeTiles(page: Page, colours: string[]) {
  return eventually(async () => {
    const labels = await page
      .locator("tile-table [data-device]")
      .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
    assert.deepEqual(
      labels.map((label) => label.split(": ")[1]),
      colours,
    );
  });
}

export function virtualTime(page: Page): Promise<number> {
  return page.locator("workbench-screen").evaluate((screen) => screen.workbench.bench.run.time);
}

export async function waitVirtual(page: Page, ms: number) {
  const until = (await virtualTime(page)) + ms;
  await eventually(async () => assert.ok((await virtualTime(page)) >= until));
}
