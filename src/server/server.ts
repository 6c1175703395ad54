import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { UserError, words } from "../../runtime/words";
import { packagePath } from "../cli/package-root";

export const DEFAULT_PORT = 4569;
export const LOOPBACK = "127.0.0.1";

export interface ServerOptions {
  readonly port: number;
  readonly host?: string;
  /** A certificate and its key, in PEM, to serve over HTTPS. */
  readonly tls?: { readonly cert: string; readonly key: string };
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the built editor, and an MQTT broker beside it. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = LOOPBACK, tls } = options;
  // `dev` looks at the disk for each request, so that a rebuild is served at once.
  const files = sirv(packagePath("dist/web"), { dev: true, etag: true, gzip: true });
  const server = tls ? https.createServer(tls, files) : http.createServer(files);
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw cannotListen(error as NodeJS.ErrnoException, host, port);
  }
  // Loaded here, because every command of the CLI imports this file.
  const { attachBroker } = await import("./broker");
  const broker = await attachBroker(server);
  const address = host.includes(":") ? `[${host}]` : host;
  return {
    url: `${tls ? "https" : "http"}://${address}:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await broker.close();
      await closed;
    },
  };
}

function cannotListen(error: NodeJS.ErrnoException, host: string, port: number): UserError {
  return new UserError(
    error.code === "EADDRINUSE"
      ? words(
          `Port ${port} is busy. Glowbench may be running already; if not, stop what is using it, or choose another with --port. A browser keeps its projects by address, so on another port it won't show the ones saved here.`,
          `Port ${port} ist belegt. Vielleicht läuft Glowbench schon; sonst beende, was ihn nutzt, oder wähle mit --port einen anderen. Ein Browser speichert Projekte je Adresse, auf einem anderen Port zeigt er die hier gespeicherten also nicht.`,
        )
      : words(
          `Can't listen on ${host}, port ${port} (${error.code}).`,
          `Auf ${host}, Port ${port} kann Glowbench nicht lauschen (${error.code}).`,
        ),
  );
}
