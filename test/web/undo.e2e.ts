import assert from "node:assert/strict";
import { it } from "node:test";
import {
  button,
  chooseFromMenu,
  eventually,
  openSource,
  projectOn,
  showView,
} from "../support/page";

it("takes Ctrl+Z to the same history from the text, the name, the bench and a picker", async () => {
  const page = await openSource("basic.showIcon(IconNames.Heart)\n");
  const picker = 'g[class~="call:basic.showIcon"] [role=button][aria-label=heart]';
  const name = page.getByLabel("The project's name");
  await showView(page, "Both");
  for (const place of [".text-pane .view-line", ".project-name", ".device-id", picker]) {
    await name.fill("Dots");
    await chooseFromMenu(button(page, "Device"), /that runs/);
    await page.locator(place).first().click();
    await page.keyboard.press("ControlOrMeta+Z");
    await eventually(async () => assert.equal((await projectOn(page)).devices.length, 1, place));
    await page.keyboard.press("ControlOrMeta+Z");
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    assert.equal(await name.inputValue(), "Dots");
    await page.keyboard.press("ControlOrMeta+Z");
    assert.equal(await name.inputValue(), "Test");
  }
});
