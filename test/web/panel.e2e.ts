import assert from "node:assert/strict";
import { it } from "node:test";
import { button, device, eventually, openExample, projectOn } from "../support/page";

it("plays the binary puzzle with the mouse and the keys, and prints a new label as text", async () => {
  const page = await openExample("binary-puzzle");
  const panel = device(page, "1");
  const levels = () =>
    panel.locator("[data-led]").evaluateAll((all) => all.map((led) => led.dataset.level));
  assert.match(await panel.locator(".panel-label").textContent(), /10101001 → 00111001/);

  await button(panel, "Button 1").hover();
  await page.mouse.down();
  await panel.locator('[data-button="1"][aria-pressed=true]').waitFor();
  await eventually(async () => assert.deepEqual(await levels(), ["0", "255"]));
  await page.mouse.up();
  await page.keyboard.down("0");
  await eventually(async () => assert.deepEqual(await levels(), ["255", "0"]));
  await page.keyboard.up("0");

  await button(panel, "Label").click();
  await page.getByRole("textbox", { name: "The label on the panel" }).fill("<b>größe</b>");
  await button(page, "OK").click();
  await eventually(async () =>
    assert.equal(await panel.locator(".panel-label").textContent(), "<b>größe</b>"),
  );
  assert.equal((await projectOn(page)).devices[0].label, "<b>größe</b>");
});
