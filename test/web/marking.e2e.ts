import assert from "node:assert/strict";
import { it } from "node:test";
import { toLinkHash } from "../../src/project/share-link";
import {
  button,
  downloaded,
  eventually,
  insecureUrl,
  openPage,
  replaceText,
  running,
  server,
  sourceOf,
} from "../support/page";
import { says, seeTable, teachers, work } from "../support/marking";
import { enterRoom } from "../support/rooms";

const csvOf = async (page) =>
  (await downloaded(page, () => button(page, "Download CSV").click())).bytes
    .toString()
    .trim()
    .split(/\r?\n/)
    .slice(1);

it("keeps every hand-in from a shared tablet, over plain HTTP, in two tabs and over a reload", async () => {
  const teacher = await running(await openPage(insecureUrl + toLinkHash(teachers)));
  const code = await enterRoom(teacher);
  await button(teacher, "Mark a class").click();
  const secondTab = await teacher.context().newPage();
  await secondTab.goto(insecureUrl);
  await button(secondTab, "Mark a class").click();
  await secondTab.locator(".marking-empty").waitFor();

  const tablet = await running(await openPage(insecureUrl + toLinkHash(work("yes", "?"))));
  const handIn = async (name) => {
    await tablet.getByText("Computers in the room: 2").first().waitFor();
    await tablet.getByLabel("Your name").fill(name);
    await button(tablet, "Hand in").click();
    await tablet.getByText("Your teacher has it.").waitFor();
    await button(tablet, "Done").click();
  };
  const openRoom = () => button(tablet, "Room").first().click();
  await enterRoom(tablet, code);
  await handIn("<b>Zoë</b>");
  await seeTable(teacher, ["<b>Zoë</b> passed failed"]);
  await seeTable(secondTab, ["<b>Zoë</b> passed failed"]);

  // Her second try, and then the same once more.
  await replaceText(tablet, says("yes", "no"));
  for (let times = 0; times < 2; times++) {
    await openRoom();
    assert.equal(await tablet.getByLabel("Your name").inputValue(), "");
    await handIn("<b>Zoë</b>");
  }
  await seeTable(secondTab, ["<b>Zoë</b> passed passed"]);
  assert.deepEqual(await csvOf(secondTab), ["<b>Zoë</b>,pass,pass,"]);

  // The next pupil has the same name, and a project of her own.
  await tablet.goto(insecureUrl + toLinkHash(work("?", "no")));
  await eventually(async () => assert.equal(await sourceOf(tablet), says("?", "no")));
  await openRoom();
  await handIn("<b>Zoë</b>");
  await seeTable(secondTab, ["<b>Zoë</b> passed passed", "<b>Zoë</b> failed passed"]);
  const [first, second] = await csvOf(secondTab);
  assert.match(first, /^<b>Zoë<\/b> \(\d+:.+\),pass,pass,$/);
  assert.match(second, /^<b>Zoë<\/b> \(\d+:.+\),fail,pass,/);

  await teacher.goto(insecureUrl);
  await button(teacher, "Mark a class").click();
  await button(teacher, "1 earlier").click();
  await seeTable(teacher, [
    "<b>Zoë</b> passed passed",
    "<b>Zoë</b> passed failed",
    "<b>Zoë</b> failed passed",
  ]);
  await button(teacher, "Remove <b>Zoë</b>").last().click();
  await button(teacher, "Remove").click();
  await seeTable(secondTab, ["<b>Zoë</b> passed passed"]);
  await button(teacher.locator(".marks .earlier"), "<b>Zoë</b>").click();
  await eventually(async () => assert.equal(await sourceOf(teacher), says("yes", "?")));
});

it("opens a table that release 1 stored", async () => {
  const page = await openPage("logo.svg");
  const handIn = { id: "hand-in 0123456789abcdef", name: "Ada", addedAt: 1, handedIn: true };
  await page.evaluate(
    async ([work, scheme]) => {
      const request = indexedDB.open("glowbench-class", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("work", { keyPath: "id" }).put(work);
        request.result.createObjectStore("settings").put(scheme, "scheme");
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
    },
    [
      { ...handIn, link: toLinkHash(work("yes", "?")) },
      { name: "Quiz", checks: teachers.checks, seeds: 1 },
    ],
  );
  await page.goto(server.url);
  await button(page, "Mark a class").click();
  await seeTable(page, ["Ada passed failed"]);
});
