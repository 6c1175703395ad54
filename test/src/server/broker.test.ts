import assert from "node:assert/strict";
import { once } from "node:events";
import { after, describe, it } from "node:test";
import { WebSocket } from "ws";
import { cardOf, inboxPass, newTeacherKey } from "../../../src/rooms/keys";
import { brokerLimits } from "../../../src/node/server/broker";
import { embeddedBroker, listener } from "../../support/brokers";
import { eventually } from "../../support/eventually";

const broker = await embeddedBroker();
after(() => broker.stop());

async function maySubscribe(filter, clientId?) {
  const { client } = await listener(broker.url, [], { clientId });
  const granted = await client.subscribeAsync(filter).then(
    ([{ qos }]) => qos !== 128,
    () => false,
  );
  await client.endAsync();
  return granted;
}

describe("the embedded broker", () => {
  it("takes no subscription that reaches across rooms", async () => {
    const wide = ["#", "+/#", "+/rooms/+", "glowbench/#", "glowbench/+/+", "glowbench/rooms/+"];
    for (const filter of [...wide, "glowbench/inboxes/#", "$SYS/#"]) {
      assert.equal(await maySubscribe(filter), false, filter);
    }
    for (const filter of ["glowbench/rooms/abc", "iot-2/#", "iot-2/evt/+/fmt/json"]) {
      assert.equal(await maySubscribe(filter), true, filter);
    }
  });

  it("lets only its teacher at an inbox", async () => {
    const key = newTeacherKey();
    const { inbox } = cardOf(key);
    for (const pass of ["pupil", inbox, inboxPass(newTeacherKey())]) {
      assert.equal(await maySubscribe(`glowbench/inboxes/${inbox}`, `${pass}-1`), false);
    }
    assert.equal(await maySubscribe(`glowbench/inboxes/${inbox}`, `${inboxPass(key)}-1`), true);
  });

  it("counts only the subscriptions that a client still has", async () => {
    const topics = Array.from({ length: brokerLimits.subscriptions }, (_, i) => `t${i}`);
    const { client } = await listener(broker.url, topics);
    await assert.rejects(client.subscribeAsync("one-more"));
    await client.unsubscribeAsync(topics[0]);
    await client.subscribeAsync("one-more");
  });

  it("cuts off a client that sends too much, and goes on for the others", async () => {
    const { heard, client: bystander } = await listener(broker.url, ["a", "b"]);
    const excesses = [
      (client) => client.publish("a", Buffer.alloc(brokerLimits.payloadBytes + 1)),
      (client) =>
        client.publish("glowbench/inboxes/a", Buffer.alloc(brokerLimits.handInPacketBytes)),
      (client) => {
        for (let n = 0; n < brokerLimits.packetsPerSecond * 4; n++) client.publish("c", "");
      },
    ];
    for (const send of excesses) {
      const { client } = await listener(broker.url);
      send(client);
      await eventually(() => assert.equal(client.connected, false));
    }
    bystander.publish("b", "still here");
    await eventually(() => assert.deepEqual(heard, [{ topic: "b", text: "still here" }]));
  });

  it("keeps no message for those who come later", async () => {
    const { client } = await listener(broker.url);
    await client.publishAsync("kept", "old", { retain: true, qos: 1 });
    const { heard } = await listener(broker.url, ["kept"]);
    client.publish("kept", "new");
    await eventually(() => assert.deepEqual(heard, [{ topic: "kept", text: "new" }]));
  });

  it("lets in its own page and no other site's", async () => {
    const { port } = new URL(broker.url);
    const opens = async (page, host = page) => {
      const options = { origin: `http://${page}:${port}`, headers: { host: `${host}:${port}` } };
      const socket = new WebSocket(broker.url, "mqtt", options);
      return once(socket, "open").then(
        () => (socket.close(), true),
        () => false,
      );
    };
    for (const own of ["127.0.0.1", "localhost", "[::1]", "classroom.test"])
      assert.ok(await opens(own));
    assert.equal(await opens("example.com", "127.0.0.1"), false);
    assert.equal(await opens("example.com"), false);
  });
});
