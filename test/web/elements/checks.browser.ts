import { assert } from "@esm-bundle/chai";
import { addDevice } from "../../../src/project/edits";
import { openPanel, seeReplayEnd } from "../../support/timeline";
import {
  bench,
  button,
  chooseFromMenu,
  device,
  drawer,
  eventually,
  example,
  mount,
  page,
  program,
  projectOn,
  seeLeds,
  setSource,
} from "../../support/elements";

const DICE = `let thrown = 0
input.onButtonPressed(Button.A, function () {
    thrown = randint(1, 1000000)
})`;

async function expectNow(subject: string) {
  await button(page, subject).click();
  await page.getByLabel("Exactly at this moment").check();
  await button(page, "This must be true").click();
}

async function confirmName() {
  await page.getByRole("textbox", { name: "Name", exact: true }).press("Enter");
  await page.locator(".check-list").waitFor();
}

const states = () =>
  page.locator(".check-list > li").evaluateAll((rows) => rows.map((row) => row.dataset.state));
const seeStates = (wanted: string[]) =>
  eventually(async () => assert.deepEqual(await states(), wanted));

describe("the Checks panel", () => {
  it("records a check by playing, which goes red when the program is broken", async () => {
    const source =
      "let score = 0\ninput.onButtonPressed(Button.A, function () {\n    score += 1\n    led.plot(2, 0)\n})\n";
    const workbench = await mount(program(source), bench, drawer);
    await openPanel(page, "Checks");
    await button(page, "Record a check").click();
    await eventually(() => assert.strictEqual(workbench.bench.run.plan.seed, 1));
    await device(page, "1").locator('[data-button="A"]').click();
    await seeLeds(page, "1", "..#../...../...../...../.....");
    for (const subject of ["These lights", "A variable"]) {
      await button(page, subject).click();
      await button(page, "This must be true").click();
    }
    await button(page, "Save the check").click();
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("A scores");
    await page.keyboard.press("Enter");
    await page.locator(".check-list [data-state=passed]").waitFor();
    const [{ name, inputs, expect }] = (await projectOn(page)).checks;
    assert.deepEqual(
      [name, inputs.length, expect[0].leds[0][2], expect[1].equals],
      ["A scores", 2, 255, 1],
    );
    setSource(workbench, source.replaceAll("score", "points"));
    await page.getByText(/has no such variable/).waitFor();
  });

  it("keeps a recording's moves and seed through a restart, a fault and an edit", async () => {
    const workbench = await mount(addDevice(program(DICE), "main"), bench, drawer);
    await openPanel(page, "Checks");
    await button(page, "Record a check").click();
    await eventually(() => assert.strictEqual(workbench.bench.run.plan.seed, 1));
    await button(page, "Stop the clock").click();
    await expectNow("A variable");
    await eventually(() => assert.isUndefined(workbench.bench.run.goal));
    await device(page, "1").locator('[data-button="A"]').click();
    await button(page, "Restart all devices").click();
    await seeReplayEnd(page);
    await openPanel(page, "Faults");
    await page.getByRole("slider", { name: "Late radio messages" }).fill("20");
    setSource(workbench, `${DICE}\nled.plot(0, 0)`);
    await seeReplayEnd(page);
    await openPanel(page, "Checks");
    await expectNow("A variable");
    await button(page, "Save the check").click();
    await confirmName();
    await seeStates(["passed"]);
    const [good] = (await projectOn(page)).checks;
    assert.deepEqual(
      [good.inputs.length, good.expect.map(({ equals }) => equals > 0)],
      [3, [false, true]],
    );

    await button(page, "Change “Check 1”").click();
    setSource(workbench, DICE.replace("randint(1, 1000000)", "-1"));
    await button(page, "Save the check").click();
    await page.getByText(/Not saved, because this check fails: .* is -1/).waitFor();
    await button(page, "Keep it as a new check").click();
    await confirmName();
    assert.deepEqual((await projectOn(page)).checks, [good, { ...good, name: "Check 1 (new)" }]);

    await button(page, "Record a check").click();
    await expectNow("These lights");
    await button(page, "Save the check").click();
    const name = page.getByRole("textbox", { name: "Name", exact: true });
    assert.strictEqual(await name.inputValue(), "Check 2");
    await name.fill("Check 1");
    assert.match(await name.evaluate((field) => field.validationMessage), /Another check/);
    await page.keyboard.press("Escape");
    for (const id of ["1", "2"]) {
      await chooseFromMenu(button(page, `More for device ${id}`), "Remove this device");
    }
    await button(page, "These lights").waitFor({ state: "detached" });
  });

  it("finds pong's lost ball once radio messages get lost, and stops when told", async () => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await mount(await example("radio-pong"), bench, drawer);
    await openPanel(page, "Faults");
    await page.getByRole("slider", { name: "Lost radio messages" }).fill("20");
    await page.getByText("20% of radio messages get lost").waitFor();
    await openPanel(page, "Checks");
    await page.getByLabel("How many runs").selectOption("2000");
    await button(page, "Hunt for bugs").click();
    await page.getByText(/“has_ball” on device 2 is false, not true/).waitFor();
    await button(page, "Stop hunting").click();
    await button(page, "Hunt for bugs").waitFor();
    await button(page, "Mend").click();
    await page.locator(".check-list [data-state=passed]").waitFor();
    await button(page, "Hunt for bugs").click();
    await page.locator("checks-panel progress:not([value='0'])").waitFor();
    await button(page, "Stop hunting").click();
    await page
      .getByText(/the hunt was stopped after \d+ of 2000 runs/)
      .first()
      .waitFor();
    assert.strictEqual(await page.locator(".check-list [data-state=passed]").count(), 0);
  });
});
