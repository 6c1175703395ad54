import { assert } from "@esm-bundle/chai";
import { openDB } from "idb";
import { projectOf } from "../../../src/project/project-file";
import { classList } from "../../../web/marking/class-list";
import { open } from "../../../web/marking/marking-dialog";
import { database } from "../../../web/storage/database";
import { writeDraft } from "../../../web/storage/journal";
import { allProjects, destroyBinned, historyOf, setBinned } from "../../../web/storage/library";
import { ProjectStore } from "../../../web/storage/project-store";
import { currentWorkbench, mount, openFiles, page } from "../../support/elements";
import { seeTable } from "../../support/marking";

it("marks on a bench that version 1 stored, and marks work whose floor is wrong", async () => {
  const source = 'radio.onReceivedNumber(() => console.log("heard"))\nradio.sendNumber(1)';
  const work = projectOf("Ada", "microbit", source);
  const devices = [0, 900].map((x, i) => ({
    id: `${i + 1}`,
    program: "main",
    kind: "microbit",
    at: [x, 0],
  }));
  const checks = [
    { name: "hears", for: 50, expect: [{ at: 50, device: "2", serialIncludes: "heard" }] },
  ];
  await classList.catchUp();
  const stored = await openDB("glowbench-class");
  await stored.put("settings", { name: "Old", checks, bench: { devices }, seeds: 1 }, "scheme");
  await mount(work);
  void open(currentWorkbench());
  const file = JSON.stringify({ ...work, wires: [["1:P1", "9:P2"]] });
  await openFiles(page, { "Ada.glowbench.json": file }, ".marking-sheet");
  await seeTable(page, ["Ada passed"]);
  await page.getByRole("row", { name: /Ada.*There is no device “9”/ }).waitFor();
  await Promise.all([stored.clear("work"), stored.clear("settings")]);
  stored.close();
});

it("brings along what version 1 left in the database, the history and the journal", async () => {
  const fresh = projectOf("Old", "microbit", "");
  const record = (id: string) => ({
    id,
    savedAt: 1,
    project: { ...fresh, version: 1, wires: "many" },
    revision: { writer: id, count: 1 },
    background: {},
  });
  await (await database()).put("projects", record("saved"));
  await (await database()).put("history", record("saved"));
  writeDraft(record("draft"));
  const found = [
    await ProjectStore.open("draft"),
    await ProjectStore.open("saved"),
    (await allProjects()).find(({ id }) => id === "saved"),
    (await historyOf("saved"))[0],
  ];
  for (const { project } of found) {
    assert.deepEqual(project, { ...fresh, unused: [{ key: "wires", value: "many" }] });
  }
  for (const id of ["saved", "draft"]) await setBinned(id, true).then(() => destroyBinned(id));
});
