import assert from "node:assert/strict";
import { it } from "node:test";
import { formatInput, parseInput } from "../../runtime/kernel/inputs";
import { REAL_LIFE } from "../../runtime/kernel/conditions";
import { loadExample } from "../../src/node/shipped/examples";
import { FORMAT_VERSION } from "../../src/project/project";
import { projectOf } from "../../src/project/project-file";
import { benchOf } from "../support/benches";
import { glowbenchJson, write } from "../support/cli";
import { button, eventually, openProject } from "../support/page";
import { virtualTime } from "../support/tiles";
import { openPanel } from "../support/timeline";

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

const CHATTER = `let secret = 0
radio.setTransmitPower(1)
radio.onReceivedValue(function (name, value) { secret = value })
radio.onReceivedNumber(function (n) {
    console.log(control.micros() + " " + radio.receivedPacket(RadioPacketProperty.SignalStrength))
    if (n > 0) radio.sendNumber(0)
})
basic.forever(function () {
    basic.pause(700)
    radio.sendNumber(1)
})`;

it("the page's hunter and the CLI's find the same run of boards that start in another order", async () => {
  const roles = ["guest", "host", "guest", "guest", "guest", "guest"];
  const bench = benchOf({ guest: CHATTER, host: 'radio.sendValue("secret", 7)' }, roles);
  const inputs = [
    "700 radio loss 30",
    "800 4 cut 5",
    "900 6 off",
    "1200 6 on",
    "1300 radio loss 0",
  ];
  const expect = [{ at: 1600, device: "3", variable: "secret", equals: 7 }];
  const project = {
    ...bench,
    ...REAL_LIFE,
    version: FORMAT_VERSION,
    devices: bench.devices.map((each, i) => ({ ...each, at: [i, i % 2], wanders: true })),
    checks: [{ name: "told", for: 1600, inputs, expect }],
  };
  const file = write("order.glowbench.json", project);
  const [hunted] = glowbenchJson("check", file, "--seeds", "50", "--trusted").results[0].checks;
  assert.match(hunted.failure.clue, /board 2 was switched on before board 3/);

  const page = await openProject(project);
  await openPanel(page, "Checks");
  await page.getByLabel("How many runs").selectOption("50");
  await button(page, "Hunt for bugs").click();
  await page.getByText(hunted.failure.clue).waitFor();
  await eventually(async () => assert.equal(await virtualTime(page), 1600));
  const screen = page.locator("workbench-screen");
  const seed = await screen.evaluate(({ workbench }) => workbench.bench.run.plan.seed);
  assert.equal(seed, hunted.firstFailingSeed);

  // The hunter has left out the faults, which this failure doesn't need.
  const at = 4000;
  await screen.evaluate((screen, run) => screen.workbench.openRun(run), {
    seed,
    at,
    inputs: inputs.map(parseInput),
  });
  await eventually(async () => assert.equal(await virtualTime(page), at));
  const shown = await screen.evaluate(({ workbench: { bench } }) => ({
    messages: bench.run.messages.since(),
    devices: bench.devices.map(({ id }) => ({
      at: bench.floor.spotOf(id),
      serial: bench.run.serial.since().flatMap(({ device, text }) => (device === id ? text : [])),
    })),
  }));
  const flags = [
    "--seed",
    `${seed}`,
    "--for",
    `${at}`,
    ...inputs.flatMap((each) => ["--input", each]),
  ];
  const [sandboxed] = glowbenchJson("run", file, ...flags).results;
  const essence = ({ time, from, to, data }) => ({ time, from, to, data });
  assert.deepEqual(
    shown.devices,
    sandboxed.devices.map(({ at, serial }) => ({ at, serial })),
  );
  assert.deepEqual(shown.messages.map(essence), sandboxed.messages.map(essence));
  assert.notDeepEqual(shown.devices[0].at, project.devices[0].at);
  const misses = shown.messages.flatMap(({ receptions }) => receptions.map(({ missed }) => missed));
  for (const reason of ["not-yet-on", "collision", "dead-link", "lost", "switched-off"]) {
    assert.ok(misses.includes(reason), reason);
  }
});
