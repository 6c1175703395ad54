import assert from "node:assert/strict";
import { it } from "node:test";
import type { Page } from "playwright-core";
import { projectOf } from "../../src/project/project-file";
import {
  blocksOf,
  button,
  chooseFromMenu,
  dragBlock,
  eventually,
  openPage,
  openProject,
  projectOn,
  replaceText,
  running,
  sourceOf,
  toolboxBlock,
} from "../support/page";

const status = (page: Page) => page.locator(".lesson-status");
const drawers = (page: Page) => page.locator(".blocklyToolboxCategoryLabel").allTextContents();
const lessonMenu = (page: Page) => button(page, "More about this lesson");

it("a beginner opens a lesson, does its first step, and finds it done after a reload", async () => {
  const page = await openPage();
  await page.getByRole("link", { name: /Your first program/ }).click();
  await running(page);
  await page
    .locator(".lesson")
    .getByRole("img", { name: /show icon/ })
    .waitFor();
  assert.ok(!(await drawers(page)).includes("Radio"));
  await button(page, "Step 2: Press a button").click();
  await button(page, "Step 1: Show a heart").click();
  assert.equal(await page.locator(".top-bar").getByText(/^Sav/).count(), 0);
  await button(status(page), "Why?").click();
  await page
    .getByRole("dialog", { name: "Not yet" })
    .getByText(/other lights/)
    .waitFor();
  await button(page, "Cancel").click();

  const start = (await blocksOf(page, "on_start").boundingBox())!;
  const mouth = { x: start.x + 14, y: start.y + 52 };
  await dragBlock(await toolboxBlock(page, "Basic", "call:basic.showIcon"), mouth);
  await status(page).getByText("You did it!").waitFor();
  await button(page, "Next step").click();
  await page.getByRole("button", { name: /^Undo/ }).click();
  await eventually(async () => assert.equal(await sourceOf(page), ""));
  await page.getByRole("button", { name: /^Redo/ }).click();
  await button(page, "Hint").click();
  await page
    .getByRole("complementary", { name: "Hint" })
    .getByRole("img", { name: /happy/ })
    .waitFor();

  await button(page, "Checks").click();
  await button(page, "Record a check").click();
  await page
    .locator(".recorded")
    .getByText(/^[1-9]/)
    .waitFor();
  await page.locator('[data-button="A"]').click();
  await page.getByText("Moves: 1").waitFor();
  await button(page, "These lights").click();
  await page.getByLabel(/And not before my last move/).check();
  await button(page, "This must be true").click();
  await button(page, "Save the check").click();
  // The heart was there before the button was pressed.
  await page.getByText(/shows these lights. That must not be so from 0 s/).waitFor();
  await button(page, "Cancel").click();

  await page.reload();
  await button(page, "Step 1, done: Show a heart").waitFor();
  await page.getByRole("heading", { name: "Press a button" }).waitFor();
  await chooseFromMenu(lessonMenu(page), "Show all blocks");
  await eventually(async () => assert.ok((await drawers(page)).includes("Radio")));
  await chooseFromMenu(lessonMenu(page), "Start the lesson again");
  await button(page, "Start again").click();
  await button(page, "Step 1: Show a heart").waitFor();
  await eventually(async () => assert.equal(await sourceOf(page), ""));
});

it("a teacher writes a lesson, and a pupil gets it from its link without the solution", async () => {
  const expect = [{ at: 100, device: "1", serialIncludes: "hello" }];
  const silent = [{ at: 100, not: true, device: "1", serialIncludes: "bye" }];
  const checks = [
    { name: "greets", for: 100, expect },
    { name: "stays", for: 100, expect: silent },
  ];
  const teacher = await openProject({ ...projectOf("Greeting", "microbit", ""), checks });
  const write = () => chooseFromMenu(button(teacher.locator(".top-bar"), "More"), "Write a lesson");
  await write();
  await button(teacher, "Make a check").click();
  await button(teacher, "Record a check").waitFor();
  await replaceText(teacher, 'serial.writeLine("hello")\n');
  await write();
  await teacher.getByLabel("Title").fill("Say hello");
  await teacher.getByLabel("What to do").fill("Write **hello**.");
  await button(teacher, "Add a picture of the program").last().click();
  await teacher.locator(".lesson-preview").getByRole("img", { name: /hello/ }).waitFor();
  const check = teacher.getByLabel("Done when this check passes");
  const warning = teacher.getByRole("dialog").getByRole("alert");
  await check.selectOption("stays");
  await warning.getByText(/passes on the lesson's start/).waitFor();
  await check.selectOption("greets");
  await warning.waitFor({ state: "detached" });
  await button(teacher, "Add a step").click();
  await check.selectOption("greets");
  await warning.getByText(/Step 1 has the same check/).waitFor();
  await teacher.getByLabel("Offer only some blocks").check();
  await teacher.getByText(/^Serial: 1 of/).waitFor();
  await button(teacher, "Share with pupils").click();
  const link = await teacher.getByRole("dialog").getByRole("textbox").first().inputValue();

  const pupil = await running(await openPage(link));
  await pupil.getByRole("heading", { name: "Say hello" }).waitFor();
  await button(status(pupil), "Why?").waitFor();
  assert.equal(await sourceOf(pupil), "");
  assert.ok((await drawers(pupil)).includes("Serial") && !(await drawers(pupil)).includes("Basic"));
  await replaceText(pupil, 'console.log("hello there")\n');
  await status(pupil).getByText("You did it!").waitFor();
  assert.deepEqual((await projectOn(pupil)).lesson!.progress!.done, [0]);
});
