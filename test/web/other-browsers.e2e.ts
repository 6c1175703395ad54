// The main paths in Firefox and WebKit. Each step goes on from the one before.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { parseProject } from "../../src/project/project-file";
import { startServer } from "../../src/node/server/server";
import { eventually } from "../support/eventually";
import type { OtherBrowser } from "../support/other-browsers/driver";
import { firefox } from "../support/other-browsers/firefox";
import { CLASSROOM_URL, startProxy } from "../support/other-browsers/proxy";
import { User } from "../support/other-browsers/user";
import { webKit } from "../support/other-browsers/webkit";

const ASLEEP = "...../##.##/...../.###./.....";
const SURPRISED = ".#.#./...../..#../.#.#./..#..";
const HEART = ".#.#./#####/#####/.###./..#..";
const SCREENSHOTS = ".cache/screenshots";

function mainPaths(browser: OtherBrowser) {
  let user: User;
  let url: string;
  let hasFailed = false;
  const cleanUps: (() => unknown)[] = [];

  before(async () => {
    assert.equal(browser.missing, undefined, "is not installed");
    const home = fs.mkdtempSync(path.join(os.tmpdir(), "glowbench-browser-"));
    cleanUps.unshift(() => fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
    const server = await startServer({ port: 0 });
    cleanUps.unshift(() => server.close());
    url = server.url;
    const proxy = await startProxy(url);
    cleanUps.unshift(proxy.close);
    user = new User(await browser.start({ home, proxyPort: proxy.port }));
    cleanUps.unshift(() => user.driver.close());
  });

  after(async () => {
    for (const cleanUp of cleanUps) await Promise.resolve().then(cleanUp).catch(console.warn);
  });

  function step(name: string, work: () => Promise<unknown>) {
    it(name, async (test) => {
      if (hasFailed) return test.skip("an earlier step failed");
      try {
        await work();
        await user.seeNoErrors();
      } catch (error) {
        hasFailed = true;
        fs.mkdirSync(SCREENSHOTS, { recursive: true });
        const keep = (png: Uint8Array) =>
          fs.writeFileSync(`${SCREENSHOTS}/${browser.name}.png`, png);
        await user.driver.screenshot().then(keep, console.warn);
        throw error;
      }
    });
  }

  const source = () => user.read("program-editor", "it.program.source") as Promise<string>;
  const seeSource = (pattern: RegExp) =>
    eventually(async () => assert.match(await source(), pattern));
  const seeSaved = () => user.see(".save-badge[data-state=saved]");

  async function typeAtTheTop(line: string) {
    await user.click(".view-switch button", "Both");
    const { x, y } = await user.see(".text-pane .view-line", "basic");
    await user.driver.stroke([{ x: x + 1, y: y + 8 }]);
    await user.driver.type(line);
  }

  step("opens an example and plays it", async () => {
    await user.open(url);
    await user.click('a[href="#example=radio-doorbell"]');
    await user.seeLeds("2", ASLEEP);
    // The face passes, and a busy machine may look too late.
    await eventually(async () => {
      await user.click('[data-device="1"] [data-button="A"]');
      await user.seeLeds("2", SURPRISED, 3000);
    });
  });

  step("runs a block that is dragged in", async () => {
    await user.click(".home-link");
    await user.click("button", "New project");
    await user.click("dialog button", "micro:bit");
    await user.click(".blocklyToolbox:not([inert]) [role=treeitem]", "Basic");
    const loop = await user.see('.blocklySvg g[class~="call:basic.forever"]');
    const mouth = { x: loop.x + 14, y: loop.y + 52 };
    await user.drag('.blocklyToolboxFlyout g[class~="call:basic.showIcon"]', mouth);
    await user.seeLeds("1", HEART);
  });

  step("makes blocks of text that is typed", async () => {
    await typeAtTheTop("let lives = 3;");
    await seeSource(/let lives = 3/);
    await user.see(".blocklySvg .blocklyField", "lives");
  });

  step("has the work after a reload", async () => {
    const before = await source();
    await seeSaved();
    await user.reload();
    assert.equal(await source(), before);
    await user.seeLeds("1", HEART);
  });

  step("opens a link over plain http, and saves there too", async () => {
    const before = await source();
    await user.click(".top-bar button", "Share");
    const link = (await user.read("dialog .copy-field input", "it.value")) as string;
    await user.seeNoErrors();
    await user.open(CLASSROOM_URL + new URL(link).hash);
    assert.equal(await user.driver.evaluate("isSecureContext"), false);
    assert.equal(await source(), before);
    await user.seeLeds("1", HEART);
    await typeAtTheTop("let score = 0;");
    await seeSource(/let score = 0/);
    await seeSaved();
  });

  step("downloads the project", async () => {
    await user.click(".top-bar button", "Download");
    const file = await user.driver.downloaded(() => user.click("[role=menuitem]", "Project file"));
    assert.equal(parseProject(file).programs[0].source, await source());
  });
}

for (const browser of [firefox, webKit]) {
  const skip = !process.env.CI && !!browser.missing && `install ${browser.missing} to run this`;
  describe(`in ${browser.name}`, { skip }, () => mainPaths(browser));
}
