import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { projectOf } from "../../src/project/project-file";
import { behaviours } from "../codegen/sandbox/programs";
import { glowbenchJson, write } from "../support/cli";
import { button, dragBlock, eventually, openExample, openProject, sourceOf } from "../support/page";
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
});

describe("checks", () => {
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
