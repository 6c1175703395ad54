// The running bench and its timeline, for tests that drive the page.
import { assert } from "@esm-bundle/chai/esm/chai.js";
import type { Page } from "playwright-core";
import type { BenchController } from "../../web/running/bench-controller";
import { eventually } from "./eventually";
import { button } from "./user";

export async function onBench<T>(page: Page, read: (bench: BenchController) => T): Promise<T> {
  const screen = page.locator("workbench-screen");
  const bench = await screen.evaluateHandle(({ workbench }) => workbench.bench);
  return bench.evaluate(read);
}

export function openPanel(page: Page, name: string) {
  return button(page.locator(".drawer-tabs"), name).click();
}

export function seeReplayEnd(page: Page) {
  const isOver = ({ workbench: { bench } }) => !bench.isRestarting && !bench.isReplaying;
  return eventually(async () => assert.ok(await page.locator("bench-view").evaluate(isOver)));
}
