// The compiler lets no program name these things. Here its output is bypassed, to test the wall behind it.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { it } from "node:test";
import { eventually, openSource } from "../support/page";

const PROBE = (url: string) => `(async () => {
  const attempts = {
    page: () => parent.document.title,
    localStorage: () => localStorage.length,
    indexedDB: () => indexedDB.open("glowbench"),
    caches: () => caches.keys(),
    fetch: () => fetch("${url}", { mode: "no-cors" }),
    script: () => importScripts("${url}"),
    module: () => import("${url}"),
    request: () => { const r = new XMLHttpRequest(); r.open("GET", "${url}", false); r.send() },
    socket: () => new Promise((open, fail) =>
      Object.assign(new WebSocket("${url.replace("http", "ws")}"), { onopen: open, onerror: fail })),
  };
  const worked = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try { await attempt(); worked.push(name) } catch {}
  }
  return { origin, worked };
})()`;

it("runs programs where there is no page, no storage and no network", async (t) => {
  let connections = 0;
  const witness = http.createServer((_, response) => response.end());
  witness.on("connection", () => connections++);
  await once(witness.listen(0, "127.0.0.1"), "listening");
  t.after(() => witness.close().closeAllConnections());
  const probe = PROBE(`http://127.0.0.1:${witness.address().port}/`);

  const page = await openSource("led.plot(0, 0)\n");
  const workerAt = (address: RegExp) =>
    eventually(
      () => page.workers().find((each) => address.test(each.url())) ?? assert.fail("no worker"),
    );
  const sandbox = await workerAt(/^blob:null/);
  assert.deepEqual(await sandbox.evaluate(probe), { origin: "null", worked: [] });
  assert.equal(connections, 0);

  // The same probe does get through from a worker of the page's own.
  const { worked } = await (await workerAt(/compiler\.js$/)).evaluate(probe);
  assert.ok(worked.includes("indexedDB") && worked.includes("fetch") && connections > 0);
});
