// Stands in for GitHub's API and its files, on loopback.
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import type { BrowserContext } from "playwright-core";
import { GITHUB } from "../../src/extensions/github";

export type Files = Record<string, string | Uint8Array>;
/** By ref. `main` is the default branch, and all others are tags. */
export type Repository = Record<string, Files>;

/** An extension with one block, `NAME.wave`. */
export function extension(name: string, config: object = {}, files: Files = {}): Files {
  const code = `//% block="${name}" color="#b8336a"
namespace ${name} {
  //% block="wave ${name}"
  export function wave() { led.plot(1, 1) }
}`;
  const json = { name, dependencies: { core: "*" }, files: ["main.ts"], ...config };
  return { "pxt.json": JSON.stringify(json), "main.ts": code, ...files };
}

/** `repositories` are by `owner/name`, in lower case. */
export async function startGitHub(repositories: Record<string, Repository>) {
  const answerTo = (url: string): string | Uint8Array | undefined => {
    const [host, ...steps] = url.slice(1).split("/").map(decodeURIComponent);
    const [owner, name, ref, ...path] = host === "api" ? steps.slice(1) : steps;
    const repository = repositories[`${owner}/${name}`.toLowerCase()];
    if (host === "files") return repository?.[ref === "HEAD" ? "main" : ref]?.[path.join("/")];
    if (!ref) return repository && JSON.stringify({ default_branch: "main" });
    const tags = Object.keys(repository ?? {}).filter((each) => each !== "main");
    const refs = tags.map((tag) => ({ ref: `refs/tags/${tag}` }));
    return tags.length > 0 ? JSON.stringify(refs) : undefined;
  };
  const server = http.createServer((request, response) => {
    github.requests.push(request);
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (github.interfere?.(request.url, response)) return;
    const answer = answerTo(request.url);
    response.writeHead(answer === undefined ? 404 : 200).end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const github = {
    hosts: { api: `${url}/api`, files: `${url}/files` },
    requests: [] as http.IncomingMessage[],
    /** Takes over the requests for which it gives anything. */
    interfere: undefined as ((url: string, response: http.ServerResponse) => unknown) | undefined,
    /** What the profile asks of GitHub comes here, and never leaves this computer. */
    async standInFor(profile: BrowserContext) {
      for (const host of ["api", "files"] as const) {
        await profile.route(`${GITHUB[host]}/**`, async (route) => {
          const request = route.request();
          const at = request.url().replace(GITHUB[host], github.hosts[host]);
          const answer = await fetch(at, { headers: request.headers() }).catch(() => undefined);
          if (!answer) return route.abort();
          const headers = { "Access-Control-Allow-Origin": "*" };
          const body = Buffer.from(await answer.arrayBuffer());
          await route.fulfill({ status: answer.status, headers, body });
        });
      }
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return github;
}
