import type { Command } from "commander";
import fs from "node:fs";
import { DEFAULT_PORT, LOOPBACK, startServer } from "../../server/server";
import { wholeNumber } from "../options";

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  readonly cert?: string;
  readonly key?: string;
}

export function serveCommand(cli: Command): void {
  cli
    .command("serve", { isDefault: true })
    .description("serve the editor (the default)")
    .option("--port <n>", "the port to listen on", wholeNumber(0, 65535), DEFAULT_PORT)
    .option("--host <address>", "the address to listen on", LOOPBACK)
    .option("--cert <file>", "a certificate in PEM, to serve over HTTPS")
    .option("--key <file>", "the certificate's private key")
    .option("--no-open", "don't open a browser")
    .action(serve);
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  const { port, host, cert, key } = options;
  if (!cert !== !key) command.error("error: --cert and --key go together");
  const read = (file: string): string => fs.readFileSync(file, "utf8");
  const tls = cert && key ? { cert: read(cert), key: read(key) } : undefined;
  const { url } = await startServer({ port, host, tls });
  console.log(`Glowbench is at ${url}\nPress Ctrl+C to stop.`);
  if (options.open && process.stdout.isTTY) {
    const { default: open } = await import("open");
    await open(url).catch(() => console.log("Open that address in your browser."));
  }
}
