import assert from "node:assert/strict";
import { it } from "node:test";
import { projectOf } from "../../src/project/project-file";
import {
  blocksOf,
  button,
  chooseFromMenu,
  device,
  eventually,
  ledsOf,
  openPage,
  openProject,
  openSource,
  projectOn,
  replaceText,
  running,
  seeLeds,
  server,
} from "../support/page";
import { playPong } from "../support/pong";

const DARK = "...../...../...../...../.....";
const lit = (x: number) => DARK.slice(0, x) + "#" + DARK.slice(x + 1);

function benchOf(...sources: string[]) {
  return {
    ...projectOf("Test", "microbit", ""),
    programs: sources.map((source, i) => ({ id: `p${i + 1}`, device: "microbit", source })),
    devices: sources.map((_, i) => ({ id: `${i + 1}`, program: `p${i + 1}` })),
  };
}

it("plays pong from the home screen to both faces, and asks no other host for anything", async () => {
  const page = await openPage();
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.locator('a[href="#example=radio-pong"]').click();
  await playPong(await running(page));
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(server.url) && !/^(blob|data):/.test(url)),
    [],
  );
  assert.ok(!requests.some((url) => url.includes("monaco")));
});

const COUNTER = `let x = 0
led.plot(x, 0)
input.onButtonPressed(Button.A, function () {
    basic.clearScreen()
    x += 1
    led.plot(x, 0)
})
`;

it("gives each board its own keys, and resets one board or all", async () => {
  const page = await openProject(benchOf(COUNTER, COUNTER));
  for (const key of ["a", "k", "k"]) await page.keyboard.press(key);
  await seeLeds(page, "1", lit(1));
  await seeLeds(page, "2", lit(2));
  await button(page, "Reset device 1").click();
  await seeLeds(page, "1", lit(0));
  assert.equal(await ledsOf(page, "2"), lit(2));
  await button(page, "Restart all devices").click();
  await seeLeds(page, "2", lit(0));
});

it("holds a button while the board is tilted", async () => {
  const page = await openSource(`basic.forever(function () {
    if (input.buttonIsPressed(Button.A) && input.acceleration(Dimension.X) > 300) {
        led.plot(0, 0)
    }
})`);
  await page.keyboard.down("a");
  await page.locator(".board-stage.tiltable").waitFor();
  const board = await page.locator(".board-stage").boundingBox();
  await page.mouse.move(board.x + board.width / 2, board.y + board.height / 2);
  await page.mouse.down();
  await page.mouse.move(board.x + board.width, board.y + board.height / 2, { steps: 4 });
  await seeLeds(page, "1", lit(0));
});

it("pauses, and shows serial lines", async () => {
  const page = await openSource(`basic.forever(function () {\n    serial.writeLine("tick")\n})\n`);
  const time = () => page.locator("bench-view").evaluate((view) => view.workbench.bench.run.time);
  await button(page, "Serial").click();
  await page.locator("serial-panel").getByText("tick").first().waitFor();
  await button(page.locator(".bench-bar"), "Pause").click();
  const stopped = await eventually(async () => {
    const before = await time();
    await page.waitForTimeout(400);
    assert.equal(await time(), before);
    return before;
  });
  await button(page.locator(".bench-bar"), "Play").click();
  await eventually(async () => assert.ok((await time()) > stopped));
});

it("adds devices, gives one another program, and removes one while the rest play on", async () => {
  const page = await openProject(benchOf(COUNTER, "radio.setGroup(9)\nled.plot(4, 0)\n"));
  await chooseFromMenu(button(page, "Device"), /that runs “p1”/);
  await chooseFromMenu(button(page, "Device"), /Calliope/);
  await seeLeds(page, "3", lit(0));
  await chooseFromMenu(button(page, "More for device 4"), "Run “p2” on it");
  await seeLeds(page, "4", lit(4));
  await device(page, "4").getByText("Group 9").waitFor();

  await device(page, "1").locator("[data-button=A]").click();
  await seeLeds(page, "1", lit(1));
  await chooseFromMenu(button(page, "More for device 2"), "Remove this device");
  assert.deepEqual(
    (await projectOn(page)).devices.map(({ id }) => id),
    ["1", "3", "4"],
  );
  await device(page, "1").locator("[data-button=A]").click();
  await seeLeds(page, "1", lit(2));
});

const FAULTS = [
  ["a type error", 'led.plot("a", 0)\n', /text|number/i],
  ["a crash", "let list: number[] = null\nlist.push(1)\n", /a value is missing/],
  ["endless recursion", "function again() {\n    again()\n}\nagain()\n", /itself|deep/i],
  [
    "endless allocation",
    "let all: number[][] = []\nwhile (true) {\n    all.push([1, 2, 3])\n}\n",
    /memory/i,
  ],
  ["a loop that never pauses", "while (true) {\n}\n", /pause/i],
  ["a flood of serial lines", 'while (true) {\n    console.log("x")\n}\n', /pause/i],
];

it("says what is wrong on the block at fault, while the page and the other board go on", async () => {
  const page = await openProject(benchOf("led.plot(0, 0)\n", COUNTER));
  await blocksOf(page, "on_start").waitFor();
  for (const [fault, source, sentence] of FAULTS) {
    await replaceText(page, source);
    await page.locator(".problem-bar, .editor-notice.locked").getByText(sentence).waitFor();
    await page.locator(".text-pane :is(.squiggly-error, .squiggly-warning)").first().waitFor();
    if (fault !== "a type error")
      await page.locator(".block-note").getByText(sentence).first().waitFor();
    await button(page, "Reset device 2").click();
    await device(page, "2").locator("[data-button=A]").click();
    await seeLeds(page, "2", lit(1));
  }
  await page.reload();
  assert.equal((await projectOn(await running(page))).programs[0].source, FAULTS.at(-1)[1]);
  await replaceText(page, "led.plot(3, 0)\n");
  await seeLeds(page, "1", lit(3));
});

it("no longer offers a removed device back once its program has another name", async () => {
  const page = await openSource("");
  await chooseFromMenu(button(page, "More for device 1"), "Remove this device");
  await button(page, "Bring it back").waitFor();
  await chooseFromMenu(button(page, "More for “main”"), "Rename");
  await page.getByRole("dialog").getByLabel("Name").fill("game");
  await button(page, "OK").click();
  await button(page, "More for “game”").waitFor();
  assert.equal(await button(page, "Bring it back").count(), 0);
});
