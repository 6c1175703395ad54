// The running bench and its timeline, for tests that drive the page.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { BenchController } from "../../web/running/bench-controller";
import { button, eventually } from "./page";

export async function onBench<T>(page: Page, read: (bench: BenchController) => T): Promise<T> {
  const screen = page.locator("workbench-screen");
  const bench = await screen.evaluateHandle(({ workbench }) => workbench.bench);
  return bench.evaluate(read);
}

export function openPanel(page: Page, name: string) {
  return button(page.locator(".drawer-tabs"), name).click();
}

export function seeReplayEnd(page: Page) {
  return eventually(async () =>
    assert.ok(await onBench(page, (bench) => !bench.isRestarting && !bench.isReplaying)),
  );
}
