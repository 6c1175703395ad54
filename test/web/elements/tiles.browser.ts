import { assert } from "@esm-bundle/chai";
import type { Locator } from "playwright-core";
import {
  bench,
  button,
  chooseFromMenu,
  device,
  eventually,
  example,
  mount,
  page,
  projectOn,
  tap,
  touch,
  useTouchScreen,
} from "../../support/elements";
import { drag, middleOf, placeOf, seeTiles, waitVirtual } from "../../support/tiles";

const all = (colour: string) => Array(7).fill(colour);

async function tapOn(target: Locator) {
  const { x, y, width, height } = await target.boundingBox();
  await tap({ x: x + width / 2, y: y + height / 2 });
}

/** The point so many tiles to the right of tile 2 of a flower. */
async function rightOfFlower(tiles: number) {
  const [middle, rim] = [await middleOf(page, "1"), await middleOf(page, "2")];
  return { x: rim.x + tiles * (rim.x - middle.x), y: rim.y };
}

describe("a tile that is dragged away, clicked and put back", () => {
  for (const [name, outcome, colour] of [
    ["signal-wave", "stays out of step", "cyan"],
    ["signal-wave-sync", "recovers", "blue"],
  ]) {
    it(`${outcome} in ${name}`, async () => {
      await mount(await example(name), bench);
      await seeTiles(page, all("cyan"));
      const [home, away] = [await middleOf(page, "2"), await rightOfFlower(1)];
      await drag(page, home, away);
      assert.deepEqual(await placeOf(page, "2"), [2, 0]);
      await device(page, "2").click();
      await seeTiles(page, all("cyan").with(1, "blue"));
      await drag(page, away, home);
      await waitVirtual(page, 300);
      await device(page, "5").click();
      await waitVirtual(page, 1000);
      await seeTiles(page, all("blue").with(1, colour));
    });
  }
});

describe("the table", () => {
  it("paints a tile's colour, and shows what its faces hear and its variables", async () => {
    await mount(await example("signal-wave"), bench);
    await device(page, "1").click();
    await seeTiles(page, all("blue"));
    const [red, green, blue] = await device(page, "5").evaluate((tile) => {
      const canvas = tile.parentElement.querySelector("canvas");
      return [
        ...canvas
          .getContext("2d")
          .getImageData(tile.offsetLeft, tile.offsetTop - tile.offsetWidth / 3, 1, 1).data,
      ];
    });
    assert.ok(blue > 200 && red < 120 && green < 120, `${[red, green, blue]}`);
    await device(page, "2").hover();
    await eventually(async () => {
      assert.deepEqual(
        await page
          .getByRole("row", { name: /^Hears/ })
          .getByRole("cell")
          .allInnerTexts(),
        ["–", "–", "0", "0", "0", "–"],
      );
      assert.match(await page.locator(".tile-inspector ul").innerText(), /flipped true/);
    });
  });

  it("tells a click from a double click and a hold, and a drag from all three", async () => {
    const source = `onClicked(function () { setColor(RED) })
onDoubleClicked(function () { setColor(GREEN) })
onLongPressed(function () { setColor(WHITE) })`;
    const workbench = await mount(
      {
        ...(await example("signal-wave")),
        programs: [{ id: "main", device: "blinks", source }],
      },
      bench,
    );
    await drag(page, await middleOf(page, "2"), await rightOfFlower(1));
    await device(page, "3").click();
    await device(page, "4").dblclick();
    await device(page, "5").hover();
    // Held for a second longer, it would send all the tiles to sleep.
    const pausedWhenWhite = eventually(() => {
      assert.include(document.querySelector("[data-device='5']").ariaLabel, "white");
      workbench.bench.setPaused(true);
    });
    await Promise.all([page.mouse.down(), pausedWhenWhite]);
    await seeTiles(page, ["off", "off", "red", "green", "white", "off", "off"]);
    await page.mouse.up();
  });

  it("lets fingers choose a group, carry it and pinch the table", async () => {
    await useTouchScreen();
    await mount(await example("signal-wave"), bench);
    await tapOn(device(page, "1"));
    await seeTiles(page, all("blue"));
    await tapOn(button(page, "Choose several"));
    for (const id of ["2", "3"]) await tapOn(device(page, id));
    const to = await rightOfFlower(1);
    await touch("touchStart", await middleOf(page, "2"));
    await touch("touchMove", to);
    await touch("touchEnd");
    await eventually(async () =>
      assert.deepEqual(
        [await placeOf(page, "2"), await placeOf(page, "3")],
        [
          [2, 0],
          [1, 1],
        ],
      ),
    );

    // The browser takes a tap so soon after a swipe for the end of that.
    await button(page, "Choose several").click();
    const spacing = async () => (await middleOf(page, "1")).x - (await middleOf(page, "5")).x;
    const before = await spacing();
    const { x, y } = await page.locator("tile-table canvas").boundingBox();
    const finger = (id, across) => ({ id, x: x + across, y: y + 15 });
    await touch("touchStart", finger(0, 20), finger(1, 220));
    await touch("touchMove", finger(0, 20), finger(1, 120));
    await touch("touchEnd");
    await eventually(async () => assert.ok(Math.abs((await spacing()) - before / 2) < 2, "pinch"));
  });

  it("chooses the tiles in a box, and carries them together", async () => {
    await mount(await example("signal-wave"), bench);
    const [six, seven] = [await middleOf(page, "6"), await middleOf(page, "7")];
    const step = seven.x - six.x;
    await page.keyboard.down("Shift");
    await drag(page, { x: six.x - step, y: six.y - step }, { x: seven.x + 5, y: seven.y + 5 });
    await page.keyboard.up("Shift");
    await drag(page, six, seven);
    const places = await Promise.all(["5", "6", "7"].map((id) => placeOf(page, id)));
    assert.deepEqual(places, [
      [-1, 0],
      [1, -1],
      [2, -1],
    ]);
  });

  it("gives a tile another program, and lays out a field that can be taken back", async () => {
    const project = await example("signal-wave");
    const lamp = { id: "lamp", device: "blinks", source: "function setup() { setColor(GREEN) }" };
    await mount({ ...project, programs: [...project.programs, lamp] }, bench);
    await chooseFromMenu(button(page, "More for tiles"), /Run the program “lamp”/);
    await seeTiles(page, all("cyan").with(0, "green"));
    await button(page, "Shape").click();
    await page.getByLabel(/How many tiles/).fill("200");
    await button(page, "Lay them out").click();
    await eventually(async () => assert.strictEqual((await projectOn(page)).devices.length, 200));
    await button(page, "Bring it back").click();
    await seeTiles(page, all("cyan").with(0, "green"));
  });
});
