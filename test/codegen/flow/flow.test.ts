// Exported flows in a real Node-RED, with a real broker. Only the two hardware nodes are stand-ins.
import assert from "node:assert/strict";
import http from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { readCommand } from "../../../runtime/devices/sensehat/commands";
import { listener, mosquitto } from "../../support/brokers";
import { read, scratch, write } from "../../support/cli";
import { glowbench } from "../../support/cli-in-process";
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

/** As the real node: deaf and silent until its process is up, which then clears the display. */
const hat = {
  pixels: [] as string[],
  drawings: 0,
  readings: {},
  reporting: undefined,
  report: (_topic: string, _payload: object) => {},
  start(readings = {}) {
    hat.readings = { motion: {}, environment: {}, ...readings };
    hat.reporting = setInterval(() => {
      for (const [topic, payload] of Object.entries(hat.readings)) hat.report(topic, payload);
    }, 100);
  },
  stop() {
    hat.reporting = clearInterval(hat.reporting);
    hat.pixels.length = hat.drawings = 0;
  },
  draw(payload: string) {
    if (!hat.reporting) return;
    hat.drawings++;
    const command = readCommand(payload);
    if (command.type === "light") return;
    assert.equal(command.type, "pixels");
    for (const { x, y, colour } of command.patches) {
      hat.pixels[y[0] * 8 + x[0]] = `#${colour.toString(16).padStart(6, "0")}`;
    }
  },
};

describe("a flow in Node-RED", () => {
  const log: string[] = [];
  const statuses: string[] = [];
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
    RED.events.on("node-status", ({ id, status }) => {
      if (id.endsWith("program")) statuses.push(status?.text);
    });
    await RED.start();
  });

  after(async () => {
    hat.stop();
    await RED.stop();
    await phone.client.endAsync();
    await broker.stop();
  });

  async function deploy(input: string[], readings = {}) {
    const ran = await glowbench("convert", ...input, "--to", "flow", "-o", "game.json");
    assert.equal(ran.status, 0, ran.stdout + ran.stderr);
    const flows = JSON.parse(read("game.json"));
    const { hostname, port } = new URL(broker.tcpUrl);
    Object.assign(
      flows.find((node) => node.type === "mqtt-broker"),
      { broker: hostname, port },
    );
    hat.stop();
    log.length = 0;
    await RED.runtime.flows.setFlows({ flows: { flows }, deploymentType: "full" });
    await eventually(() => assert.match(log.join("\n"), /Connected to broker/));
    phone.heard.length = 0;
    hat.start(readings);
    await eventually(() => assert.equal(hat.pixels.length, 64));
    return flows;
  }

  function deployProgram(source: string, readings = {}) {
    return deploy([write("game.ts", source), "--device", "sensehat"], readings);
  }

  it("plays the maze, and an MQTT client hears of the goal", async () => {
    const flows = await deploy(["example:marble-maze"]);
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

  it("starts with real readings, and shows its picture whenever the node's process starts", async () => {
    const source = 'sense.fill(0xff0000)\ncloud.publish("warmth", sense.temperature())';
    await deployProgram(source, { environment: { temperature: 33.5 } });
    const warmth = () => phone.heard.filter(({ topic }) => topic.includes("warmth"));
    await eventually(() => assert.equal(warmth()[0].text, '{"d":33.5}'));
    hat.stop();
    await eventually(() => assert.match(statuses.at(-1), /^waiting for the Sense HAT/));
    hat.start();
    await eventually(() => assert.deepEqual(hat.pixels, Array(64).fill("#ff0000")));
  });

  it("leaves the node time for its sensors, and still shows the last picture", async () => {
    await deployProgram("for (let i = 1; i <= 100; i++) { sense.fill(i); sense.pause(5) }");
    await eventually(() => assert.deepEqual(hat.pixels, Array(64).fill("#000064")));
    // Half a second holds ten frames. Before them come the brightness and the first picture.
    assert.ok(hat.drawings <= 13, `drawn ${hat.drawings} times`);
  });

  it("shows all that the program prints, and then the line at which it stops", async () => {
    await deployProgram(
      'for (let i = 0; i < 150; i++) console.log("n" + i)\nsense.showPixels("R")',
    );
    await eventually(() => assert.match(log.join("\n"), /n149\nLine 2: A picture needs 8 rows/));
    assert.deepEqual(
      log.filter((line) => /^n\d+$/.test(line)),
      Array.from({ length: 150 }, (_, i) => `n${i}`),
    );
  });
});

it("refuses a flow while the program has an error", async () => {
  const ran = await glowbench(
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
