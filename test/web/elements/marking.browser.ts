import { assert } from "@esm-bundle/chai";
import { strToU8, zipSync } from "fflate";
import { openDB } from "idb";
import { projectOf, serializeProject } from "../../../src/project/project-file";
import { toLinkHash } from "../../../src/project/share-link";
import { render as lessonPane } from "../../../web/lessons/lesson-pane";
import { open } from "../../../web/marking/marking-dialog";
import { check, says, seeTable, teachers, work } from "../../support/marking";
import {
  bench,
  button,
  currentWorkbench,
  downloaded,
  drawer,
  eventually,
  mount,
  openFiles,
  page,
} from "../../support/elements";

const lessonPaneIfAny = (workbench) => workbench.project.lesson && lessonPane(workbench);
const offer = page.locator(".marking-offer");

async function openTable() {
  void open(currentWorkbench());
  await page.getByRole("dialog", { name: "Mark a class" }).waitFor();
}

async function emptyTable() {
  const database = await openDB("glowbench-class");
  await Promise.all([database.clear("work"), database.clear("settings")]);
  database.close();
}

describe("the marking table", () => {
  afterEach(emptyTable);

  it("marks thirty files and some links, exports them, and replays a red cell", async () => {
    await mount(teachers, bench);
    await openTable();
    const pupils = Array.from({ length: 26 }, (_, i) => `Pupil ${i + 1}`);
    const good = serializeProject(work("yes", "no"));
    const passing = pupils.map((name) => [`${name}.glowbench.json`, good]);
    const zipped = passing.slice(20).map(([name, text]) => [name, strToU8(text)]);
    const sketch = {
      "game.ino": strToU8("void setup() {}\nvoid loop() { paint(); }"),
      "paint.ino": strToU8("void paint() { setColor(RED); }"),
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

    const { name, text } = await downloaded(() => button(page, "Download CSV").click());
    const lines = text.trim().split("\n");
    assert.deepEqual(
      [name, lines.length, lines[1]],
      ["Quiz.csv", 34, "'=1+1 <img src=x>,pass,pass,"],
    );
    assert.match(lines[33], /^Zoë Ö,fail,pass,/);

    await page
      .getByRole("row", { name: /Ben/ })
      .getByRole("button", { name: /Replay/ })
      .click();
    await eventually(() => {
      const { program, bench } = currentWorkbench();
      assert.strictEqual(program.source, says("yes", "maybe"));
      const replay = [
        bench.paused,
        bench.run.time,
        bench.run.serial.since().map(({ text }) => text),
      ];
      assert.deepEqual(replay, [true, 500, ["maybe"]]);
    });
    const { store } = currentWorkbench();
    store.edit((project) => ({ ...project, name: "Seen" }));
    await eventually(() => assert.strictEqual(store.saveState, "saved"));
    assert.match(await page.locator(".review-strip .note").textContent(), /“no”/);
    await button(page, "Back to the marking table").click();
    await seeTable(page, rows);
  });

  it("keeps the class's checks when opened from another project, and saves no work that is looked at", async () => {
    await mount(teachers, bench, lessonPaneIfAny);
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
    assert.strictEqual(currentWorkbench().store.saveState, "untouched");

    const other = { ...work("", ""), name: "Next week", checks: [check("A", "maybe")] };
    const { store } = await mount(other, bench);
    await openTable();
    await button(page, "Checks from “Quiz”").waitFor();
    await seeTable(page, ["Ben passed failed"]);
    await button(offer, "Mark with those").click();
    await seeTable(page, ["Ben failed"]);
    assert.strictEqual(await offer.count(), 0);

    // The table follows the project that its checks are from.
    await page.keyboard.press("Escape");
    store.edit((project) => ({ ...project, checks: [check("A", "yes")] }));
    await openTable();
    await seeTable(page, ["Ben passed"]);
  });

  it("lends the teacher's extensions to a bare source file, unless it does without", async () => {
    const text = 'namespace quiz { export const right = "yes" }\nconsole.log("no")';
    const programs = [{ ...teachers.programs[0], uses: ["quiz"] }];
    await mount({ ...teachers, programs, packages: { quiz: { files: { "main.ts": text } } } });
    await openTable();
    const files = { "Ada.ts": "console.log(quiz.right)", "Ben.ts": 'console.log("yes")' };
    await openFiles(page, files, ".marking-sheet");
    await seeTable(page, ["Ada passed passed", "Ben passed failed"]);
  });

  it("takes a bare source file to be for the device that the checks are for", async () => {
    const source = 'sense.pause(1)\nconsole.log("yes")\n';
    const checks = [{ ...check("A", "yes"), inputs: [] }];
    await mount({ ...projectOf("Hat", "sensehat", source), checks }, bench, drawer);
    await openTable();
    await openFiles(page, { "Ada.ts": source }, ".marking-sheet");
    await seeTable(page, ["Ada passed"]);
    await page.getByRole("button", { name: /Ada/ }).first().click();
    await page.getByRole("region", { name: "Sense HAT 1" }).waitFor();
    await button(page, "Checks").click();
    await page.locator(".check-list [data-state=passed]").waitFor();
  });
});
