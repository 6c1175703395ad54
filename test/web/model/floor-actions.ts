import assert from "node:assert/strict";
import { spotsOf, standersOf } from "../../../src/project/floor-places";
import { button, chooseFromMenu } from "../../support/page";
import { drag, middleOf } from "../../support/tiles";
import { onBench } from "../../support/timeline";
import { answerWithName, nextFrames, showDevicesAs, type Actions, type Scene } from "./scene";

const MOST_BOARDS = 6;

const hasFloor = ({ project }: Scene) => standersOf(project).length > 1;
const more = ({ page }: Scene, item: string) =>
  chooseFromMenu(button(page, "More for these devices"), item);

/** Chooses two or more of those on the floor. */
async function choose(scene: Scene) {
  const { page, project, random, note } = scene;
  const all = standersOf(project).map(({ id }) => id);
  const some = all.filter(() => random.chance(0.6));
  const ids = some.length > 1 ? some : all;
  note(ids.join());
  await showDevicesAs(page, "Floor");
  await page
    .locator("workbench-screen")
    .evaluate(({ workbench }, ids) => workbench.chooseDevices(ids), ids);
  return ids;
}

export const floorActions: Actions = {
  "drag a board": {
    weight: 8,
    when: hasFloor,
    async run({ page, project, pick, random, note }) {
      const { id } = pick(standersOf(project));
      note(id);
      await showDevicesAs(page, "Floor");
      await button(page, "Show the whole floor").click();
      await nextFrames(page);
      const isPast = await onBench(page, (bench) => bench.isReplaying || bench.paused);
      const seed = await onBench(page, (bench) => bench.run.plan.seed);
      const from = await middleOf(page, id);
      const away = () => pick([-1, 1]) * random.between(20, 60);
      await drag(page, from, { x: from.x + away(), y: from.y + away() });
      await nextFrames(page);
      assert.equal(await onBench(page, (bench) => bench.run.plan.seed), seed, "the game goes on");
      // A wanderer may have walked away from under the pointer.
      if (isPast || project.devices.some(({ wanders }) => wanders)) return;
      return (after) => assert.notDeepEqual(spotsOf(after), spotsOf(project));
    },
  },
  "wander or stand": {
    weight: 2,
    when: hasFloor,
    async run(scene) {
      await choose(scene);
      await button(scene.page, "Wander about").click();
    },
  },
  "arrange boards": {
    weight: 2,
    when: hasFloor,
    async run(scene) {
      const { page, pick } = scene;
      await choose(scene);
      await more(scene, "Arrange…");
      await pick(await page.getByRole("dialog").getByRole("radio").all()).check();
      await button(page, "Arrange them").click();
    },
  },
  "name boards": {
    weight: 1,
    when: hasFloor,
    async run(scene) {
      const [ids, name] = [await choose(scene), scene.pick(["teacher", "先生", "<b>x</b>"])];
      await more(scene, "Give them a name");
      await answerWithName(scene.page, name);
      const named = scene.project.devices.map((each) =>
        ids.includes(each.id) ? { ...each, name } : each,
      );
      return (after) => assert.deepEqual(after.devices, named);
    },
  },
  "add many": {
    weight: 2,
    when: ({ project }) => standersOf(project).length > 0 && project.devices.length < MOST_BOARDS,
    async run({ page, project }) {
      await chooseFromMenu(button(page, "Device"), "Many at once");
      await page.getByLabel("How many?").fill(String(MOST_BOARDS));
      await page.keyboard.press("Enter");
      return (after) => assert.ok(after.devices.length > project.devices.length);
    },
  },
};
