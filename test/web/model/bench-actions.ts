import assert from "node:assert/strict";
import { standersOf, tilesOf } from "../../../src/project/floor-places";
import { button, chooseFromMenu, device } from "../../support/page";
import { middleOf } from "../../support/tiles";
import {
  answerWithName,
  dismiss,
  openPanel,
  showDevicesAs,
  type Actions,
  type Scene,
} from "./scene";

const MOST_DEVICES = 9;

const hasTiles = (scene: Scene) => tilesOf(scene.project).length > 1;

async function anyTile(scene: Scene) {
  const { id } = scene.pick(tilesOf(scene.project));
  await showDevicesAs(scene.page, "Cards");
  await button(scene.page, "Show all tiles").click();
  await device(scene.page, id).scrollIntoViewIfNeeded();
  scene.note(id);
  return middleOf(scene.page, id);
}

async function play(scene: Scene) {
  if (hasTiles(scene)) {
    const { x, y } = await anyTile(scene);
    await scene.page.mouse.click(x, y);
  } else {
    await showDevicesAs(scene.page, "Cards");
    await scene.pick(await scene.page.locator('bench-view [data-button="A"]').all())?.click();
  }
}

async function playOn({ page }: Scene) {
  const play = button(page.locator(".bench-bar"), "Play");
  if (await play.count()) await play.click();
}

/** A check can't pass with a program that has an error or crashes. */
function hasError({ page }: Scene) {
  return page
    .locator("workbench-screen")
    .evaluate(({ workbench }) =>
      workbench.bench.problems.some((each) => each.severity === "error"),
    );
}

export const benchActions: Actions = {
  // A move in the past gives up the drags that came after it.
  play: { weight: 4, run: play },
  "play on": { weight: 3, onlyLooks: true, run: playOn },
  restart: {
    weight: 1,
    onlyLooks: true,
    run: ({ page }) => button(page, "Restart all devices").click(),
  },
  rewind: {
    weight: 4,
    onlyLooks: true,
    async run({ page, pick }) {
      await openPanel(page, "Time");
      const ways = page.getByRole("button", {
        name: /^(Back to the start|A moment earlier|Replay my moves)$/,
      });
      await ways.first().waitFor();
      await pick(await ways.all()).click();
    },
  },
  "open or close a panel": {
    weight: 3,
    onlyLooks: true,
    run: async ({ page, pick }) => pick(await page.locator(".drawer-tabs button").all()).click(),
  },
  "add a device": {
    weight: 2,
    when: ({ project }) => project.devices.length < MOST_DEVICES,
    async run({ page, project }) {
      await chooseFromMenu(button(page, "Device"), /that runs/);
      return (after) => assert.equal(after.devices.length, project.devices.length + 1);
    },
  },
  "remove a device": {
    weight: 2,
    when: (scene) => standersOf(scene.project).length > 0,
    async run(scene) {
      const gone = scene.pick(standersOf(scene.project));
      await showDevicesAs(scene.page, "Cards");
      await chooseFromMenu(button(scene.page, `More for device ${gone.id}`), "Remove this device");
      const others = scene.project.devices.filter((each) => each !== gone);
      // Those that had no place may have been given one.
      const unplaced = (devices) => devices.map((each) => ({ ...each, at: undefined }));
      return (after) => assert.deepEqual(unplaced(after.devices), unplaced(others));
    },
  },
  "drag a tile": {
    weight: 6,
    when: hasTiles,
    async run(scene) {
      const { mouse } = scene.page;
      const { x, y } = await anyTile(scene);
      const away = () => scene.random.between(-90, 90);
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(x + away(), y + away(), { steps: 4 });
      await mouse.up();
    },
  },
  "turn or remove a tile": {
    weight: 3,
    when: hasTiles,
    async run(scene) {
      const { page, random } = scene;
      await play(scene);
      await scene.step();
      if (random.chance(0.5)) return button(page, "Turn").click();
      await button(page, "More for tiles").click();
      const remove = page.getByRole("menuitem", { name: "Take off the table" });
      if (await remove.count()) await remove.click();
      await dismiss(page);
    },
  },
  "set a fault": {
    weight: 2,
    when: ({ project }) => project.devices.length > 1,
    async run({ page, pick }) {
      await openPanel(page, "Faults");
      await button(page, /^Switch it (off|on)$/).waitFor();
      const ways = page.locator(".faults-row button").filter({ hasNotText: /on\s*$|into range/ });
      await pick(await ways.all())?.click();
      return (after) => assert.ok(after.faults);
    },
  },
  "mend all faults": {
    weight: 3,
    when: ({ project }) => project.faults,
    async run({ page }) {
      await button(page, "Mend").click();
      return (after) => assert.equal(after.faults, undefined);
    },
  },
  "record a check": {
    weight: 2,
    when: ({ project }) => project.devices.length > 0,
    async run(scene) {
      const { page, project, random } = scene;
      const name = `Check ${random.uint32()}`;
      await openPanel(page, "Checks");
      await button(page, "Record a check").click();
      await scene.step();
      await play(scene);
      if (random.chance(0.3)) await button(page, "Restart all devices").click();
      await scene.step();
      await button(page, "These lights").click();
      await button(page, "This must be true").click();
      await button(page, "Save the check").click();
      const objection = page.locator("check-recorder .objection");
      await objection.or(page.getByRole("dialog")).waitFor();
      if (await objection.count()) {
        const reason = await objection.innerText();
        assert.ok(reason.includes("never pauses") || (await hasError(scene)), reason);
        return button(page, "Cancel").click();
      }
      await answerWithName(page, name);
      await page.locator(".check-list [data-state=passed]", { hasText: name }).waitFor();
      return (after) => assert.equal(after.checks.length, (project.checks?.length ?? 0) + 1);
    },
  },
  "remove a check": {
    weight: 2,
    when: ({ project }) => project.checks?.length,
    async run({ page, project, pick }) {
      const gone = pick(project.checks);
      await openPanel(page, "Checks");
      await button(page, `Remove “${gone.name}”`).click();
      const others = project.checks.filter((each) => each !== gone);
      return (after) => assert.deepEqual(after.checks ?? [], others);
    },
  },
};
