// An MQTT broker over WebSocket, beside the editor on the same port. It stores nothing.
import { Aedes, type Client } from "aedes";
import type { IncomingMessage, Server } from "node:http";
import { isIP, type AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { createWebSocketStream, WebSocketServer, type WebSocket } from "ws";
import { PacketMeter } from "./packet-meter";

export const BROKER_PATH = "/mqtt";

/** A client that goes past a limit is cut off; it may connect again. */
export const brokerLimits = {
  clients: 500,
  packetBytes: 32 * 1024,
  packetsPerSecond: 500,
  bytesPerSecond: 2 * 1024 * 1024,
  subscriptions: 100,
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

function createBroker(): Promise<Aedes> {
  const subscriptions = new WeakMap<Client, Set<string>>();
  return Aedes.createBroker({
    // Nothing is kept for a client that has gone, and no message for those to come.
    preConnect: (_client, packet, done) => {
      packet.clean = true;
      done(null, true);
    },
    authorizePublish: (_client, packet, done) => {
      packet.retain = false;
      done(packet.topic.startsWith("$SYS") ? new Error("$SYS is the broker's own") : null);
    },
    authorizeSubscribe: (client, subscription, done) => {
      const topics = subscriptions.get(client) ?? new Set();
      subscriptions.set(client, topics);
      if (topics.size < brokerLimits.subscriptions) topics.add(subscription.topic);
      done(null, topics.has(subscription.topic) ? subscription : null);
    },
  });
}

function refusalOf(request: IncomingMessage, server: Server, clients: number): string | undefined {
  if (request.url?.split("?")[0] !== BROKER_PATH) return "404 Not Found";
  if (!isOwnPageOrNoPage(request, server.address() as AddressInfo)) return "403 Forbidden";
  return clients >= brokerLimits.clients ? "503 Service Unavailable" : undefined;
}

/** Any web page may open a WebSocket to any address, but its browser says where it is from. */
function isOwnPageOrNoPage({ headers }: IncomingMessage, { address }: AddressInfo): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host, hostname } = new URL(headers.origin);
  // A stranger's site can point its own name at this computer, and would then pass as our page.
  const isPrivate = address.startsWith("127.") || address === "::1";
  const isOurName = hostname === "localhost" || isIP(hostname.replace(/^\[|\]$/g, "")) > 0;
  return host === headers.host?.toLowerCase() && (isOurName || !isPrivate);
}

function limited(webSocket: WebSocket): Duplex {
  const meter = new PacketMeter();
  let used = { since: 0, packets: 0, bytes: 0 };
  // Added before the stream's own listener, so that the broker never reads what is refused.
  webSocket.on("message", (chunk: Buffer) => {
    const now = performance.now();
    if (now - used.since >= 1000) used = { since: now, packets: 0, bytes: 0 };
    const sizes = meter.measure(chunk);
    used.packets += sizes.length;
    used.bytes += chunk.length;
    const tooFast = used.packets > brokerLimits.packetsPerSecond || used.bytes > brokerLimits.bytesPerSecond;
    if (tooFast || sizes.some((size) => size > brokerLimits.packetBytes)) stream.destroy();
  });
  const stream = createWebSocketStream(webSocket);
  return stream;
}
