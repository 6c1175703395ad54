import type { Command, CommandOptions } from "commander";
import fs from "node:fs";
import { WEB_SCHEMES } from "../../../cloud/address";
import { DEFAULT_PORT, LOOPBACK, startServer } from "../../server/server";
import { brokerOption, wholeNumber } from "../options";

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  readonly cert?: string;
  readonly key?: string;
  readonly broker?: string;
}

export function serveCommand(cli: Command, options: CommandOptions): void {
  cli
    .command("serve", options)
    .description("serve the editor (the default)")
    .option("--port <n>", "the port to listen on", wholeNumber(0, 65535), DEFAULT_PORT)
    .option("--host <address>", "the address to listen on", LOOPBACK)
    .option("--cert <file>", "a certificate in PEM, to serve over HTTPS")
    .option("--key <file>", "the certificate's private key")
    .option("--broker <url>", "the ws:// or wss:// broker for rooms, if not the embedded one")
    .option("--no-open", "don't open a browser")
    .action(serve);
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  const { port, host, cert, key } = options;
  // Node would take an empty one for every address.
  if (host === "") command.error("error: --host needs an address");
  if (!cert !== !key) command.error("error: --cert and --key go together");
  brokerOption(command, cert ? ["wss"] : WEB_SCHEMES);
  const read = (file: string): string => {
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      return fs.readFileSync(file, "utf8");
    return command.error(`error: there is no file “${file}”`);
  };
  const tls = cert && key ? { cert: read(cert), key: read(key) } : undefined;
  const { url, networkUrls } = await startServer({ port, host, tls, roomBroker: options.broker });
  const others = networkUrls.map((each) => `Other computers open ${each}`);
  console.log([`Glowbench is at ${url}`, ...others, "Press Ctrl+C to stop."].join("\n"));
  if (options.open && process.stdout.isTTY) {
    const { default: open } = await import("open");
    await open(url).catch(() => console.log("Open that address in your browser."));
  }
}
