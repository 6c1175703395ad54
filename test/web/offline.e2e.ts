import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { it } from "node:test";
import sirv from "sirv";
import { writeServiceWorker } from "../../scripts/build/release";
import { scratch } from "../support/cli";
import {
  button,
  chooseFromMenu,
  downloaded,
  newProfile,
  projectOn,
  running,
  showView,
} from "../support/page";
import { playPong } from "../support/pong";

/** A plain web server with a copy of the build under a sub-path. */
async function schoolServer(t) {
  const root = fs.mkdtempSync(path.join(scratch, "school-"));
  const folder = path.join(root, "class 7", "glow");
  fs.cpSync("dist/web", folder, { recursive: true, filter: (file) => !file.endsWith(".gz") });
  const server = http.createServer(sirv(root, { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { folder, stop, url: `http://127.0.0.1:${server.address().port}/class%207/glow/` };
}

async function visit(profile, url: string) {
  const page = await profile.newPage();
  await page.goto(url);
  return page;
}

it("plays pong, adds an extension, edits text and makes a hex after one visit, with the server stopped", async (t) => {
  const school = await schoolServer(t);
  // Only the whole browser can tell whether a page can be installed.
  const profile = await newProfile({ serviceWorkers: "allow" }, { light: false });
  const first = await visit(profile, school.url);
  await first.getByText("now works without a network").waitFor();
  const devtools = await profile.newCDPSession(first);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await first.close();
  school.stop();

  const page = await running(await visit(profile, `${school.url}#example=radio-pong`));
  await playPong(page);
  await page.getByRole("treeitem", { name: "Extensions" }).click();
  await button(page, /^Sonar/).click();
  await page.locator('.blocklyToolboxFlyout g[class~="call:sonar.ping"]').first().waitFor();
  await showView(page, "TypeScript");
  await chooseFromMenu(button(page, "Download"), /real/);
  const hex = await downloaded(page, () => button(page, "Save the file").click());
  assert.match(hex.bytes.toString(), /^:[0-9A-F]+\r?\n[^]+:00000001FF/);
});

it("lets an update wait until no tab is open, and keeps the work", async (t) => {
  const school = await schoolServer(t);
  // Each release is fetched whole, and these are half of it.
  for (const unused of ["makecode", "tree-sitter", "workers/files.js"]) {
    fs.rmSync(path.join(school.folder, unused), { recursive: true });
  }
  await writeServiceWorker(school.folder);
  const profile = await newProfile({ serviceWorkers: "allow" });
  const home = await visit(profile, school.url);
  await home.getByText("now works without a network").waitFor();
  const working = await running(await visit(profile, `${school.url}#example=dice`));
  await working.getByLabel("The project's name").fill("Half done");

  fs.rmSync(path.join(school.folder, "monaco.js"));
  fs.appendFileSync(path.join(school.folder, "main.js"), "\nwindow.isNewRelease = true");
  await writeServiceWorker(school.folder);
  await home.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await home.getByText("An update is ready").waitFor();
  // This file is gone from the server, and from the new release.
  await showView(working, "TypeScript");
  assert.equal(await working.evaluate("window.isNewRelease"), undefined);

  const address = working.url();
  const [, waiting] = profile.serviceWorkers();
  await Promise.all([home.close(), working.close()]);
  await waiting.evaluate(async () => {
    while (self.serviceWorker.state !== "activated") await new Promise((go) => setTimeout(go, 50));
  });
  const next = await visit(profile, address);
  assert.equal((await projectOn(next)).name, "Half done");
  assert.equal(await next.evaluate("window.isNewRelease"), true);
});
