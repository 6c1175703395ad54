// What users stored with a release must open in every later one. The fixtures are never edited.
import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import {
  blocksOf,
  button,
  chooseFromMenu,
  eventually,
  openFiles,
  openHome,
  openPage,
  projectOn,
  running,
  server,
} from "../support/page";

const fixture = (name: string) => fs.readFileSync(`test/fixtures/version-1/${name}`, "utf8");
const project = JSON.parse(fixture("project.glowbench.json"));

async function seeWhole(page) {
  await eventually(async () => assert.deepEqual(await projectOn(page), { ...project, version: 2 }));
  await running(page);
  // A parked block is in no source, so only the stored blocks can have brought it.
  await blocksOf(page, "call:basic.clearScreen").and(page.locator(".blocklyDisabled")).waitFor();
  assert.equal(await page.locator(".problem-bar, .editor-notice, .program-tab .flag").count(), 0);
}

it("opens a version 1 link and project file", async () => {
  const page = await openHome();
  await page.goto(server.url + new URL(fixture("link.txt")).hash);
  await seeWhole(page);
  await page.getByRole("link", { name: "Glowbench home" }).click();
  await page.locator("home-screen").waitFor();
  await openFiles(page, { "old.glowbench.json": fixture("project.glowbench.json") });
  await seeWhole(page);
});

it("opens a version 1 browser database, with its history, its bin and an unsaved edit", async () => {
  const page = await openPage("logo.svg");
  await page.evaluate(
    async ({ name, version, stores, local }) => {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const { name, keyPath, records } of stores) {
          const store = request.result.createObjectStore(name, { keyPath });
          for (const record of records) store.put(record);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
      Object.assign(localStorage, local);
    },
    JSON.parse(fixture("database.json")),
  );
  await page.goto(server.url);
  await button(page, "Bin (1)").waitFor();
  const mine = page.getByRole("region", { name: "My projects" });
  await mine.getByRole("link", { name: /Left in the journal/ }).waitFor();
  await mine.getByRole("link", { name: project.name }).click();
  await seeWhole(page);
  await chooseFromMenu(button(page.locator(".top-bar"), "More"), "History");
  await button(page.getByRole("dialog"), "TypeScript").click();
  await page.locator(".history-preview").getByText("An earlier version").waitFor();
});
