import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { loadExample } from "../../src/node/shipped/examples";
import { button, device, eventually, openProject, projectOn } from "../support/page";
import { dragTile, seeTableSaved, seeTiles } from "../support/tiles";
import { onBench, openPanel, seeReplayEnd } from "../support/timeline";

async function expectNow(page: Page, subject: string) {
  await button(page, subject).click();
  await page.getByLabel("Exactly at this moment").check();
  await button(page, "This must be true").click();
}

async function confirmName(page: Page) {
  await page.getByRole("textbox", { name: "Name", exact: true }).press("Enter");
  await page.locator(".check-list").waitFor();
}

const states = (page: Page) =>
  page.locator(".check-list > li").evaluateAll((rows) => rows.map((row) => row.dataset.state));
const seeStates = (page: Page, wanted: string[]) =>
  eventually(async () => assert.deepEqual(await states(page), wanted));

describe("a check that is being recorded", () => {
  it("begins with the tiles where they lay, and is one step to undo", async () => {
    const start = { ...loadExample("signal-wave"), checks: [] };
    const page = await openProject(start);
    await openPanel(page, "Checks");
    await button(page, "Record a check").click();
    await eventually(async () => assert.equal(await onBench(page, (b) => b.run.plan.seed), 1));
    await dragTile(page, "2", 1);
    await button(page, "Restart all devices").click();
    await seeReplayEnd(page);
    await device(page, "2").click();
    await seeTiles(page, Array(7).fill("cyan").with(1, "blue"));
    await expectNow(page, "These lights");
    await button(page, "Save the check").click();
    await confirmName(page);
    await seeStates(page, ["passed"]);
    await seeTableSaved(page);
    assert.deepEqual((await projectOn(page)).devices, start.devices);
    await page.keyboard.press("ControlOrMeta+Z");
    await seeStates(page, []);
    assert.deepEqual((await projectOn(page)).devices, start.devices);
  });
});
