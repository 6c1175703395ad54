import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { loadExample } from "../../src/node/shipped/examples";
import { projectOf } from "../../src/project/project-file";
import { listener } from "../support/brokers";
import { button, device, eventually, openProject, projectOn } from "../support/page";
import { dragTile, placesOn, seeTableSaved, waitVirtual } from "../support/tiles";
import { onBench, openPanel, seeReplayEnd } from "../support/timeline";

const placeOf = async (page: Page, id: string) => (await placesOn(page)).shown[id];
const seePlace = (page: Page, id: string, place: number[]) =>
  eventually(async () => assert.deepEqual(await placeOf(page, id), place));

async function backToTheStart(page: Page) {
  await button(page, "Back to the start").click();
  await eventually(async () => assert.equal(await onBench(page, (bench) => bench.run.time), 0));
}

describe("the table and the saved project", () => {
  it("agree after playing on differently, a replay and undo, a step for each drag", async () => {
    const start = { ...loadExample("signal-wave"), faults: { switchedOff: ["5"] } };
    const page = await openProject(start);
    await openPanel(page, "Time");
    await waitVirtual(page, 50);
    await dragTile(page, "2", 1);
    await backToTheStart(page);
    await seePlace(page, "2", [1, 0, 0]);
    await device(page, "1").click();
    await seeTableSaved(page);
    await button(page, "Bring it back").click();
    await seePlace(page, "2", [2, 0, 0]);

    // The tile that is off, dragged from a moment at which another is in the hand.
    await dragTile(page, "2", -1);
    const lift = await onBench(page, (bench) => bench.run.moves[0].time);
    await waitVirtual(page, 20);
    await page.getByRole("slider", { name: "Timeline" }).fill(String(lift));
    await seePlace(page, "2", [2, 0, 0]);
    await dragTile(page, "5", -1);
    await button(page, "Play on").click();
    await waitVirtual(page, 200);
    await seeTableSaved(page);
    assert.deepEqual(
      [await placeOf(page, "2"), await placeOf(page, "5")],
      [
        [2, 0, 0],
        [-2, 0, 0],
      ],
    );

    await page.keyboard.press("ControlOrMeta+Z");
    await seePlace(page, "5", [-1, 0, 0]);
    await button(page, "4×").click();
    await button(page, "Replay my moves").click();
    await seeReplayEnd(page);
    await seeTableSaved(page);
    await page.keyboard.press("ControlOrMeta+Z");
    await page.keyboard.press("ControlOrMeta+Z");
    await seeTableSaved(page);
    assert.deepEqual((await projectOn(page)).devices, start.devices);
  });

  it("are not parted by watching a failed check that moves a tile", async () => {
    const expect = [{ at: 600, sameLeds: true }];
    const checks = [{ name: "alike", for: 600, inputs: ["10 2 move 3 0", "50 2 click"], expect }];
    const start = { ...loadExample("signal-wave"), checks };
    const page = await openProject(start);
    await openPanel(page, "Checks");
    await button(page, "Show me").click();
    await seePlace(page, "2", [3, 0, 0]);
    await page.getByText("This is a replay.").waitFor();
    await button(page, "Play on").click();
    await seeTableSaved(page);
    assert.deepEqual((await projectOn(page)).devices, start.devices);
  });
});

it("publishes an event once, however its moment is come back to", async (t) => {
  const page = await openProject(
    projectOf(
      "Once",
      "sensehat",
      `let presses = 0
      sense.onJoystick(JoystickKey.Up, KeyState.Pressed, function () {
        presses += 1
        sense.pause(200)
        cloud.publish("up", { presses })
      })`,
    ),
  );
  await openPanel(page, "Cloud");
  await button(page, "Connect to a broker…").click();
  const address = await page.getByLabel("Address").inputValue();
  const { client, heard } = await listener(address, ["iot-2/#"]);
  t.after(() => client.end());
  await button(page, "Connect").click();
  await page.locator(".line-state[data-state=connected]").waitFor();
  await button(page, "Restart all devices").click();
  await openPanel(page, "Time");
  await button(page, "Joystick up").click();
  await eventually(() => assert.equal(heard.length, 1));

  await button(page, "Stop the clock").click();
  await button(page, "20×").click();
  await backToTheStart(page);
  await openPanel(page, "Debugger");
  await page.locator(".debugger-variables").waitFor();
  await button(page, "Play on").click();
  await seeReplayEnd(page);
  await openPanel(page, "Time");
  await button(page, "Replay my moves").click();
  await seeReplayEnd(page);
  await button(page, "Joystick up").click();
  const counts = () => heard.map(({ text }) => JSON.parse(text).d.presses);
  await eventually(() => assert.equal(counts().at(-1), 2));
  assert.deepEqual(counts(), [1, 2]);
});
