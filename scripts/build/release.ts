// The last steps of a whole build, which need every other file to be there.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { WEB } from "./bundles";
import { findFiles } from "../find-files";

export const SERVICE_WORKER = `${WEB}/service-worker.js`;

const COMPRESSIBLE = /\.(js|css|json|html|svg|hex|wasm|ttf)$/;

function sha256(content: string | Buffer, encoding: "base64" | "hex"): string {
  return createHash("sha256").update(content).digest(encoding);
}

/** esbuild writes one for each lazy chunk, but nothing loads it: its entry's sheet has the same rules. */
export function dropChunkStyles(): void {
  for (const file of findFiles(`${WEB}/chunks`, ".css")) fs.rmSync(file);
}

export async function writeServiceWorker(folder: string = WEB): Promise<void> {
  const outfile = path.join(folder, path.basename(SERVICE_WORKER));
  const served = findFiles(folder).filter((file) => !file.endsWith(".gz") && file !== outfile);
  const files = Object.fromEntries(
    served.map((file) => [
      path.relative(folder, file).replaceAll(path.sep, "/"),
      `sha256-${sha256(fs.readFileSync(file), "base64")}`,
    ]),
  );
  const id = sha256(JSON.stringify(files), "hex").slice(0, 16);
  await build({
    entryPoints: ["web/offline/service-worker.ts"],
    outfile,
    bundle: true,
    define: { RELEASE: JSON.stringify({ id, files }) },
  });
}

/** A server sends NAME.gz in place of NAME to a browser that takes gzip. */
export function compressFiles(): void {
  for (const file of findFiles(WEB).filter((name) => COMPRESSIBLE.test(name))) {
    fs.writeFileSync(`${file}.gz`, gzipSync(fs.readFileSync(file)));
  }
}

/** After a part is built again, these would go on serving the old one. */
export function dropRelease(): void {
  if (!fs.existsSync(WEB)) return;
  for (const file of [...findFiles(WEB, ".gz"), SERVICE_WORKER]) fs.rmSync(file, { force: true });
}
