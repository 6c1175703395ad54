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
  running,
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
  const files = {
    ...Object.fromEntries(passing.slice(0, 20)),
    "The rest.zip": zipSync(Object.fromEntries(zipped)),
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
    ["Quiz.csv", 33, "'=1+1 <img src=x>,pass,pass,"],
  );
  assert.match(lines[32], /^Zoë Ö,fail,pass,/);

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

it("takes a hand-in over plain HTTP, replaces it by the next, and keeps it over a reload", async () => {
  const teacher = await running(await openPage(insecureUrl + toLinkHash(teachers)));
  const code = await enterRoom(teacher);
  await button(teacher, "Mark a class").click();

  const pupil = await running(await openPage(insecureUrl + toLinkHash(work("yes", "?"))));
  const handIn = async () => {
    await pupil.getByText("Computers in the room: 2").first().waitFor();
    await pupil.getByLabel("Your name").fill("<b>Zoë</b>");
    await button(pupil, "Hand in").click();
    await pupil.getByText("Your teacher has it.").waitFor();
  };
  await enterRoom(pupil, code);
  await handIn();
  await seeTable(teacher, ["<b>Zoë</b> passed failed"]);

  await teacher.goto(insecureUrl);
  await button(teacher, "Mark a class").click();
  await seeTable(teacher, ["<b>Zoë</b> passed failed"]);
  await button(pupil, "Done").click();
  await pupil.goto(insecureUrl + toLinkHash(work("yes", "no")));
  await eventually(async () => assert.equal(await sourceOf(pupil), says("yes", "no")));
  await button(pupil, "Room").first().click();
  await handIn();
  await seeTable(teacher, ["<b>Zoë</b> passed passed"]);
});
