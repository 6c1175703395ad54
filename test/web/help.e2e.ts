import assert from "node:assert/strict";
import { it } from "node:test";
import { button, editable, eventually, openSource, projectOn } from "../support/page";
import { seeLeds, sourceOf, toolboxBlock } from "../support/page";

const OWN = "input.onButtonPressed(Button.B, function () {\n    led.plot(0, 0)\n})\n";

it("a drawer's block has help, whose example runs beside her program and can join it", async () => {
  const page = await openSource(OWN);
  await editable(page);
  const before = await projectOn(page);
  const block = await toolboxBlock(page, "Radio", "call:radio.sendNumber");
  await block.click({ button: "right", position: { x: 8, y: 16 } });
  await page.getByRole("menuitem", { name: /^Help/ }).click();
  const help = page.getByRole("dialog");
  await button(help, "Try it").click();
  await help.getByText("Group").first().waitFor();
  await page.keyboard.press("a");
  const receiver = help.locator('[data-device="2"]');
  await receiver.getByRole("img", { name: /LEDs that are on/ }).waitFor();
  assert.deepEqual((await projectOn(page)).programs[0].source, before.programs[0].source);

  await button(help, "Put it in my program").click();
  await eventually(async () => assert.match(await sourceOf(page), /radio\.onReceivedNumber/));
  await button(page, "Undo").click();
  await eventually(async () => assert.equal(await sourceOf(page), OWN));
  await eventually(async () => {
    await button(page, "Button B").click();
    await seeLeds(page, "1", "#..../...../...../...../.....");
  });
});
