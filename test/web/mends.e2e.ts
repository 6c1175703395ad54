import assert from "node:assert/strict";
import { it } from "node:test";
import { projectOf, serializeProject } from "../../src/project/project-file";
import { embeddedBroker } from "../support/brokers";
import {
  button,
  chooseFromMenu,
  device,
  openFiles,
  openPage,
  openProject,
  openSource,
  running,
} from "../support/page";
import { enterRoom } from "../support/rooms";

const other = serializeProject(projectOf("Other", "microbit", ""));

it("shows a lesson's malformed tag as text, also after <code>", async () => {
  const text = 'a <code> <p/class="toast-region">b';
  const lesson = { steps: [{ title: "One", text }] };
  const page = await openProject({ ...projectOf("Odd", "microbit", ""), lesson });
  assert.equal(await page.locator(".lesson lesson-text").innerText(), text);
});

it("leaves the report on show when several files are dropped on a project", async () => {
  const page = await openSource("");
  await openFiles(page, { "a.glowbench.json": "{", "b.glowbench.json": "{" });
  await page.locator("home-screen").waitFor();
  await page.getByRole("dialog").getByText("b.glowbench.json").waitFor();
  await button(page, "OK").click();
});

it("closes a project's dialog when a dropped file takes its place", async () => {
  const page = await openSource("");
  await button(page, "Share").click();
  await page.getByRole("dialog").waitFor();
  await openFiles(page, { "other.glowbench.json": other });
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

it("goes home although a save comes while the address changes", async () => {
  const page = await openSource("");
  await page.locator("workbench-screen").evaluate(({ workbench }) => {
    location.hash = "";
    workbench.store.save();
  });
  await page.locator("home-screen").waitFor();
});

it("no longer offers a removed device back once its program has another name", async () => {
  const page = await openSource("");
  await chooseFromMenu(button(page, "More for device 1"), "Remove this device");
  await button(page, "Bring it back").waitFor();
  await chooseFromMenu(button(page, "More for “main”"), "Rename");
  await page.getByRole("dialog").getByLabel("Name").fill("game");
  await button(page, "OK").click();
  await button(page, "More for “game”").waitFor();
  assert.equal(await button(page, "Bring it back").count(), 0);
});

it("brings set-aside boards back after the room's tab was closed", async (t) => {
  const broker = await embeddedBroker();
  t.after(broker.stop);
  const page = await running(await openPage(`${broker.pageUrl}#example=radio-pong`));
  await enterRoom(page);
  await button(page, "Keep board 1").click();
  await page.waitForURL(/#my=/);
  const address = page.url();
  await page.close();
  const tab = await page.context().newPage();
  await tab.goto(address);
  await device(tab, "2").waitFor();
});
