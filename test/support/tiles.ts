// The table of tiles, for tests that drive the page.
import { assert } from "@esm-bundle/chai/esm/chai.js";
import type { Page } from "playwright-core";
import type { Point } from "../../web/widgets/point";
import { eventually } from "./eventually";
import { onBench } from "./timeline";
import { device, projectOn } from "./user";

export async function middleOf(page: Page, id: string) {
  const { x, y, width, height } = await device(page, id).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const placeOf = async (page: Page, id: string) =>
  (await projectOn(page)).devices.find((each) => each.id === id).at;

/** It moves without waiting for the press to be answered, or a busy machine would make a hold of it. */
async function carry({ mouse }: Page, from: Point, to: Point) {
  await mouse.move(from.x, from.y);
  await Promise.all([mouse.down(), mouse.move(to.x, to.y, { steps: 4 })]);
}

export async function drag(page: Page, from: Point, to: Point) {
  await carry(page, from, to);
  await page.mouse.up();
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
  return page.locator("bench-view").evaluate((view) => view.workbench.bench.run.time);
}

export async function waitVirtual(page: Page, ms: number) {
  const until = (await virtualTime(page)) + ms;
  await eventually(async () => assert.ok((await virtualTime(page)) >= until));
}

/** Drags a tile so many places to the right. */
export async function dragTile(page: Page, id: string, places: number) {
  const { width } = await device(page, id).boundingBox();
  const from = await middleOf(page, id);
  await carry(page, from, { x: from.x + places * width, y: from.y });
  // On a bench that plays, it is in the hand for a moment. The first answer may be from before.
  if (!(await onBench(page, (bench) => bench.paused))) {
    await waitVirtual(page, 1);
    await waitVirtual(page, 1);
  }
  await page.mouse.up();
}

/** Q, R and the turn of each tile, by id: on the table, in the sandbox and in the project. */
export function placesOn(page: Page) {
  return page.locator("tile-table").evaluate(({ tiles: { things, bench } }) => {
    const stored = new Map(bench.devices.map((each) => [each.id, each]));
    const [shown, running, saved] = [{}, {}, {}];
    for (const { id, cell, turn } of things) {
      shown[id] = [...cell, turn];
      running[id] = bench.viewOf(id)?.slice(0, 3);
      saved[id] = [...(stored.get(id).at ?? [0, 0]), stored.get(id).turn ?? 0];
    }
    return { shown, running, saved };
  });
}

export function seeTableSaved(page: Page) {
  return eventually(async () => {
    const { shown, running, saved } = await placesOn(page);
    assert.deepEqual({ shown, running }, { shown: saved, running: saved });
  });
}
