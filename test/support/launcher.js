// Chromium for @web/test-runner, started by Playwright so that a test can ask for its locators and
// its real mouse and keys: see remote.ts. Plain JavaScript, as the runner's configuration imports it.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { chromiumLaunchOptions } from "../../scripts/chromium.js";

const PATIENCE_MS = Number(process.env.GLOWBENCH_TEST_PATIENCE ?? 40_000);
const LAG_MS = Number(process.env.GLOWBENCH_TEST_LAG ?? 0);

/** Takes steps such as `["page"], ["getByText", ["OK"]], ["click", []]`. */
function follow(root, steps) {
  const revive = (value) => {
    if (value?.locatorSteps) return follow(root, value.locatorSteps);
    if (value?.functionSource) return new Function(`return ${value.functionSource}`)();
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, revive(each)]));
  };
  return steps.reduce(
    (at, [name, args]) => (args ? at[name](...args.map(revive)) : at[name]),
    root,
  );
}

/** A Buffer would reach the page as an object with a key for each byte. */
const plain = (value) => (Buffer.isBuffer(value) ? new Uint8Array(value) : value);

async function openTab(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-GB" });
  page.setDefaultTimeout(PATIENCE_MS);
  const root = {
    page,
    devtools: await page.context().newCDPSession(page),
    downloads: {
      async next() {
        const download = await page.waitForEvent("download");
        const bytes = fs.readFileSync(await download.path());
        return { name: download.suggestedFilename(), bytes: plain(bytes) };
      },
    },
  };
  await page.exposeFunction("askPlaywright", async (steps) => {
    const answer = await follow(root, steps);
    if (LAG_MS) await sleep(LAG_MS);
    return plain(answer);
  });
  return page;
}

export function playwrightLauncher() {
  const pages = new Map();
  let browser;
  return {
    name: "Chromium",
    type: "playwright",
    async startSession(id, url) {
      browser ??= chromium.launch(chromiumLaunchOptions({ light: true, forTests: true }));
      pages.set(id, await openTab(await browser));
      await pages.get(id).goto(url);
    },
    isActive: (id) => pages.has(id),
    getBrowserUrl: (id) => pages.get(id)?.url(),
    async stopSession(id) {
      await pages.get(id)?.close();
      pages.delete(id);
      return {};
    },
    stop: async () => (await browser)?.close(),
  };
}
