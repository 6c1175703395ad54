import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { loadExample } from "../../src/node/shipped/examples";
import { projectOf } from "../../src/project/project-file";
import { behaviours } from "../codegen/sandbox/programs";
import { glowbenchJson, write } from "../support/cli";
import {
  blocksOf,
  button,
  chooseFromMenu,
  device,
  dragBlock,
  eventually,
  openExample,
  openProject,
  openSource,
  projectOn,
  replaceText,
  seeLeds,
  showView,
  sourceOf,
} from "../support/page";
import { openPanel } from "../support/timeline";

const runOf = (page) =>
  page.locator("workbench-screen").evaluate(({ workbench: { bench, layout } }) => ({
    seed: bench.run.plan.seed,
    time: bench.run.time,
    moves: bench.run.moves.length,
    marked: [...layout.markedDevices],
  }));

describe("the bug hunter", () => {
  it("finds the double flip and replays it, and finds nothing once the break is there", async () => {
    const page = await openExample("signal-wave-bug");
    await openPanel(page, "Checks");
    await page.locator(".check-list [data-state=passed]").waitFor();
    await page.getByLabel("How many runs").selectOption("50");
    await button(page, "Hunt for bugs").click();
    const verdict = await page.getByText(/fails in \d+ of 50 runs/).textContent();
    const [found] = glowbenchJson("check", "example:signal-wave-bug", "--seeds", "50", "--trusted")
      .results[0].checks;
    assert.match(verdict, new RegExp(`fails in ${found.failed} of`));
    await button(page, "Hunt for bugs").waitFor();
    await button(page, "Show me").click();
    await page.getByRole("slider", { name: "Timeline" }).waitFor();
    const replay = {
      seed: found.firstFailingSeed,
      time: 3000,
      moves: 1,
      marked: found.failure.devices,
    };
    await eventually(async () => assert.deepEqual(await runOf(page), replay));

    await openPanel(page, "Debugger");
    await button(page, "Start paused").click();
    await page.getByText("Everything has stopped").waitFor();
    assert.deepEqual({ ...(await runOf(page)), time: 3000 }, replay);
    await button(page, "Close the drawer").click();

    const source = await sourceOf(page);
    const passOn = /(?<= {16})signal = Signal.Go\n/.exec(source);
    const span = { start: passOn.index, end: passOn.index + passOn[0].length - 1 };
    await openPanel(page, "Time");
    await page
      .locator("workbench-screen")
      .evaluate(({ workbench }, span) => workbench.markSpans("main", [span]), span);
    const above = await page.locator(".blocks-host .marked").boundingBox();
    await page.getByPlaceholder("Search").fill("break out");
    const breakOut = page.locator(".blocklyToolboxFlyout .break");
    await dragBlock(breakOut, { x: above.x + 4, y: above.y + above.height - 10 });
    const mended = source.replace(/( {16})signal = Signal.Go\n/, "$&$1break\n");
    await eventually(async () => assert.equal(await sourceOf(page), mended));
    await eventually(async () => assert.deepEqual((await runOf(page)).marked, []));
    await openPanel(page, "Checks");
    await page.getByLabel("How many runs").selectOption("500");
    await button(page, "Hunt for bugs").click();
    await page.getByText("passes in all 500 runs").waitFor({ timeout: 120_000 });
  });

  it("finds pong's lost ball once radio messages get lost, and stops when told", async () => {
    const page = await openExample("radio-pong", { viewport: { width: 1024, height: 768 } });
    await openPanel(page, "Faults");
    await page.getByRole("slider", { name: "Lost radio messages" }).fill("20");
    await page.getByText("20% of radio messages get lost").waitFor();
    await openPanel(page, "Checks");
    await page.getByLabel("How many runs").selectOption("2000");
    await button(page, "Hunt for bugs").click();
    await page.getByText(/“has_ball” on device 2 is false, not true/).waitFor();
    await button(page, "Stop hunting").click();
    await button(page, "Hunt for bugs").waitFor();
    await button(page, "Mend").click();
    await page.locator(".check-list [data-state=passed]").waitFor();
    await button(page, "Hunt for bugs").click();
    await page.locator("checks-panel progress:not([value='0'])").waitFor();
    await button(page, "Stop hunting").click();
    await page
      .getByText(/the hunt was stopped after \d+ of 2000 runs/)
      .first()
      .waitFor();
    assert.equal(await page.locator(".check-list [data-state=passed]").count(), 0);
  });
});

