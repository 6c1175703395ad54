// Serves MakeCode's editor from its npm packages, which hold it as templates for Microsoft's CDN.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** A node_modules folder with pxt-microbit and pxt-core in it. */
export const makeCodeModules: string | undefined = process.env.PXT_MODULES;

const FOLDERS = [
  "pxt-microbit/built/web",
  "pxt-microbit/built",
  "pxt-microbit/sim/public",
  "pxt-core/built/web",
  "pxt-core/webapp/public",
  "pxt-microbit",
  "pxt-microbit/docs",
  "pxt-core/common-docs",
];

const MEDIA_TYPES: Readonly<Partial<Record<string, string>>> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

function versionOf(name: string): string {
  const manifest = fs.readFileSync(path.join(makeCodeModules!, name, "package.json"), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

/** The `pxtConfig` of a copy that has no server behind it. */
function settings(): object {
  const atRoot = ["relprefix", "cdnUrl", "pxtCdnUrl", "blobCdnUrl", "commitCdnUrl"];
  return {
    ...Object.fromEntries(atRoot.map((key) => [key, "/"])),
    isStatic: true,
    targetId: "microbit",
    targetVersion: versionOf("pxt-microbit"),
    pxtVersion: versionOf("pxt-core"),
    verprefix: "",
    targetUrl: "",
    simUrl: "/simulator.html",
    docsUrl: "/docs.html",
    workerjs: "/worker.js",
    monacoworkerjs: "/monacoworker.js",
    typeScriptWorkerJs: "/tsworker.js",
    serviceworkerjs: "/serviceworker.js",
  };
}

function fillIn(template: string): string {
  return template
    .replaceAll(/\/(?:cdn|doccdn|blb|trgblb|sim)\//g, "/")
    .replace(/pxtConfig\s*=\s*null/, `pxtConfig = ${JSON.stringify(settings())}`)
    .replace(/<!--\s*@include apptrackingweb\.html\s*-->/, '<script src="/pxtweb.js"></script>')
    .replace("@locale@", "en");
}

/** Packed once, so that no measurement but the first waits for it. */
const packed: Map<string, Buffer | undefined> = new Map();

function pack(name: string): Buffer | undefined {
  const file = FOLDERS.map((folder) => path.join(makeCodeModules!, folder, name)).find((each) =>
    fs.statSync(each, { throwIfNoEntry: false })?.isFile(),
  );
  if (!file) return undefined;
  const content = fs.readFileSync(file);
  const isTemplate = /\.html$|^\/(ts|monaco)?worker\.js$/.test(name);
  return gzipSync(isTemplate ? fillIn(content.toString()) : content);
}

export async function withMakeCodeServer<T>(use: (url: string) => Promise<T>): Promise<T> {
  const server = http.createServer(({ url = "/" }, response) => {
    const asked = path.posix.normalize(url.split("?")[0]);
    const name = asked === "/" ? "/index.html" : asked;
    if (!packed.has(name)) packed.set(name, pack(name));
    const body = packed.get(name);
    if (!body) return void response.writeHead(404).end();
    response.setHeader("Content-Type", MEDIA_TYPES[path.extname(name)] ?? "text/plain");
    response.setHeader("Content-Encoding", "gzip");
    response.setHeader("Cache-Control", "max-age=3600");
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close();
  }
}
