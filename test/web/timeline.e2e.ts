import assert from "node:assert/strict";
import { it } from "node:test";
import { formatInput, parseInput } from "../../runtime/kernel/inputs";
import { loadExample } from "../../src/node/shipped/examples";
import { projectOf } from "../../src/project/project-file";
import { glowbenchJson, write } from "../support/cli";
import { eventually, openProject } from "../support/page";
import { virtualTime } from "../support/tiles";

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
