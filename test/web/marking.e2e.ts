import { zipSync } from "fflate";
import assert from "node:assert/strict";
import { it } from "node:test";
import { projectOf, serializeProject } from "../../src/project/project-file";
import { toLinkHash } from "../../src/project/share-link";
import {
  button,
  chooseFromMenu,
  downloaded,
  eventually,
  FRESH,
  insecureUrl,
  openFiles,
  openPage,
  openProject,
  replaceText,
  running,
  server,
  sourceOf,
} from "../support/page";
import { enterRoom } from "../support/rooms";

const says = (a, b) => `input.onButtonPressed(Button.A, function () {
    console.log("${a}")
})
input.onButtonPressed(Button.B, function () {
    console.log("${b}")
})
`;
const work = (a, b) => projectOf("My game", "microbit", says(a, b));
const check = (key, text) => ({
  name: `${key} says ${text}`,
  for: 500,
  inputs: [`100 1 click ${key}`],
  expect: [{ at: 500, device: "1", serialIncludes: text }],
});
const teachers = {
  ...work("yes", "no"),
  name: "Quiz",
  checks: [check("A", "yes"), check("B", "no")],
};

function table(page) {
  return page.locator(".marks tbody tr").evaluateAll((rows) =>
    rows.map((row) => {
      const cells = [...row.querySelectorAll("td:not(:last-child)")];
      const marks = row.matches(".broken") ? ["broken"] : cells.map((cell) => cell.className);
      return [row.querySelector("bdi").textContent, ...marks].join(" ");
    }),
  );
}

const seeTable = (page, rows) => eventually(async () => assert.deepEqual(await table(page), rows));

it("marks thirty files and some links, exports them, and replays a red cell", async () => {
  const page = await openProject(teachers, FRESH);
  await chooseFromMenu(button(page, "More").first(), "Mark a class");
  const pupils = Array.from({ length: 26 }, (_, i) => `Pupil ${i + 1}`);
  const good = serializeProject(work("yes", "no"));
  const passing = pupils.map((name) => [`${name}.glowbench.json`, good]);
  const zipped = passing.slice(20).map(([name, text]) => [name, Buffer.from(text)]);
  const sketch = {
    "game.ino": Buffer.from("void setup() {}\nvoid loop() { paint(); }"),
    "paint.ino": Buffer.from("void paint() { setColor(RED); }"),
  };
  const files = {
    ...Object.fromEntries(passing.slice(0, 20)),
    "The rest.zip": zipSync({ ...Object.fromEntries(zipped), "Eve.zip": zipSync(sketch) }),
    "=1+1 <img src=x>.JSON": `\uFEFF${serializeProject(work("yes", "no")).replaceAll("\n", "\r\n")}`,
    "Ben.ts": says("yes", "maybe"),
    "Cut.json": serializeProject(teachers).slice(0, 50),
    "Dora.ts": "basic.showNumber(",
  };
  await openFiles(page, files, ".marking-sheet");
  const link = `https://example.org/${toLinkHash(work("?", "no"))}`;
  await button(page, "Add links").click();
  await page
    .getByRole("textbox", { name: "Add links" })
    .fill(`Yan: ${link.slice(0, -9)}\r\n\r\nZoë Ö\t${link}\r\n`);
  await button(page, "OK").click();
  const rows = [
    "=1+1 <img src=x> passed passed",
    "Ben passed failed",
    "Cut broken",
    "Dora broken",
    "Eve/game failed across failed across",
    ...pupils.map((name) => `${name} passed passed`),
    "Yan broken",
    "Zoë Ö failed passed",
  ];
  await seeTable(page, rows);
  await page.getByRole("row", { name: /Yan.*incomplete/ }).waitFor();

  const { name, bytes } = await downloaded(page, () => button(page, "Download CSV").click());
  const lines = bytes.toString().trim().split("\n");
  assert.deepEqual(
    [name, lines.length, lines[1]],
    ["Quiz.csv", 34, "'=1+1 <img src=x>,pass,pass,"],
  );
  assert.match(lines[33], /^Zoë Ö,fail,pass,/);

  await page
    .getByRole("row", { name: /Ben/ })
    .getByRole("button", { name: /Replay/ })
    .click();
  await eventually(async () => {
    assert.equal(await sourceOf(page), says("yes", "maybe"));
    const replay = await page
      .locator("workbench-screen")
      .evaluate(({ workbench: { bench } }) => [
        bench.paused,
        bench.run.time,
        bench.run.serial.since().map(({ text }) => text),
      ]);
    assert.deepEqual(replay, [true, 500, ["maybe"]]);
  });
  await page.getByLabel("The project's name").fill("Seen");
  await page.locator(".save-badge[data-state=saved]").waitFor();
  assert.match(await page.locator(".review-strip .note").textContent(), /“no”/);
  await button(page, "Back to the marking table").click();
  await seeTable(page, rows);
});

const offer = (page) => page.locator(".marking-offer");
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

it("keeps the class's checks when opened from another project, and saves no work that is looked at", async () => {
  const page = await openProject(teachers, FRESH);
  const openTable = () => chooseFromMenu(button(page.locator(".top-bar"), "More"), "Mark a class");
  await openTable();
  const steps = teachers.checks.map(({ name }) => ({ title: name, text: "", check: name }));
  const bens = {
    ...teachers,
    ...work("yes", "?"),
    // The checks were made for a board "1".
    devices: [{ id: "2", program: "main" }],
    lesson: { steps, start: [{ program: "main", source: "" }] },
  };
  await openFiles(page, { "Ben.glowbench.json": serializeProject(bens) }, ".marking-sheet");
  await seeTable(page, ["Ben passed failed"]);

  await page.getByRole("button", { name: /Replay/ }).click();
  await page.getByText("You did it!").waitFor();
  await button(page, "Next step").click();
  await page.getByText("Not yet").waitFor();
  assert.equal(await page.locator(".save-badge").count(), 0);

  const other = { ...work("", ""), name: "Next week", checks: [check("A", "maybe")] };
  await page.goto(server.url + toLinkHash(other));
  await eventually(async () => assert.equal(await sourceOf(page), says("", "")));
  await openTable();
  await button(page, "Checks from “Quiz”").waitFor();
  await seeTable(page, ["Ben passed failed"]);
  await button(offer(page), "Mark with those").click();
  await seeTable(page, ["Ben failed"]);
  assert.equal(await offer(page).count(), 0);

  // The table follows the project that its checks are from.
  await page.keyboard.press("Escape");
  await page
    .locator("workbench-screen")
    .evaluate(
      ({ workbench }, checks) => workbench.store.edit((project) => ({ ...project, checks })),
      [check("A", "yes")],
    );
  await openTable();
  await seeTable(page, ["Ben passed"]);
});

it("takes a bare source file to be for the device that the checks are for", async () => {
  const source = 'sense.pause(1)\nconsole.log("yes")\n';
  const checks = [{ ...check("A", "yes"), inputs: [] }];
  const page = await openProject({ ...projectOf("Hat", "sensehat", source), checks }, FRESH);
  await chooseFromMenu(button(page.locator(".top-bar"), "More"), "Mark a class");
  await openFiles(page, { "Ada.ts": source }, ".marking-sheet");
  await seeTable(page, ["Ada passed"]);
  await page.getByRole("button", { name: /Ada/ }).first().click();
  await page.getByRole("region", { name: "Sense HAT 1" }).waitFor();
  await button(page, "Checks").click();
  await page.locator(".check-list [data-state=passed]").waitFor();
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
