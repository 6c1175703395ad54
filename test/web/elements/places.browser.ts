import { assert } from "@esm-bundle/chai";
import { withName } from "../../../src/project/edits";
import { spotsOf } from "../../../src/project/floor-places";
import { eventually, mount, program, waitVirtual } from "../../support/elements";

/** Five on the desk. */
function mountBoards(last = {}) {
  const devices = [..."12345"].map((id) => ({ id, program: "main", ...(id === "5" && last) }));
  return mount({ ...program(""), devices });
}

const to = (id: string, x: number, y: number) => new Map([[id, [x, y]]]);

function seeSpot({ bench }, id: string, spot: number[]) {
  return eventually(() => assert.deepEqual(bench.floor.spotOf(id), spot));
}

function seeAllAsSaved(workbench) {
  return eventually(() => {
    const { bench, project } = workbench;
    assert.isFalse(bench.isRestarting);
    for (const [id, spot] of spotsOf(project)) assert.deepEqual(bench.floor.spotOf(id), spot, id);
  });
}

async function seek({ bench }, time: number) {
  bench.seek(time);
  await eventually(() => assert.deepEqual([bench.run.time, bench.run.goal], [time, undefined]));
}

function stepsBack({ store }) {
  let count = 0;
  for (; store.steps.latest; count++) store.undo();
  return count;
}

describe("the floor of the run and of the project", () => {
  it("stay the same through a drag, a name, undo and redo, with no restart", async () => {
    const workbench = await mountBoards();
    const { bench, store, project: start } = workbench;
    const { run } = bench;
    bench.floor.carry(to("1", 2, 2));
    await seeSpot(workbench, "1", [2, 2]);
    assert.strictEqual(store.project, start);
    bench.floor.place(to("1", 3.00004, 1e9));
    assert.deepEqual(store.project.devices[0].at, [3, 100_000]);
    await seeAllAsSaved(workbench);
    assert.deepEqual(bench.floor.spotOf("5"), spotsOf(start).get("5"));

    bench.floor.carry(to("2", 7, 7));
    bench.floor.putBack();
    store.edit((project) => withName(project, new Set("2"), "teacher"));
    bench.setPaused(true);
    assert.equal(stepsBack(workbench), 2);
    assert.deepEqual(store.project, start);
    await seeAllAsSaved(workbench);
    store.redo();
    await seeSpot(workbench, "1", [3, 100_000]);
    assert.strictEqual(bench.run, run);
  });

  it("leave wanderers to walk, but hold one still in the hand", async () => {
    const workbench = await mountBoards({ wanders: true });
    const { bench, store, project: start } = workbench;
    const { run } = bench;
    bench.setSpeed(50);
    await eventually(() => assert.notDeepEqual(bench.floor.spotOf("5"), spotsOf(start).get("5")));
    bench.floor.place(to("1", 2, 2));
    await seeSpot(workbench, "1", [2, 2]);
    assert.deepEqual(store.project.devices[4].at, spotsOf(start).get("5"));
    assert.lengthOf(run.moves, 1);

    bench.floor.carry(to("5", 1, 1));
    await waitVirtual(workbench, 8000);
    assert.deepEqual(bench.floor.spotOf("5"), [1, 1]);
    bench.floor.place(to("5", 1, 1));
    await eventually(() => assert.notDeepEqual(bench.floor.spotOf("5"), [1, 1]));

    bench.floor.setWandering(new Set("45"), false);
    assert.isFalse(store.project.devices.some(({ wanders }) => wanders));
    await waitVirtual(workbench, 1);
    store.undo();
    await eventually(() => assert.deepEqual([...bench.floor.wanderers], ["5"]));
    assert.strictEqual(bench.run, run);
  });

  it("are saved as they lie after a new move in the past, in one step", async () => {
    const workbench = await mountBoards({ wanders: true });
    const { bench, store } = workbench;
    await waitVirtual(workbench, 20);
    bench.floor.carry(to("5", 4, 4));
    await waitVirtual(workbench, 40);
    const inHand = bench.run.time;
    await waitVirtual(workbench, 20);
    bench.floor.place(to("5", 5, 5));
    await waitVirtual(workbench, 20);
    const saved = store.project;
    await seek(workbench, inHand);
    assert.isTrue(bench.table.isFromReplay);
    assert.strictEqual(store.project, saved);

    const { run } = bench;
    bench.floor.carry(to("2", 6, 6));
    await seeSpot(workbench, "2", [6, 6]);
    assert.strictEqual(store.project, saved);
    bench.floor.place(to("2", 7, 7));
    await eventually(() => assert.deepEqual([...bench.floor.wanderers], ["5"]));
    await seeAllAsSaved(workbench);
    assert.deepEqual(store.project.devices[4], { ...saved.devices[4], at: [4, 4] });
    assert.strictEqual(bench.run, run);
    assert.equal(stepsBack(workbench), 2);
  });

  it("are not parted by watching a replay or recording a check", async () => {
    const workbench = await mountBoards();
    const { bench, store, project: start } = workbench;
    const inputs = [
      { time: 10, device: "1", action: "move", args: ["9", "9"] },
      { time: 20, device: "2", action: "wander", args: [] },
    ];
    bench.restart({ inputs, at: 60_000 });
    await seeSpot(workbench, "1", [9, 9]);
    assert.notDeepEqual(bench.floor.spotOf("2"), spotsOf(start).get("2"));
    bench.setPaused(false);
    await seeAllAsSaved(workbench);
    assert.isEmpty(bench.floor.wanderers);

    bench.startRecording({});
    await waitVirtual(workbench, 20);
    bench.floor.place(to("3", 8, 8));
    bench.floor.setWandering(new Set("4"), true);
    await seeSpot(workbench, "3", [8, 8]);
    assert.deepEqual([...bench.floor.wanderers], ["4"]);
    bench.stopRecording(true);
    await eventually(() => assert.isEmpty(bench.floor.wanderers));
    await seeAllAsSaved(workbench);
    assert.strictEqual(store.project, start);
  });
});
