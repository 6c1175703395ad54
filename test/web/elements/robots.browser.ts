import { expect } from "@esm-bundle/chai";
import { bench, button, chooseFromMenu, device, eventually, mount } from "../../support/elements";
import { page, program, seeLeds, touch, useTouchScreen } from "../../support/elements";
import { FOLLOWER, robotBench } from "../../support/robots";

const stage = () => page.getByRole("application");
const floor = () => document.querySelector("floor-view").floor;
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function pixelOf(spot) {
  const { left, top } = document.querySelector("floor-view canvas").getBoundingClientRect();
  const { x, y } = floor().toScreen(spot);
  return { x: left + x, y: top + y };
}

async function lay(project) {
  const workbench = await mount(project, bench);
  await button(page, "Tracks").waitFor();
  await eventually(() => expect(floor().figures.paintRobot).to.be.a("function"));
  // Until the view has been fitted to the room that the bars leave.
  await eventually(() => {
    const { height } = document.querySelector("floor-view canvas").getBoundingClientRect();
    expect(floor().camera.height).to.be.closeTo(height, 0.5);
  });
  return workbench;
}

async function dragThrough(pixels) {
  await page.mouse.move(pixels[0].x, pixels[0].y);
  await page.mouse.down();
  for (const { x, y } of pixels.slice(1)) await page.mouse.move(x, y);
  await page.mouse.up();
}

