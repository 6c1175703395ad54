import { assert } from "@esm-bundle/chai";
import type { FloorPort } from "../../../web/floor/overlay";
import type { Workbench } from "../../../web/workbench/workbench";
import { benchOf } from "../../support/benches";
import {
  bench,
  button,
  eventually,
  mount,
  page,
  seeLeds,
  tap,
  touch,
  useTouchScreen,
} from "../../support/elements";
import { drag } from "../../support/tiles";

const KEY = `input.onPinPressed(TouchPin.P0, () => led.plot(4, 0))
basic.forever(() => {
  pins.digitalWritePin(DigitalPin.P1, input.buttonIsPressed(Button.A) ? 1 : 0)
  if (pins.digitalReadPin(DigitalPin.P2)) led.plot(0, 0)
})`;

const pair = (wires?: [string, string][]) => ({ ...benchOf({ KEY }, ["KEY", "KEY"]), wires });

async function middleOf(selector: string) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const pin = (id: string, name: string) => middleOf(`[data-device="${id}"] [data-pin="${name}"]`);

function seeWires({ store }: Workbench, wires: string[][] | undefined) {
  return eventually(() => assert.deepEqual(store.project.wires, wires));
}

describe("a lead", () => {
  it("is pulled between two cards by a finger, carries a level, and leaves a pin to be tapped", async () => {
    await useTouchScreen();
    const workbench = await mount(pair(), bench);
    await button(page, "Touch pin P0").nth(1).waitFor();
    await touch("touchStart", await pin("1", "P1"));
    await page.locator("card-leads").waitFor({ state: "attached" });
    await touch("touchMove", await pin("2", "P2"));
    await touch("touchEnd");
    await seeWires(workbench, [["1:P1", "2:P2"]]);

    await page.locator("[data-lead]").waitFor();
    await page.keyboard.down("a");
    await page.locator("[data-lead][data-high]").waitFor();
    await page.keyboard.up("a");
    await tap(await pin("2", "P0"));
    await seeLeds(page, "2", "#...#/...../...../...../.....");
    await seeWires(workbench, [["1:P1", "2:P2"]]);
  });

  it("shows a short circuit, and is moved and pulled off, each in one step", async () => {
    const workbench = await mount(pair([["1:3v", "2:GND"]]), bench);
    await page.getByText("Short circuit: 3V of device 1 to GND of device 2").waitFor();
    await page.locator("[data-lead][data-shorted]").waitFor();
    await drag(page, await middleOf('[data-clip="2:GND"]'), await pin("2", "P2"));
    await seeWires(workbench, [["1:3V", "2:P2"]]);
    await page.getByText("Short circuit").waitFor({ state: "detached" });

    await drag(page, await middleOf('[data-clip="2:P2"]'), await middleOf('[data-led="2,2"]'));
    await seeWires(workbench, undefined);
    workbench.store.undo();
    await seeWires(workbench, [["1:3V", "2:P2"]]);
    workbench.store.undo();
    await seeWires(workbench, [["1:3v", "2:GND"]]);
  });

  it("is clipped on by taps on the floor, where small boards fan their pins out", async () => {
    await useTouchScreen();
    const workbench = await mount(pair(), bench);
    workbench.arrange({ benchView: "floor" });
    await button(page, "Clip on leads").click();
    const tapOn = async (id: string, pinsFromMiddle?: number) => {
      const view = document.querySelector("floor-view") as HTMLElement & { floor: FloorPort };
      const corner = view.querySelector("canvas").getBoundingClientRect();
      const { x, y, height } = view.floor.boxOf(id);
      const [across, down] =
        pinsFromMiddle === undefined ? [0, 0] : [40 * pinsFromMiddle, height / 2 + 26];
      await tap({ x: corner.x + x + across, y: corner.y + y + down });
    };
    await eventually(async () => {
      await tapOn("1");
      await tapOn("1", -1);
      await tapOn("2");
      await tapOn("2", 2);
      assert.deepEqual(workbench.project.wires, [["1:P1", "2:GND"]]);
    });
    assert.isUndefined(workbench.project.devices[0].at);
  });

  it("is clipped on once, and taken off, by keys", async () => {
    const workbench = await mount(pair(), bench);
    await button(page, "Leads").press("Enter");
    await page.getByLabel("To pin").selectOption("P8");
    await button(page, "Clip it on").press("Enter");
    await button(page, "Clip it on").press("Enter");
    await page.getByText("A lead joins these pins already.").waitFor();
    await seeWires(workbench, [["1:P1", "2:P8"]]);
    await page.locator('[data-clip="2:P8"]').waitFor();
    await button(page, /^Take off the lead/).press("Enter");
    await seeWires(workbench, undefined);
  });
});
