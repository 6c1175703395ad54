// An MQTT broker over WebSocket, beside the editor on the same port. It stores nothing.
import { Aedes, type Client } from "aedes";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { createWebSocketStream, WebSocketServer, type WebSocket } from "ws";
import { Allowance } from "../../cloud/allowance";
import { INBOXES } from "../../rooms/protocol";
import { isOwnPageOrNoPage, maySubscribe } from "./access";
import { PacketMeter } from "./packet-meter";

const BROKER_PATH = "/mqtt";

/** A client that goes past a limit is cut off; it may connect again. */
export const brokerLimits = {
  clients: 500,
  payloadBytes: 32 * 1024,
  handInPacketBytes: 256 * 1024,
  packetsPerSecond: 500,
  bytesPerSecond: 2 * 1024 * 1024,
  subscriptions: 100,
  /** A client that takes nothing in for this long holds up those who write to it. */
  stalledMs: 3000,
} as const;

export interface RunningBroker {
  close(): Promise<void>;
}

export async function attachBroker(server: Server): Promise<RunningBroker> {
  const broker = await createBroker();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: brokerLimits.bytesPerSecond });
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const refusal = refusalOf(request, server, sockets.clients.size);
    if (refusal) {
      socket.on("error", () => socket.destroy());
      socket.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      return;
    }
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      broker.handle(limited(webSocket), request);
    });
  });
  return {
    async close(): Promise<void> {
      for (const client of sockets.clients) client.terminate();
      await new Promise<void>((resolve) => broker.close(resolve));
    },
  };
}

async function createBroker(): Promise<Aedes> {
  const subscriptions = new WeakMap<Client, Set<string>>();
  const broker = await Aedes.createBroker({
    drainTimeout: brokerLimits.stalledMs,
    // Nothing is kept for a client that has gone, and no message for those to come.
    preConnect: (_client, packet, done) => {
      packet.clean = true;
      done(null, true);
    },
    authorizePublish: (_client, packet, done) => {
      packet.retain = false;
      const { topic, payload } = packet;
      const fits = payload.length <= brokerLimits.payloadBytes || topic.startsWith(INBOXES);
      done(
        fits && !topic.startsWith("$") ? null : new Error("Too large, or the broker's own topic"),
      );
    },
    authorizeSubscribe: (client, subscription, done) => {
      const topics = subscriptions.get(client) ?? new Set();
      subscriptions.set(client, topics);
      const hasRoom = topics.size < brokerLimits.subscriptions;
      if (hasRoom && maySubscribe(client.id, subscription.topic)) topics.add(subscription.topic);
      done(null, topics.has(subscription.topic) ? subscription : null);
    },
  });
  broker.on("unsubscribe", (topics, client) => {
    for (const topic of topics) subscriptions.get(client)?.delete(topic);
  });
  return broker;
}

function refusalOf(request: IncomingMessage, server: Server, clients: number): string | undefined {
  if (request.url?.split("?")[0] !== BROKER_PATH) return "404 Not Found";
  if (!isOwnPageOrNoPage(request, server.address() as AddressInfo)) return "403 Forbidden";
  return clients >= brokerLimits.clients ? "503 Service Unavailable" : undefined;
}

function limited(webSocket: WebSocket): Duplex {
  const meter = new PacketMeter();
  const packets = new Allowance(brokerLimits.packetsPerSecond);
  const bytes = new Allowance(brokerLimits.bytesPerSecond);
  // Added before the stream's own listener, so that the broker never reads what is refused.
  webSocket.on("message", (chunk: Buffer) => {
    const sizes = meter.measure(chunk);
    const fits = sizes.every((size) => size <= brokerLimits.handInPacketBytes);
    if (!fits || !packets.take(sizes.length) || !bytes.take(chunk.length)) stream.destroy();
  });
  const stream = createWebSocketStream(webSocket, {
    // A packet is written field by field, and each field would otherwise be a frame of its own.
    writev: (pieces, done) =>
      webSocket.send(Buffer.concat(pieces.map(({ chunk }) => chunk as Buffer)), done),
  });
  return stream;
}
