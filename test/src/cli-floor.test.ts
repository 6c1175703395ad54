import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { withCopies } from "../../src/project/copies";
import { benchOf } from "../support/benches";
import { write } from "../support/cli";
import { glowbench, glowbenchJson } from "../support/cli-in-process";

const hello = write(
  "hello.ts",
  `radio.onReceivedNumber(() => console.log("heard"))
  pins.digitalWritePin(DigitalPin.P1, 1)
  radio.sendNumber(1)
  basic.pause(20)
  console.log(pins.digitalReadPin(DigitalPin.P2))`,
);

async function run(...args: string[]) {
  return (await glowbenchJson("run", hello, "--for", "600", "--trusted", ...args)).results[0];
}

describe("glowbench run on the floor", () => {
  const places = async (...args: string[]) =>
    (await run(...args)).devices.map(({ at }) => at.join());

  it("gives each copy its parts, and draws them in the terminal", async () => {
    const source = `light.sendWS2812Buffer(hex\`00ff00 000000\`, DigitalPin.P0)
      pins.i2cWriteBuffer(0x3c, hex\`00 af a1 c8\`)
      pins.i2cWriteBuffer(0x3c, hex\`40 0f 01\`)`;
    const project = { ...benchOf({ main: source }), version: 2 };
    project.devices[0].parts = [{ kind: "knob", pin: "P1" }];
    const args = ["run", write("parts.json", JSON.stringify(project)), "--for", "50", "--trusted"];
    const { devices } = (await glowbenchJson(...args, "--count", "2")).results[0];
    const pixels = [
      [255, 0, 0],
      [0, 0, 0],
    ];
    const wanted = [
      { kind: "knob", pin: "P1", value: 512 },
      { kind: "strip", pin: "P0", pixels },
    ];
    assert.deepEqual(
      devices.map(({ parts }) => parts.slice(0, 2)),
      [wanted, wanted],
    );
    const { stdout } = await glowbench(...args);
    assert.match(stdout, /knob at P1 +value 512\s+strip at P0\s+● ?·\s+display at 0x3C[^]*⡏/);
  });

  it("lays boards out, and prints where they end", async () => {
    const spaced = ["--count", "4", "--spacing", "1.5"];
    assert.deepEqual(await places("--count", "4"), ["0,0", "0.3,0", "0,0.3", "0.3,0.3"]);
    assert.deepEqual(await places(...spaced, "--input", "9 2 move -7 2.5"), [
      "0,0",
      "-7,2.5",
      "3,0",
      "4.5,0",
    ]);
    assert.deepEqual(await places(...spaced, "--shape", "field"), [
      "0,0",
      "1.5,0",
      "0,1.5",
      "1.5,1.5",
    ]);
  });

  it("refuses a line that is longer than the floor, and a spacing that is no number", async () => {
    const { ok, problems } = await run("--count", "3", "--spacing", "60000");
    assert.equal(ok, false);
    assert.match(problems[0].message, /don't fit on the floor/);
    assert.equal((await glowbench("run", hello, "--spacing", "1,5")).status, 2);
  });

  it("starts a bare source's boards together and unwired, unless flags say otherwise", async () => {
    const second = async (...args: string[]) =>
      (await run("--count", "2", ...args)).devices[1].serial;
    assert.deepEqual(await second(), ["heard", "0"]);
    assert.deepEqual(await second("--start-spread", "500"), ["0"]);
    assert.deepEqual(await second("--wire", "1:p1 2:P2"), ["heard", "1"]);
  });

  it("shows thirty named boards side by side", async () => {
    const project = withCopies(benchOf({ main: "led.plot(0, 0)" }), "line", 30);
    const devices = project.devices.with(29, {
      id: "30",
      program: "main",
      name: "teacher",
      at: [4, 2],
    });
    const file = write("class.glowbench.json", { ...project, devices });
    const { stdout } = await glowbench("run", file, "--for", "50", "--trusted");
    assert.equal(stdout.match(/●/g).length, 30);
    assert.match(stdout, /29 +teacher \(30\)\n[^]* 4, 2 m$/);
    assert.ok(stdout.split("\n").length < 60);
  });
});

it("keeps those wires and faults that fit the copies", () => {
  const wires = [
    ["1:P1", "2:P2"],
    ["1:P0", "3:P0"],
  ];
  const trio = { ...benchOf({ a: "", b: "", c: "" }), wires, faults: { outOfRange: ["2", "3"] } };
  const pair = withCopies(trio, "line", 2);
  assert.deepEqual([pair.wires, pair.faults], [[wires[0]], { outOfRange: ["2"] }]);
});