async function type(keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Where robot 1 is at a moment of the run that stands for the project. */
async function spotAt({ bench }, time: number) {
  await eventually(() => expect(bench.isRestarting).to.equal(false));
  bench.seek(time);
  while (bench.run.goal !== undefined) await bench.updated.next();
  return bench.floor.spotOf("1");
}

describe("a robot", () => {
  it("follows a drawn line round a lap, and stops before a drawn wall", async () => {
    const workbench = await lay(robotBench(FOLLOWER));
    const onCircle = (turns: number) => [
      0.3 * Math.sin(2 * Math.PI * turns),
      0.2 - 0.2 * Math.cos(2 * Math.PI * turns),
    ];
    await button(page, "Zoom out of the floor").click();
    await button(page, "Line").click();
    await dragThrough(Array.from({ length: 17 }, (_, i) => pixelOf(onCircle(i / 16 - 1 / 16))));
    await eventually(() => expect(workbench.project.floor.lines).to.have.length(1));
    workbench.bench.restart();

    const marks = [0.25, 0.5, 0.75, 1].map(onCircle);
    for (let time = 400; marks.length > 0; time += 400) {
      expect(time, "the time for a lap").to.be.below(15_000);
      if (apart(await spotAt(workbench, time), marks[0]) < 0.06) marks.shift();
    }

    await button(page, "Wall").click();
    await dragThrough([pixelOf([0, 0.3]), pixelOf([0, 0.46])]);
    await eventually(() => expect(workbench.project.floor.walls).to.have.length(1));
    workbench.bench.restart();
    const stopped = await spotAt(workbench, 10_000);
    expect(stopped[0]).to.be.within(0.08, 0.15);
    expect(stopped[1]).to.be.above(0.3);
    expect(await spotAt(workbench, 12_000)).to.deep.equal(stopped);
    await seeLeds(page, "1", "...../...../..#../...../.....");
    expect(workbench.project.devices[0].at).to.deep.equal([0, 0]);
  });

  it("drives on through a new wall's drawing and a drag that is given up", async () => {
    const workbench = await lay(robotBench("buggy.wheels(51, 51)"));
    const { bench, store } = workbench;
    bench.restart({ at: 1000, playOn: true });
    await eventually(() => expect(bench.run.isReplaying || bench.run.time < 1000).to.equal(false));
    bench.setPaused(true);
    const { run } = bench;
    const drawnAt = await run.snapshotOf("1").then(({ time }) => time);
    const wallX = Math.round(0.06 * drawnAt + 150) / 1000;
    const actions = () => run.moves.map(({ action }) => action);

    const before = store.project;
    bench.floor.carry(new Map([["1", [0, 0.2]]]));
    bench.floor.putBack();
    expect(store.project).to.deep.equal(before);
    const walls = [
      [
        [wallX, -1],
        [wallX, 1],
      ],
    ];
    store.edit((project) => ({ ...project, floor: { walls } }));
    await eventually(() => expect(actions()).to.deep.equal(["lift", "drop", "walls"]));
    expect(bench.run).to.equal(run);

    const stopped = await spotAt(workbench, drawnAt + 3000);
    expect(apart(stopped, [wallX - 0.06, 0])).to.be.below(0.001);
    await spotAt(workbench, 500);
    expect(bench.floor.markings.walls).to.deep.equal([]);
    expect(await spotAt(workbench, drawnAt + 3000)).to.deep.equal(stopped);
    expect(bench.floor.markings.walls).to.deep.equal(walls);
  });

  it("starts from where it was carried and turned, each a step to undo", async () => {
    const workbench = await lay(robotBench(""));
    const start = () => [workbench.project.devices[0].at, workbench.project.devices[0].heading];
    const shown = () => [workbench.bench.floor.spotOf("1"), workbench.bench.floor.headingOf("1")];
    await dragThrough(
      [
        [0, 0],
        [0.1, 0],
        [0.2, 0.1],
      ].map(pixelOf),
    );
    await eventually(() => expect(apart(start()[0], [0.2, 0.1])).to.be.below(0.01));
    const [carried] = start();
    await type("r r Shift+R");
    await eventually(() =>
      expect([start(), shown()]).to.deep.equal([
        [carried, 15],
        [carried, 15],
      ]),
    );
    workbench.store.undo();
    await eventually(() => expect(shown()).to.deep.equal([carried, 0]));

    await type("Enter");
    await page.locator("[data-card='1']").waitFor();
    await eventually(async () => {
      const { x, y } = pixelOf(carried);
      await dragThrough([
        { x: x + floor().figures.staging.robotWidth / 2 + 26, y },
        { x, y: y + 40 },
      ]);
      expect(start()).to.deep.equal([carried, 90]);
    });
    workbench.store.undo();
    workbench.store.undo();
    await eventually(() => expect(shown()).to.deep.equal([[0, 0], 0]));
  });

  it("gets walls from keys, loses them to a finger, and is put on a ready-made track", async () => {
    const workbench = await lay(robotBench(""));
    await button(page, "Wall").focus();
    await type("Enter ArrowUp ArrowUp Enter ArrowRight ArrowRight Enter ArrowUp Enter Enter");
    await eventually(() => expect(workbench.project.floor.walls[0]).to.have.length(3));
    const [wall] = workbench.project.floor.walls;

    await useTouchScreen();
    await button(page, "Rub out").click();
    await touch("touchStart", pixelOf(wall[0]));
    await touch("touchEnd");
    await eventually(() => expect(workbench.project.floor.walls).to.deep.equal([wall.slice(1)]));

    await chooseFromMenu(button(page, "Tracks"), /Oval/);
    await eventually(() =>
      expect(workbench.bench.viewOf("1").parts[0].seesLine).to.deep.equal([true, true]),
    );
    for (let step = 0; step < 3; step++) workbench.store.undo();
    expect(workbench.project.floor).to.deep.equal({});
  });

  it("is offered to a program that talks to one, and is left by the menu", async () => {
    const workbench = await mount(program("pins.i2cWriteBuffer(16, hex`0000ff`)"), bench);
    await button(page, "Put it in a Maqueen").click();
    await stage()
      .getByRole("group", { name: /in a Maqueen, driving/ })
      .waitFor();
    await chooseFromMenu(button(page, "More for these devices"), /Take it out of its robot/);
    await stage().waitFor({ state: "detached" });
    await device(page, "1").waitFor();
    expect(workbench.project.devices[0]).not.to.have.property("robot");
  });
});
