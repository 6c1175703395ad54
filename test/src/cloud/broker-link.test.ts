import { Aedes } from "aedes";
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { describe, it } from "node:test";
import { promisify } from "node:util";
import { ALL_SCHEMES, readBrokerAddress } from "../../../src/cloud/address";
import { BrokerLink } from "../../../src/cloud/broker-link";
import { embeddedBroker, listener, mosquitto } from "../../support/brokers";
import { CLI, glowbench, scratch, write } from "../../support/cli";
import { eventually } from "../../support/eventually";

const event = (name, d) => ({
  via: "cloud",
  data: { topic: `iot-2/evt/${name}/fmt/json`, payload: { d } },
});

function linkTo(t, broker) {
  const commands = [];
  const link = new BrokerLink(readBrokerAddress(broker.url, ALL_SCHEMES), {
    changed() {},
    command: (args) => commands.push(args),
  });
  t.after(() => link.close().then(broker.stop));
  return { link, commands, inState: (state) => eventually(() => assert.equal(link.state, state)) };
}

async function runWith(broker, ...args) {
  const all = [CLI, "run", ...args, "--broker", broker, "--json"];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, all, { cwd: scratch });
  return { ...JSON.parse(stdout), printed: stdout + stderr };
}

describe("the link to a broker", { concurrency: true }, () => {
  it("shows that the line is down, and takes it up again", async (t) => {
    const broker = await embeddedBroker();
    const { link, inState } = linkTo(t, broker);
    await inState("connected");
    await broker.stop();
    await inState("down");
    link.forward([event("a", 1)]);
    await broker.start();
    const { heard } = await listener(broker.url, ["iot-2/#"]);
    await inState("connected");
    link.forward([event("a", 2)]);
    await eventually(() => assert.deepEqual([link.lost, heard[0].text], [1, '{"d":2}']));
  });

  it("hands on others' messages, but not its own or any that are too long", async (t) => {
    const broker = await embeddedBroker();
    const { link, commands, inState } = linkTo(t, broker);
    const { client, heard } = await listener(broker.url, ["iot-2/evt/own/fmt/json"]);
    await inState("connected");
    link.forward([event("own", 1)]);
    await eventually(() => assert.equal(heard.length, 1));
    client.publish("iot-2/cmd/long/fmt/json", "x".repeat(5000));
    client.publish("iot-2/cmd/a b/fmt/json", "plain text");
    await eventually(() => assert.deepEqual([commands, link.lost], [[["a%20b", "plain text"]], 1]));
  });

  it("tells a refusal from a broker that is down", async (t) => {
    await linkTo(t, await mosquitto({ anonymous: false })).inState("refused");
  });

  it("says that its subscription is refused, still publishes, and asks again", async (t) => {
    let mayRead = false;
    const aedes = await Aedes.createBroker({
      authorizeSubscribe: (_, wish, done) =>
        done(null, mayRead || wish.topic.includes("/evt/") ? wish : null),
    });
    const server = net.createServer(aedes.handle);
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `mqtt://127.0.0.1:${server.address().port}`;
    const { link, commands, inState } = linkTo(t, {
      url,
      stop: () => (aedes.close(), server.close()),
    });
    const { client, heard } = await listener(url, ["iot-2/evt/#"]);
    await inState("deaf");
    link.forward([event("a", 1)]);
    await eventually(() => assert.equal(heard.length, 1));
    const ran = await runWith(url, "example:marble-maze", "--for", "100");
    assert.match(ran.problems[0].message, /won't pass any messages on/);
    mayRead = true;
    await inState("connected");
    client.publish("iot-2/cmd/go/fmt/json", "now");
    await eventually(() => assert.deepEqual(commands, [["go", "now"]]));
  });

  it("keeps passwords and tokens out of the address that is shown", () => {
    const address = readBrokerAddress(
      " WSS://ann:p%40ss@Broker.example/mqtt?token=t\r\n",
      ALL_SCHEMES,
    );
    assert.deepEqual([address.shown, address.password], ["wss://broker.example/mqtt", "p@ss"]);
  });
});

describe("run --broker", () => {
  it("takes commands from Mosquitto and publishes to it", async (t) => {
    const broker = await mosquitto();
    t.after(broker.stop);
    const source = `sense.forever(function () { cloud.publish("ready"); sense.pause(200) })
      cloud.onCommand("double", function (data) { cloud.publish("result", { n: data.n * 2 }) })`;
    const { client, heard } = await listener(broker.tcpUrl, ["iot-2/evt/+/fmt/json"]);
    client.once("message", () => client.publish("iot-2/cmd/double/fmt/json", '{"d":{"n":21}}'));
    const ran = await runWith(
      broker.tcpUrl,
      write("double.ts", source),
      "--device",
      "sensehat",
      "--for",
      "2000",
    );
    assert.deepEqual(ran.problems, []);
    const results = heard.filter(({ topic }) => topic.includes("result"));
    assert.deepEqual(results, [{ topic: "iot-2/evt/result/fmt/json", text: '{"d":{"n":42}}' }]);
  });

  it("goes on when the broker never answers its subscription", async (t) => {
    const connack = Uint8Array.of(0x20, 2, 0, 0);
    const mute = net.createServer((socket) =>
      socket.once("data", () => socket.write(connack)).resume(),
    );
    await once(mute.listen(0, "127.0.0.1"), "listening");
    const url = `mqtt://127.0.0.1:${mute.address().port}`;
    t.after(() => mute.close());
    const ran = await runWith(url, "example:marble-maze", "--for", "200");
    assert.deepEqual([ran.ok, ran.time], [true, 200]);
    assert.match(ran.problems[0].message, /could not be reached/);
  });

  it("goes on when the broker is down, and prints no password", async () => {
    const broker = await embeddedBroker();
    await broker.stop();
    const ran = await runWith(
      broker.url.replace("//", "//ann:sesame@"),
      "example:marble-maze",
      "--for",
      "200",
    );
    assert.deepEqual([ran.ok, ran.time], [true, 200]);
    assert.match(ran.problems[0].message, /could not be reached/);
    const wrong = glowbench("run", "example:marble-maze", "--broker", "ann:sesame@nowhere");
    assert.equal(wrong.status, 2);
    assert.doesNotMatch(ran.printed + wrong.stderr, /sesame/);
  });
});
