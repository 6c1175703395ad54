import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import os from "node:os";
import sirv from "sirv";
import { UserError, words } from "../../../runtime/words";
import { packagePath } from "../package-root";

export const DEFAULT_PORT = 4569;
export const LOOPBACK = "127.0.0.1";

export interface ServerOptions {
  readonly port: number;
  readonly host?: string;
  /** A certificate and its key, in PEM, to serve over HTTPS. */
  readonly tls?: { readonly cert: string; readonly key: string };
  /** The address of the broker that rooms use in place of the embedded one. */
  readonly roomBroker?: string;
}

export interface RunningServer {
  /** For a browser on this computer. */
  readonly url: string;
  /** For the others on the network, if it listens on every address. */
  readonly networkUrls: readonly string[];
  close(): Promise<void>;
}

/** Serves the built editor, and an MQTT broker beside it. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = LOOPBACK, tls, roomBroker } = options;
  // `dev` looks at the disk for each request, so that a rebuild is served at once.
  const files = sirv(packagePath("dist/web"), { dev: true, etag: true, gzip: true });
  const answer: http.RequestListener = (request, response) => {
    if (request.url !== "/rooms.json") return files(request, response);
    response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
    response.end(JSON.stringify({ broker: roomBroker ?? null }));
  };
  const server = tls ? secureServer(tls, answer) : http.createServer(answer);
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw cannotListen(error as NodeJS.ErrnoException, host, port);
  }
  // Loaded here, because every command of the CLI imports this file.
  const { attachBroker } = await import("./broker");
  const broker = await attachBroker(server);
  const urlAt = (name: string): string => {
    const address = name.includes(":") ? `[${name}]` : name;
    return `${tls ? "https" : "http"}://${address}:${(server.address() as AddressInfo).port}/`;
  };
  const isEverywhere = host === "0.0.0.0" || host === "::";
  return {
    url: urlAt(isEverywhere ? LOOPBACK : host),
    networkUrls: isEverywhere ? networkAddresses().map(urlAt) : [],
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await broker.close();
      await closed;
    },
  };
}

function networkAddresses(): string[] {
  return Object.values(os.networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

function secureServer(tls: https.ServerOptions, answer: http.RequestListener): https.Server {
  try {
    return https.createServer(tls, answer);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new UserError(
      words(
        "--cert and --key must be a certificate and its own private key, both in PEM ({code}).",
        { code },
      ),
    );
  }
}

function cannotListen(error: NodeJS.ErrnoException, host: string, port: number): UserError {
  return new UserError(
    error.code === "EADDRINUSE"
      ? words(
          "Port {port} is busy. Glowbench may be running already; if not, stop what is using it, or choose another with --port. A browser keeps its projects by address, so on another port it won't show the ones saved here.",
          { port },
        )
      : words("Can't listen on {host}, port {port} ({code}).", {
          host,
          port,
          code: error.code ?? "",
        }),
  );
}
