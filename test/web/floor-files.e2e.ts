import assert from "node:assert/strict";
import { it } from "node:test";
import { projectOf } from "../../src/project/project-file";
import { button, eventually, openFiles, openProject, projectOn, running } from "../support/page";

it("opens a link without its bad wire, and a bare program as a new project", async () => {
  const page = await openProject({
    ...projectOf("Wired", "microbit", ""),
    wires: [["1:P1", "9:P2"]],
  });
  const dialog = page.getByRole("dialog", { name: "Part of this project is left out" });
  await dialog.getByText("There is no device “9”").waitFor();
  await button(dialog, "OK").click();
  const { wires, unused, startSpread } = await projectOn(page);
  assert.deepEqual([wires, unused[0].value, startSpread], [[], ["1:P1", "9:P2"], undefined]);

  await openFiles(page, { "new.ts": "led.plot(0, 0)" });
  await eventually(async () => {
    const { startSpread, clockDrift, collisions } = await projectOn(page);
    assert.deepEqual([startSpread, clockDrift, collisions], [500, true, true]);
  });
  await running(page);
});
