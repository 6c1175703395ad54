import { openDB } from "idb";
import { projectOf } from "../../../src/project/project-file";
import { classList } from "../../../web/marking/class-list";
import { open } from "../../../web/marking/marking-dialog";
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
  const database = await openDB("glowbench-class");
  await database.put("settings", { name: "Old", checks, bench: { devices }, seeds: 1 }, "scheme");
  await mount(work);
  void open(currentWorkbench());
  const file = JSON.stringify({ ...work, wires: [["1:P1", "9:P2"]] });
  await openFiles(page, { "Ada.glowbench.json": file }, ".marking-sheet");
  await seeTable(page, ["Ada passed"]);
  await page.getByRole("row", { name: /Ada.*There is no device “9”/ }).waitFor();
  await Promise.all([database.clear("work"), database.clear("settings")]);
  database.close();
});
