// A pupil comes back to a lesson or a link.
import assert from "node:assert/strict";
import { it } from "node:test";
import { loadLesson } from "../../src/node/shipped/lessons";
import { projectOf } from "../../src/project/project-file";
import { toLinkHash } from "../../src/project/share-link";
import {
  button,
  eventually,
  FRESH,
  openFiles,
  openPage,
  projectOn,
  running,
  server,
} from "../support/page";

const START = "basic.clearScreen()\n";
const SOLUTION = 'basic.showString("solved")\n';

it("offers saved work when a lesson's card or a link is opened again", async () => {
  // A file brings no word of where it began, and nor does a project that release 1 saved.
  const lesson = loadLesson("first-program");
  const annas = {
    ...lesson,
    name: "Anna",
    programs: [{ ...lesson.programs[0], source: SOLUTION }],
  };
  const page = await openPage("", FRESH);
  const offer = page.getByRole("region", { name: "Saved work" });
  const seeName = (name) =>
    eventually(async () => assert.equal((await projectOn(page)).name, name));
  const rename = async (name) => {
    await page.getByLabel("The project's name").fill(name);
    await page.locator(".save-badge[data-state=saved]").waitFor();
  };
  await openFiles(page, { "Anna.glowbench.json": JSON.stringify(annas) });
  await page.locator(".save-badge[data-state=saved]").waitFor();

  await page.goto(`${server.url}#lesson=first-program`);
  await offer.getByText("Anna").waitFor();
  await button(offer, "Start afresh").click();
  await offer.waitFor({ state: "detached" });
  assert.equal((await projectOn(page)).programs[0].source, lesson.programs[0].source);
  await rename("Ben");

  await page.goto(`${server.url}#lesson=first-program`);
  await button(offer, "Carry on").click();
  assert.match((await page.getByRole("menuitem").allTextContents()).join(), /Ben.*Anna/s);
  await page.getByRole("menuitem", { name: /Anna/ }).click();
  await seeName("Anna");
  assert.equal((await projectOn(page)).programs[0].source, SOLUTION);
  assert.equal(await offer.count(), 0);

  const starter = server.url + toLinkHash(projectOf("Starter", "microbit", START));
  await page.goto(starter);
  await seeName("Starter");
  await rename("Cem");
  assert.equal(await offer.count(), 0);
  await page.goto(starter);
  await button(offer, "Carry on").click();
  await seeName("Cem");
  await running(page);
});
