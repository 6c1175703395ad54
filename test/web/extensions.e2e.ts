import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { findFiles } from "../../scripts/find-files";
import { projectOf } from "../../src/project/project-file";
import { toLinkHash } from "../../src/project/share-link";
import { extension, startGitHub } from "../support/github";
import {
  blocksOf,
  button,
  editable,
  newProfile,
  projectOn,
  seeLeds,
  server,
} from "../support/page";

/** One text from each of the dialog, the download, the resolver, the library and the making of blocks. */
const NEW_CODE = [
  "extensions-browser",
  "git/refs/tags",
  "need each other in a circle",
  "namespace neopixel",
  "Moves too, because it is needed",
];

function newCodeIn(files: string[]) {
  const scripts = files.filter((file) => file.endsWith(".js"));
  const code = scripts.map((file) => fs.readFileSync(file, "utf8")).join();
  return NEW_CODE.filter((text) => code.includes(text));
}

it("loads no code for extensions until one is wanted, and fetches one once, when told to", async (t) => {
  const github = await startGitHub({
    "ada/kite": { "v1.0.0": extension("kite", { dependencies: { cord: "github:ada/cord" } }) },
    "ada/cord": { main: extension("cord") },
  });
  t.after(() => github.close());
  const profile = await newProfile();
  await github.standInFor(profile);
  await profile.addCookies([{ name: "who", value: "me", url: "https://api.github.com" }]);
  const fetched: string[] = [];
  profile.on("request", (request) => fetched.push(request.url().replace(server.url, "dist/web/")));
  const page = await profile.newPage();
  await page.goto(server.url + toLinkHash(projectOf("Test", "microbit", "kite.wave()\n")));
  await editable(page);
  assert.ok(fetched.includes("dist/web/workers/compiler.js"));
  assert.deepEqual(newCodeIn(fetched), []);
  assert.deepEqual(newCodeIn(findFiles("dist/web")), NEW_CODE);

  await page.getByRole("treeitem", { name: "Extensions" }).click();
  await page.getByRole("searchbox", { name: /GitHub/ }).fill("https://github.com/ada/kite");
  await page.keyboard.press("Enter");
  await page.getByText("raw.githubusercontent.com").waitFor();
  assert.equal(github.requests.length, 0);
  await button(page, "Download it").click();
  await page.locator('.blocklyToolboxFlyout g[class~="call:kite.wave"]').waitFor();
  const requests = github.requests.splice(0);
  assert.ok(requests.every(({ headers }) => !headers.cookie && !headers.referer));
  assert.equal((await projectOn(page)).packages.kite.from, "github:ada/kite#v1.0.0");

  await page.locator(".save-badge[data-state=saved]").waitFor();
  await page.waitForURL(/#my=/);
  await page.reload();
  await blocksOf(page, "call:kite.wave").waitFor();
  await seeLeds(page, "1", "...../.#.../...../...../.....");
  assert.equal(github.requests.length, 0);
});