describe("checks", () => {
  it("are recorded by playing, and go red when the program is broken", async () => {
    const source =
      "let score = 0\ninput.onButtonPressed(Button.A, function () {\n    score += 1\n    led.plot(2, 0)\n})\n";
    const page = await openSource(source);
    await openPanel(page, "Checks");
    await button(page, "Record a check").click();
    await eventually(async () => assert.equal((await runOf(page)).seed, 1));
    await device(page, "1").locator('[data-button="A"]').click();
    await seeLeds(page, "1", "..#../...../...../...../.....");
    for (const subject of ["These lights", "A variable"]) {
      await button(page, subject).click();
      await button(page, "This must be true").click();
    }
    await button(page, "Save the check").click();
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("A scores");
    await page.keyboard.press("Enter");
    await page.locator(".check-list [data-state=passed]").waitFor();
    const [{ name, inputs, expect }] = (await projectOn(page)).checks;
    assert.deepEqual(
      [name, inputs.length, expect[0].leds[0][2], expect[1].equals],
      ["A scores", 2, 255, 1],
    );
    await replaceText(page, source.replaceAll("score", "points"));
    await page.getByText(/has no such variable/).waitFor();
  });

  it("see the same run in the page as in the CLI", async () => {
    const sources = behaviours.map(
      ([, source]) => `${source}\nconsole.log(Math.sin(randint(1, 99)) + " " + control.micros())`,
    );
    sources.push(
      "function f(n: number) { if (n) [1].map(x => f(n - 1)) }\nf(248)\nconsole.log(control.micros())",
    );
    const programs = sources.map((source, i) => ({ id: `p${i}`, device: "microbit", source }));
    const project = {
      ...projectOf("All", "microbit", ""),
      programs,
      devices: programs.map(({ id }) => ({ id, program: id })),
    };
    const page = await openProject(project);
    await page
      .locator("workbench-screen")
      .evaluate(({ workbench }) => workbench.bench.restart({ seed: 7, at: 1500 }));
    await eventually(async () => assert.equal((await runOf(page)).time, 1500));
    const lines = await page
      .locator("workbench-screen")
      .evaluate(({ workbench }) => workbench.bench.run.serial.since());
    const { devices } = glowbenchJson(
      "run",
      write("all.glowbench.json", project),
      "--seed",
      "7",
      "--for",
      "1500",
    ).results[0];
    for (const { id, serial } of devices) {
      assert.ok(serial.length > 0);
      assert.deepEqual(
        lines.filter((line) => line.device === id).map(({ text }) => text),
        serial,
      );
    }
  });
});

describe("the debugger", () => {
  const valueOf = (page, name: string) =>
    page
      .locator(".debugger-variables div", { has: page.getByText(name, { exact: true }) })
      .locator("dd");

  it("stops on a block, steps, starts paused, and keeps the stop through a rename", async () => {
    const page = await openSource(
      "let count = 0\nbasic.forever(function () {\n    count += 1\n    led.toggle(0, 0)\n    basic.pause(200)\n})\n",
    );
    await openPanel(page, "Debugger");
    await blocksOf(page, "running").first().waitFor();
    await page.locator('g[class~="call:led.toggle"] > .breakpoint .dot').click();
    await page.getByText("line 4)").waitFor();
    assert.match(await blocksOf(page, "halted").getAttribute("class"), /led\.toggle/);
    const count = Number(await valueOf(page, "count").textContent());
    for (const line of [5, 3, 4]) {
      await button(page, "Step").click();
      await page.getByText(`line ${line})`).waitFor();
    }
    assert.equal(await valueOf(page, "count").textContent(), `${count + 1}`);
    await button(page, "Start paused").click();
    await page.getByText("line 1)").waitFor();
    await chooseFromMenu(button(page, "More for “main”"), "Rename");
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("blink");
    await page.keyboard.press("Enter");
    await page.getByText("line 4)").waitFor();
    await button(page, "Close the drawer").click();
    await eventually(async () => assert.ok((await runOf(page)).time > 500));
    assert.equal(await page.locator(".breakpoint").count(), 0);
  });

  it("stops on a line, on whichever device gets there, and keeps the stop through an edit", async () => {
    const page = await openExample("radio-pong");
    await showView(page, "Both");
    await openPanel(page, "Debugger");
    await page.locator(".breakpoint-glyph").first().waitFor();
    const source = loadExample("radio-pong").programs[0].source;
    const line = source.split("\n").findIndex((text) => text.includes("if (value == 11)")) + 1;
    await page.locator(".text-pane .view-line").first().click();
    await page
      .locator("program-editor")
      .evaluate(
        ({ text: { editor } }, lineNumber) => editor.setPosition({ lineNumber, column: 1 }),
        line,
      );
    await page.keyboard.press("F9");
    await page.keyboard.press("ControlOrMeta+Home");
    const { seed } = await runOf(page);
    await page.keyboard.press("Enter");
    await eventually(async () => assert.notEqual((await runOf(page)).seed, seed));
    await device(page, "1").locator('[data-button="B"]').click();
    await page.getByText(`(device 2, line ${line + 1})`).waitFor();
    assert.equal(await valueOf(page, "name").textContent(), '"start"');
    assert.equal(await valueOf(page, "status").textContent(), "Waiting");
    await page.locator(".halted-line").waitFor();
  });
});
