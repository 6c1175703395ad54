// Exported flows in a real Node-RED, with a real broker. Only the two hardware nodes are stand-ins.
import assert from "node:assert/strict";
import http from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { readCommand } from "../../../runtime/devices/sensehat/commands";
import { listener, mosquitto } from "../../support/brokers";
import { glowbench, read, scratch, write } from "../../support/cli";
import { eventually } from "../../support/eventually";
import { GOAL, MARBLE, placeOf, wayThrough } from "../../support/maze";

const RED = createRequire(import.meta.url)("node-red");

const STAND_INS = `module.exports = (RED) => {
  RED.nodes.registerType("rpi-sensehat in", function (config) {
    RED.nodes.createNode(this, config);
    RED.settings.hat.report = (topic, payload) => this.send({ topic, payload });
  });
  RED.nodes.registerType("rpi-sensehat out", function (config) {
    RED.nodes.createNode(this, config);
    this.on("input", ({ payload }) => RED.settings.hat.draw(payload));
  });
};`;

const hat = {
  pixels: [] as string[],
  report: (_topic: string, _payload: object) => {},
  draw(payload: string) {
    for (const command of payload.split("\n").map(readCommand)) {
      if (command.type === "light") continue;
      assert.equal(command.type, "pixels");
      for (const { x, y, colour } of command.patches) {
        hat.pixels[y[0] * 8 + x[0]] = `#${colour.toString(16).padStart(6, "0")}`;
      }
    }
  },
};

describe("a flow in Node-RED", () => {
  const log: string[] = [];
  let broker, phone;

  before(async () => {
    broker = await mosquitto();
    phone = await listener(broker.tcpUrl, ["iot-2/evt/#"]);
    write("red/nodes/hat.js", STAND_INS);
    write("red/nodes/hat.html", "");
    RED.init(http.createServer(), {
      userDir: path.join(scratch, "red"),
      flowFile: "flows.json",
      httpAdminRoot: false,
      httpNodeRoot: false,
      credentialSecret: false,
      telemetry: { enabled: false },
      logging: { test: { level: "info", handler: () => (entry) => log.push(String(entry.msg)) } },
      hat,
    });
    await RED.start();
  });

  after(async () => {
    await RED.stop();
    await phone.client.endAsync();
    await broker.stop();
  });

  async function deploy(...input: string[]) {
    const ran = glowbench("convert", ...input, "--to", "flow", "-o", "game.json");
    assert.equal(ran.status, 0, ran.stdout + ran.stderr);
    const flows = JSON.parse(read("game.json"));
    const { hostname, port } = new URL(broker.tcpUrl);
    Object.assign(
      flows.find((node) => node.type === "mqtt-broker"),
      { broker: hostname, port },
    );
    log.length = phone.heard.length = hat.pixels.length = 0;
    await RED.runtime.flows.setFlows({ flows: { flows }, deploymentType: "full" });
    await eventually(() => assert.match(log.join("\n"), /Connected to broker/));
    await eventually(() => assert.equal(hat.pixels.length, 64));
    return flows;
  }

  function deployProgram(source: string) {
    return deploy(write("game.ts", source), "--device", "sensehat");
  }

  it("plays the maze, and an MQTT client hears of the goal", async () => {
    const flows = await deploy("example:marble-maze");
    assert.deepEqual(flows.map((node) => node.type).sort(), [
      ...[
        "function",
        "mqtt in",
        "mqtt out",
        "mqtt-broker",
        "rpi-sensehat in",
        "rpi-sensehat out",
        "tab",
      ],
    ]);
    const goal = await eventually(
      () => (assert.ok(hat.pixels.includes(GOAL)), placeOf(hat.pixels, GOAL)),
    );
    const tilts = { Up: [340, 0], Down: [20, 0], Left: [0, 20], Right: [0, 340] };
    await eventually(() => {
      const isThere = !hat.pixels.includes(GOAL) || phone.heard.length > 0;
      const [roll, pitch] = isThere ? [0, 0] : tilts[wayThrough(hat.pixels)![0]];
      hat.report("motion", { orientation: { roll, pitch, yaw: 0 } });
      assert.ok(
        phone.heard.length > 0,
        `the marble is at ${JSON.stringify(placeOf(hat.pixels, MARBLE))}`,
      );
    });
    assert.deepEqual(phone.heard[0], {
      topic: "iot-2/evt/goal/fmt/json",
      text: JSON.stringify({ d: goal }),
    });
  });

  it("takes commands, remote slots, the joystick and readings, but not its own events", async () => {
    await deployProgram(`// */ \u2028// "\${text}" stays text
const board = new signals.Owner("board")
board.slot("add", function (data) { cloud.publish("added", data.points) })
cloud.onCommand("ping", function (data) { sense.pause(30); cloud.publish("ping", data.n + 1) })
sense.onJoystick(JoystickKey.Left, KeyState.Pressed, function () {
    cloud.publish("left", sense.temperature() + sense.acceleration(Axis.Y))
})`);
    // The maze of the test before may have sent one last goal.
    const texts = () =>
      phone.heard.filter(({ topic }) => !/signal|goal/.test(topic)).map(({ text }) => text);
    await eventually(async () => {
      if (texts().length === 0)
        await phone.client.publishAsync("iot-2/cmd/ping/fmt/json", '{"d":{"n":1}}');
      assert.equal(
        texts()[0],
        '{"d":2}',
        `heard ${JSON.stringify(phone.heard)}\n${log.join("\n")}`,
      );
    });
    const signal = { d: { owner: "board", slot: "add", data: { points: 7 } } };
    await phone.client.publishAsync("iot-2/evt/glowbench-signal/fmt/json", JSON.stringify(signal));
    hat.report("environment", { temperature: 30, humidity: "wet" });
    hat.report("motion", { acceleration: { x: 0, y: 0.5, z: 1 } });
    hat.report("joystick", { key: "LEFT", state: 1 });
    await eventually(() =>
      assert.deepEqual([...new Set(texts())].sort(), ['{"d":2}', '{"d":30.5}', '{"d":7}']),
    );
  });

  it("shows what the program prints, and the line at which it stops", async () => {
    await deployProgram('console.log("hello")\nsense.showPixels("R")');
    await eventually(() => assert.match(log.join("\n"), /hello[^]*Line 2: A picture needs 8 rows/));
  });
});

it("refuses a flow while the program has an error", () => {
  const ran = glowbench(
    "convert",
    write("bad.ts", "sense.fill("),
    "--device",
    "sensehat",
    "--to",
    "flow",
    "-o",
    "no.json",
  );
  assert.equal(ran.status, 1);
  assert.throws(() => read("no.json"));
});
