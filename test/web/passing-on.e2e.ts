// A lesson on its way from a teacher to a pupil, and a pupil coming back to it.
import assert from "node:assert/strict";
import { it } from "node:test";
import { loadLesson } from "../../src/node/shipped/lessons";
import { projectOf } from "../../src/project/project-file";
import { fromLinkHash, linkHashIn, toLinkHash } from "../../src/project/share-link";
import {
  button,
  chooseFromMenu,
  downloaded,
  eventually,
  FRESH,
  openFiles,
  openPage,
  openProject,
  projectOn,
  running,
  server,
} from "../support/page";
import { scanned } from "../support/qr-code";

const START = "basic.clearScreen()\n";
const SOLUTION = 'basic.showString("solved")\n';
const lessonWith = (source) => ({
  ...projectOf("Greeting", "microbit", source),
  lesson: {
    steps: [{ title: "Greet", text: "Say it." }],
    start: [{ program: "main", source: START }],
  },
});
const sourceIn = (link) => fromLinkHash(linkHashIn(link)).programs[0].source;

it("shares a solved lesson's solution only when asked to, in every form", async () => {
  const page = await openProject(lessonWith(SOLUTION));
  await page.evaluate("window.print = () => {}");
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  const fileSource = async (action) =>
    JSON.parse((await downloaded(page, action)).bytes.toString()).programs[0].source;
  await button(page, "Share").click();
  await page.getByRole("dialog").waitFor();
  assert.equal(await field("Link").count(), 0);

  for (const [choice, source] of [
    [/with my work/, SOLUTION],
    [/Only the lesson/, START],
  ] as const) {
    await page.getByRole("radio", { name: choice }).check();
    assert.equal(sourceIn(await field("Link").inputValue()), source);
    assert.equal(sourceIn(await field("To play in a web page").inputValue()), source);
    assert.equal(sourceIn(await scanned(page.getByRole("img", { name: /QR code/ }))), source);
    assert.equal(await fileSource(() => button(page, "Project file").click()), source);
    await button(page, "Print").click();
    await eventually(async () => {
      const printed = await page.locator(".worksheet img").getAttribute("src");
      assert.equal(printed.includes("solved"), source === SOLUTION);
    });
  }
  await page.keyboard.press("Escape");

  const download = (item) => fileSource(() => chooseFromMenu(button(page, "Download"), item));
  assert.equal(await download(/Project file.*shows your solution/), SOLUTION);
  assert.equal(await download(/Only the lesson/), START);
});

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
