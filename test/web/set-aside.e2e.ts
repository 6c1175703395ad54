import assert from "node:assert/strict";
import { it } from "node:test";
import { loadExample } from "../../src/node/shipped/examples";
import { button, device, FRESH, openExample, projectOn, running } from "../support/page";
import { enterRoom } from "../support/rooms";
import { openPanel } from "../support/timeline";

it("sets a board aside on the bench alone, and returns those that release 1 kept apart", async () => {
  const { devices } = loadExample("radio-pong");
  const page = await openExample("radio-pong", FRESH);
  await enterRoom(page);
  await button(page, "Keep board 1").click();
  await button(page, "Done").click();
  await device(page, "2").waitFor({ state: "detached" });
  assert.deepEqual((await projectOn(page)).devices, devices);
  assert.ok(await button(page, "Undo").isDisabled());
  await openPanel(page, "Checks");
  await page.locator(".check-list [data-state=passed]").waitFor();
  await page.reload();
  await button(page, "Bring them back").click();
  await device(page, "2").waitFor();

  const key = await page.locator("workbench-screen").evaluate(({ workbench: { store } }) => {
    const [kept, ...apart] = store.project.devices;
    store.edit((project) => ({ ...project, devices: [kept] }));
    localStorage.setItem(`glowbench-room-aside-${store.id}`, JSON.stringify(apart));
    sessionStorage.clear();
    return `glowbench-room-aside-${store.id}`;
  });
  await page.waitForURL(/#my=/);
  await page.reload();
  await device(await running(page), "2").waitFor();
  assert.deepEqual((await projectOn(page)).devices, devices);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), null);
});
