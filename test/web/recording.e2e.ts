import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { loadExample } from "../../src/node/shipped/examples";
import { addDevice } from "../../src/project/edits";
import { projectOf } from "../../src/project/project-file";
import {
  button,
  chooseFromMenu,
  device,
  eventually,
  openProject,
  projectOn,
} from "../support/page";
import { dragTile, seeTableSaved, seeTiles } from "../support/tiles";
import { onBench, openPanel, seeReplayEnd } from "../support/timeline";

const DICE = `let thrown = 0
input.onButtonPressed(Button.A, function () {
    thrown = randint(1, 1000000)
})`;

const edit = (page: Page, source: string) =>
  page.locator("workbench-screen").evaluate(({ workbench: { store } }, source) => {
    store.edit((project) => ({ ...project, programs: [{ ...project.programs[0], source }] }));
  }, source);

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
  it("keeps its moves and its seed through a restart, a fault and an edit", async () => {
    const page = await openProject(addDevice(projectOf("Dice", "microbit", DICE), "main"));
    await openPanel(page, "Checks");
    await button(page, "Record a check").click();
    await eventually(async () => assert.equal(await onBench(page, (b) => b.run.plan.seed), 1));
    await button(page, "Stop the clock").click();
    await expectNow(page, "A variable");
    await seeReplayStill(page);
    await device(page, "1").locator('[data-button="A"]').click();
    await button(page, "Restart all devices").click();
    await seeReplayEnd(page);
    await openPanel(page, "Faults");
    await page.getByRole("slider", { name: "Late radio messages" }).fill("20");
    await edit(page, `${DICE}\nled.plot(0, 0)`);
    await seeReplayEnd(page);
    await openPanel(page, "Checks");
    await expectNow(page, "A variable");
    await button(page, "Save the check").click();
    await confirmName(page);
    await seeStates(page, ["passed"]);
    const [good] = (await projectOn(page)).checks;
    assert.deepEqual(
      [good.inputs.length, good.expect.map(({ equals }) => equals > 0)],
      [2, [false, true]],
    );

    await button(page, "Change “Check 1”").click();
    await edit(page, DICE.replace("randint(1, 1000000)", "-1"));
    await button(page, "Save the check").click();
    await page.getByText(/Not saved, because this check fails: .* is -1/).waitFor();
    await button(page, "Keep it as a new check").click();
    await confirmName(page);
    assert.deepEqual((await projectOn(page)).checks, [good, { ...good, name: "Check 1 (new)" }]);

    await button(page, "Record a check").click();
    await expectNow(page, "These lights");
    await button(page, "Save the check").click();
    const name = page.getByRole("textbox", { name: "Name", exact: true });
    assert.equal(await name.inputValue(), "Check 2");
    await name.fill("Check 1");
    assert.match(await name.evaluate((field) => field.validationMessage), /Another check/);
    await page.keyboard.press("Escape");
    for (const id of ["1", "2"]) {
      await chooseFromMenu(button(page, `More for device ${id}`), "Remove this device");
    }
    await button(page, "These lights").waitFor({ state: "detached" });
  });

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

function seeReplayStill(page: Page) {
  return eventually(async () => assert.equal(await onBench(page, (b) => b.run.goal), undefined));
}
