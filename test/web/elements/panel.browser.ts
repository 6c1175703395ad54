import { assert } from "@esm-bundle/chai";
import {
  bench,
  button,
  device,
  drawer,
  eventually,
  example,
  mount,
  page,
  projectOn,
  setSource,
} from "../../support/elements";

describe("the panel's picture", () => {
  it("plays the binary puzzle with the mouse and the keys, and prints a new label as text and a line with no end", async () => {
    const workbench = await mount(await example("binary-puzzle"), bench, drawer);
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
      assert.strictEqual(await panel.locator(".panel-label").textContent(), "<b>größe</b>"),
    );
    assert.strictEqual((await projectOn(page)).devices[0].label, "<b>größe</b>");

    setSource(workbench, "Serial.println(255, HEX)\nSerial.print(1)\nSerial.print(0.5)");
    await button(page, "Serial").click();
    await eventually(async () =>
      assert.deepEqual(await page.locator(".serial-line > :last-child").allTextContents(), [
        "FF",
        "10.50",
      ]),
    );
  });
});
