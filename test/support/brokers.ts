// Real MQTT brokers and clients, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import mqtt, { type IClientOptions } from "mqtt";
import { readBrokerAddress, WEB_SCHEMES } from "../../src/cloud/address";
import { startServer } from "../../src/node/server/server";
import { eventually } from "./eventually";
import { freePort } from "./free-port";

export interface TestBroker {
  url: string;
  /** Both do nothing if there is nothing to do. It starts again at the same address. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

export function addressOf(broker: TestBroker) {
  return readBrokerAddress(broker.url, WEB_SCHEMES);
}

/** The broker of `glowbench serve`, which also serves the page at `pageUrl`. */
export async function embeddedBroker(options = {}) {
  let server = await startServer({ ...options, port: 0 });
  const { port } = new URL(server.url);
  return {
    url: `ws://127.0.0.1:${port}/mqtt`,
    pageUrl: server.url,
    async start() {
      server ??= await startServer({ ...options, port: Number(port) });
    },
    async stop() {
      await server?.close();
      server = undefined;
    },
  };
}

/** Debian's Mosquitto, with WebSockets at `url` and plain MQTT at `tcpUrl`. */
export async function mosquitto({ anonymous = true } = {}) {
  const [port, tcpPort] = [await freePort(), await freePort()];
  const settings = [
    `allow_anonymous ${anonymous}`,
    `listener ${tcpPort} 127.0.0.1`,
    `listener ${port} 127.0.0.1`,
    "protocol websockets",
    "socket_domain ipv4",
  ];
  let child;
  const broker = {
    url: `ws://127.0.0.1:${port}/`,
    tcpUrl: `mqtt://127.0.0.1:${tcpPort}`,
    async start() {
      if (child) return;
      const folder = fs.mkdtempSync(path.join(os.tmpdir(), "glowbench-mosquitto-"));
      const file = path.join(folder, "mosquitto.conf");
      fs.writeFileSync(file, `${settings.join("\n")}\n`);
      const env = { PATH: `${process.env.PATH}:/usr/sbin` };
      child = spawn("mosquitto", ["-c", file], { env, stdio: ["ignore", "ignore", "pipe"] });
      let log = "";
      child.stderr.on("data", (text) => (log += text));
      await once(child, "spawn");
      await eventually(() => /running/.exec(log) ?? Promise.reject(new Error(log)));
      fs.rmSync(folder, { recursive: true });
    },
    async stop() {
      const stopped = child && once(child, "exit");
      child?.kill();
      child = undefined;
      await stopped;
    },
  };
  await broker.start();
  return broker;
}

/** A client that notes all that reaches it. It does not reconnect. */
export async function listener(url: string, topics: string[] = [], options: IClientOptions = {}) {
  const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options });
  const heard: { topic: string; text: string }[] = [];
  client.on("message", (topic, payload) => heard.push({ topic, text: payload.toString() }));
  client.on("error", () => {});
  if (topics.length > 0) await client.subscribeAsync(topics);
  return { client, heard };
}
