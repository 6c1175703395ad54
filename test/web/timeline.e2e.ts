import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Page } from "playwright-core";
import { formatInput, parseInput } from "../../runtime/kernel/inputs";
import { loadExample } from "../../src/node/shipped/examples";
import { projectOf } from "../../src/project/project-file";
import { glowbenchJson, write } from "../support/cli";
import {
  button,
  device,
  eventually,
  openProject,
  openSource,
  replaceText,
  seeLeds,
} from "../support/page";
import { virtualTime, waitVirtual } from "../support/tiles";

const COUNTER = `let x = 0
input.onButtonPressed(Button.A, function () {
    led.plot(x, 0)
    x += 1
})
input.onButtonPressed(Button.B, function () {
    led.plot(x, 4)
})
`;
const leds = (top: string, bottom = ".....") => `${top}/...../...../...../${bottom}`;
const press = (page: Page, name: string) =>
  device(page, "1").locator(`[data-button="${name}"]`).click();
const movesOn = (page: Page) =>
  page.locator("workbench-screen").evaluate((screen) => screen.workbench.bench.run.moves);

async function afterTwoPresses() {
  const page = await openSource(COUNTER);
  await button(page, "Time").click();
  for (const top of ["#....", "##..."]) {
    await waitVirtual(page, 200);
    await press(page, "A");
    await seeLeds(page, "1", leds(top));
  }
  return page;
}

describe("the timeline", () => {
  it("goes back, plays the same again, and goes on differently after a new move", async () => {
    const page = await afterTwoPresses();
    const between = String((await movesOn(page))[2].time - 50);
    const slider = page.getByRole("slider", { name: "Timeline" });
    await slider.fill(between);
    await seeLeds(page, "1", leds("#...."));
    await button(page, "Play on").click();
    await seeLeds(page, "1", leds("##..."));
    await slider.fill(between);
    await seeLeds(page, "1", leds("#...."));
    await press(page, "B");
    await button(page, "Play on").click();
    await waitVirtual(page, 600);
    await seeLeds(page, "1", leds("#....", ".#..."));
    await button(page, "Back to the start").click();
    await seeLeds(page, "1", leds("....."));
  });

  it("replays my moves on the edited program, and runs fast and slow", async () => {
    const page = await afterTwoPresses();
    await replaceText(page, COUNTER.replace("x += 1", "x += 2"));
    await seeLeds(page, "1", leds("....."));
    await button(page, "Replay my moves").click();
    await seeLeds(page, "1", leds("#.#.."));

    await button(page, "20×").click();
    let began = Date.now();
    await waitVirtual(page, 8000);
    assert.ok(Date.now() - began < 8000);
    await button(page, "1/50×").click();
    await waitVirtual(page, 1);
    began = Date.now();
    const from = await virtualTime(page);
    await waitVirtual(page, 10);
    assert.ok((await virtualTime(page)) - from < (Date.now() - began) / 10);
  });
});

const SUMS = `basic.forever(function () {
    const x = Math.random() * 50
    console.log([Math.sin(x), Math.tan(x), Math.pow(x, 1.7), Math.log(x), Math.exp(x), Math.atan2(x, 3), control.micros()].join(" "))
})`;

it("the browser, the CLI and --trusted give identical runs", async () => {
  const parts = {
    pong: loadExample("radio-pong"),
    wave: loadExample("signal-wave-bug"),
    sums: projectOf("Sums", "microbit", SUMS),
  };
  const project = {
    ...parts.sums,
    programs: Object.entries(parts).map(([id, { programs }]) => ({ ...programs[0], id })),
    devices: Object.entries(parts).flatMap(([program, { devices }]) =>
      devices.map((each) => ({ ...each, id: program + each.id, program })),
    ),
  };
  const inputs = [
    "100 pong1 click B",
    "200 wave1 click",
    "560 wave3 lift",
    "700 sums1 reset",
    "900 wave3 move 3 0",
    "1400 wave4 click",
    "1500 pong2 click B",
  ];
  const [seed, at] = [41, 5000];
  const flags = [
    "--seed",
    `${seed}`,
    "--for",
    `${at}`,
    ...inputs.flatMap((input) => ["--input", input]),
  ];
  const file = write("same.glowbench.json", project);
  const [sandboxed] = glowbenchJson("run", file, ...flags).results;
  assert.deepEqual(glowbenchJson("run", file, ...flags, "--trusted").results, [sandboxed]);
  assert.deepEqual(new Set(sandboxed.messages.map(({ via }) => via)), new Set(["radio", "face"]));
  const { serial } = sandboxed.devices.at(-1);
  assert.ok(serial.length > 100);

  const page = await openProject(project);
  const screen = page.locator("workbench-screen");
  await screen.evaluate((screen, run) => screen.workbench.openRun(run), {
    seed,
    at,
    inputs: inputs.map(parseInput),
  });
  await eventually(async () => assert.equal(await virtualTime(page), at));
  const run = await screen.evaluate(({ workbench: { bench } }) => ({
    inputs: bench.run.inputs,
    serial: bench.run.serial.since().map(({ text }) => text),
    messages: bench.run.messages.since(),
  }));
  const essence = ({ time, from, to, data }) => ({ time, from, to, data });
  assert.deepEqual(run.inputs.map(formatInput), inputs);
  assert.deepEqual(run.serial, serial);
  assert.deepEqual(run.messages.map(essence), sandboxed.messages.map(essence));
});
