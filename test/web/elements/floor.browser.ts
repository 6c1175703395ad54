import { expect } from "@esm-bundle/chai";
import { spotsFor } from "../../../src/project/arrangements";
import { bench, button, device, eventually, example } from "../../support/elements";
import { mount, page, program, seeLeds, tap, touch, useTouchScreen } from "../../support/elements";
import { drag, middleOf } from "../../support/tiles";

const DARK = "...../...../...../...../.....";
const LEFT = "#..../...../...../...../.....";
const RIGHT = "....#/...../...../...../.....";
const MIDDLE = "...../...../..#../...../.....";

/** A board that hears another's A from within touching lights its middle. */
const SOURCE = `
radio.setGroup(1)
let calls = false
function show(x: number, y: number) {
    basic.clearScreen()
    led.plot(x, y)
}
input.onButtonPressed(Button.A, function () {
    show(0, 0)
    calls = true
})
input.onButtonPressed(Button.B, function () { show(4, 0) })
input.onGesture(Gesture.Shake, function () { control.panic(42) })
basic.forever(function () { if (calls) radio.sendNumber(1) })
radio.onReceivedNumber(function (n) {
    if (radio.receivedPacket(RadioPacketProperty.SignalStrength) > -45) show(2, 2)
})`;

function boardsAt(spots, more = {}, source = SOURCE) {
  const project = program(source);
  const [{ id }] = project.programs;
  const devices = spots.map((at, n) => ({ id: String(n + 1), program: id, at }));
  return { ...project, devices, ...more };
}

const hall = () =>
  boardsAt(
    [
      [2, 5],
      [10, 5],
      [18, 12],
    ],
    { floor: { size: [20, 15] } },
  );

const stage = () => page.getByRole("application");
const floor = () => document.querySelector("floor-view").floor;
const placesOf = ({ project }) => project.devices.map(({ at }) => at);
const chosenOf = ({ layout }) => [...layout.chosenDevices].sort().join();
const seeChosen = (workbench, ids) => eventually(() => expect(chosenOf(workbench)).to.equal(ids));
const metresApart = ([a, b]) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const boxes = () =>
  [...document.querySelectorAll("[data-device]")].map((each) => each.getBoundingClientRect());

/** Until the elements lie where the figures are painted. */
function settled() {
  return eventually(() => {
    const { left, top } = document.querySelector("floor-view canvas").getBoundingClientRect();
    for (const { id, at } of floor().figures.things) {
      const box = document.querySelector(`[data-device="${id}"]`).getBoundingClientRect();
      const off = Math.hypot(
        box.x + box.width / 2 - left - at.x,
        box.y + box.height / 2 - top - at.y,
      );
      expect(Math.max(off, 40 - box.width)).to.be.below(1);
    }
  });
}

async function lay(project) {
  const workbench = await mount(project, bench);
  await settled();
  return workbench;
}

async function type(keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

describe("the floor", () => {
  it("comes with a third device, and is left and reached by a switch", async () => {
    const workbench = await mount(boardsAt([undefined, undefined]), bench);
    expect(await page.locator(".device-card").count()).to.equal(2);
    await button(page, "Floor").click();
    await stage().waitFor();
    await button(page, "Cards").click();
    await stage().waitFor({ state: "detached" });
    workbench.store.edit(() => boardsAt([undefined, undefined, undefined]));
    await stage().locator("[data-device='3']").waitFor();
  });

  it("shows thirty boards whole and large enough to read, even in a tight row", async () => {
    await lay(boardsAt(spotsFor("row", 30, 1)));
    const room = await stage().boundingBox();
    await eventually(() => {
      expect(boxes()).to.have.length(30);
      for (const [n, { left, top, right, bottom, width }] of boxes().entries()) {
        expect(width).to.be.above(50);
        expect(Math.min(left - room.x, room.x + room.width - right)).to.be.above(0);
        expect(Math.min(top - room.y, room.y + room.height - bottom)).to.be.above(0);
        for (const other of boxes().slice(n + 1)) {
          const gap = Math.max(Math.abs(other.left - left), Math.abs(other.top - top));
          expect(gap).to.be.above(0.85 * width);
        }
      }
    });
  });

  it("is played by touch: a tap on A, and a drag onto another, which is one step", async () => {
    await useTouchScreen();
    const workbench = await lay(hall());
    const { run } = workbench.bench;
    const { x, y, width, height } = await device(page, "1")
      .locator("[data-button=A]")
      .boundingBox();
    await tap({ x: x + width / 2, y: y + height / 2 });
    await seeLeds(page, "1", LEFT);
    const [from, to] = [await middleOf(page, "1"), await middleOf(page, "2")];
    await touch("touchStart", from);
    for (const across of [-100, -12]) await touch("touchMove", { x: to.x + across, y: to.y });
    await seeLeds(page, "2", MIDDLE);
    expect(placesOf(workbench)).to.eql(placesOf({ project: hall() }));
    await touch("touchEnd");
    await eventually(() => expect(placesOf(workbench)[0]).to.eql([9.9, 5]));
    await eventually(() => expect(boxes()[0].right).to.be.below(boxes()[1].left));
    await seeLeds(page, "3", DARK);
    workbench.store.undo();
    await eventually(() => expect(workbench.bench.floor.spotOf("1")).to.eql([2, 5]));
    expect(workbench.bench.run).to.equal(run);
    expect(chosenOf(workbench)).to.equal("");
  });

  it("opens the card of a chosen board beside the floor, with its range and its keys", async () => {
    const workbench = await lay(boardsAt(spotsFor("desks", 6, 1)));
    await device(page, "5").click();
    const card = page.locator("[data-card='5']");
    await button(page, "Reaches 43 m").waitFor();
    const room = await stage().boundingBox();
    expect((await card.boundingBox()).y).to.be.above(room.y + room.height);
    await type("b");
    await seeLeds(page, "5", RIGHT);
    expect(workbench.bench.run.inputs.map(({ action }) => action)).to.eql(["down", "up"]);
    await card.getByRole("button", { name: "shake" }).click();
    await page
      .getByRole("group", { name: /micro:bit 5, .* stopped by an error, chosen/ })
      .waitFor();
    await button(card, "Close").click();
    await seeChosen(workbench, "");
  });

  it("moves those in a box together, and takes a selection from outside", async () => {
    const workbench = await lay(hall());
    const [first, second] = [await middleOf(page, "1"), await middleOf(page, "2")];
    await button(page, "Choose several").click();
    await drag(page, { x: first.x - 10, y: first.y - 70 }, { x: second.x + 20, y: second.y + 20 });
    await seeChosen(workbench, "1,2");
    await drag(page, first, { x: first.x, y: first.y + 60 });
    const [a, b, c] = placesOf(workbench);
    expect([a[0], b, c]).to.eql([2, [10, a[1]], [18, 12]]);
    expect(a[1]).to.be.closeTo(5 + 60 / floor().ruler.pixelsPerMetre, 0.03);
    workbench.chooseDevices(["3"]);
    await page.getByRole("group", { name: /micro:bit 3, .*chosen/ }).waitFor();
    await type("Control+a");
    await seeChosen(workbench, "1,2,3");
  });

  it("is played by keys, and says where a board has got to", async () => {
    const workbench = await lay(
      boardsAt([
        [0, 0],
        [1, 0],
        [10, 8],
      ]),
    );
    await stage().focus();
    await type("m ArrowDown Escape ArrowRight Shift+ArrowLeft");
    expect(placesOf(workbench).slice(0, 2)).to.eql([
      [0, 0],
      [0.5, 0],
    ]);
    await type("m ArrowLeft");
    await page.getByRole("status").getByText("The nearest is 1, at 0.1 m: touching").waitFor();
    await type("Enter a l");
    await seeLeds(page, "2", MIDDLE);
    expect(metresApart(placesOf(workbench))).to.equal(0.1);
    await device(page, "3").getByRole("button", { name: "Button B" }).dispatchEvent("click");
    await device(page, "3").getByRole("img", { name: "row 0: 4" }).waitFor();
  });

  it("widens for a board that is held at the edge, and is pinched over its boards", async () => {
    const workbench = await lay(
      boardsAt([
        [0, 0],
        [0.3, 0],
      ]),
    );
    const [room, from] = [await stage().boundingBox(), await middleOf(page, "2")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(room.x + room.width - 4, from.y, { steps: 2 });
    await eventually(() => expect(workbench.bench.floor.spotOf("2")[0]).to.be.above(1));
    await page.mouse.up();
    await button(page, "Show the whole floor").click();
    await settled();
    await useTouchScreen();
    const [places, scale] = [placesOf(workbench), floor().camera.scale];
    const [left, right] = [await middleOf(page, "1"), await middleOf(page, "2")];
    await touch("touchStart", left, right);
    for (const by of [20, 100]) {
      await touch("touchMove", { ...left, x: left.x + by }, { ...right, x: right.x - by });
    }
    await touch("touchEnd");
    await eventually(() => expect(floor().camera.scale).to.be.below(0.8 * scale));
    expect(placesOf(workbench)).to.eql(places);
  });

  it("marks who got a packet, and nobody out of range", async () => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await lay(
      boardsAt([
        [0, 0],
        [20, 0],
        [100, 0],
      ]),
    );
    const isTicked = (id: string) => {
      const { x, y, width, height } = floor().boxOf(id);
      const pen = document.querySelector("floor-view canvas").getContext("2d");
      const [red, green] = pen.getImageData(x - 0.42 * width, y - 0.27 * height - 7, 1, 1).data;
      return green > 240 && red < 130;
    };
    expect(isTicked("2")).to.equal(false);
    await device(page, "1").locator("[data-button=A]").click();
    await eventually(() => expect(["2", "3"].map(isTicked)).to.eql([true, false]));
  });

  it("says which boards are not yet on, switched off or marked", async () => {
    const faults = { switchedOff: ["3"] };
    const workbench = await lay({ ...hall(), startSpread: 3_000_000, faults });
    workbench.markDevices(["1"]);
    await page.locator("[data-device='1'][data-marked]").waitFor();
    await page.getByRole("group", { name: /micro:bit 2, .*not yet on/ }).waitFor();
    await page.getByRole("group", { name: /micro:bit 3, .*switched off/ }).waitFor();
  });

  it("has tiles on it too, which keep their grid", async () => {
    const [tiles, boards] = [await example("signal-wave"), hall()];
    const own = tiles.devices
      .slice(0, 2)
      .map(({ at }, n) => ({ id: `t${n}`, program: "tile", at }));
    const workbench = await lay({
      ...boards,
      programs: [...boards.programs, { ...tiles.programs[0], id: "tile" }],
      devices: [...own, ...boards.devices],
    });
    const [[q, r], { run }] = [own[1].at, workbench.bench];
    const [from, { width }] = [await middleOf(page, "t1"), await device(page, "t1").boundingBox()];
    await drag(page, from, { x: from.x + 2.2 * width, y: from.y });
    await type("t");
    expect(workbench.project.devices[1]).to.deep.include({ at: [q + 2, r], turn: 1 });
    await device(page, "2").locator("[data-button=B]").click();
    await seeLeds(page, "2", RIGHT);
    expect(workbench.bench.run).to.equal(run);
  });
});
