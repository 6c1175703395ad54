// Importing this starts a server and a browser, and stops them after the tests.
import assert from "node:assert/strict";
import { after, afterEach, type TestContext } from "node:test";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { chromiumLaunchOptions } from "../../scripts/chromium.js";
import { startServer } from "../../src/node/server/server";
import { PATIENCE_MS } from "./eventually";

/** A made-up name for loopback. The browser treats it as insecure, like a teacher's laptop. */
const CLASSROOM_HOST = "classroom.test";

export const server = await startServer({ port: 0 });
export const insecureUrl = server.url.replace("127.0.0.1", CLASSROOM_HOST);

const browsers = new Map<boolean, Promise<Browser>>();
let uncaught: Error[] = [];
let warm: { page: Page; isLent: boolean } | undefined;

function browserFor(light: boolean) {
  if (!browsers.has(light)) {
    const launch = chromiumLaunchOptions({ light, forTests: true });
    const hosts = ["--no-proxy-server", `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`];
    const slowMo = Number(process.env.GLOWBENCH_TEST_LAG ?? 0);
    browsers.set(light, chromium.launch({ ...launch, args: [...launch.args, ...hosts], slowMo }));
  }
  return browsers.get(light);
}

/** A fresh browser profile. It is closed after the test, which fails if one of its pages threw. */
export async function newProfile(options: BrowserContextOptions = {}, { light = true } = {}) {
  const browser = await browserFor(light);
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => {
    // Playwright's own script, which blocks service workers, can't run in the sandbox's frame.
    if (!/'serviceWorker' property/.test(error.error().message)) uncaught.push(error.error());
  });
  return context;
}

/**
 * The tab that earlier tests have used, with their projects still in its storage, since loading
 * the editor takes longer than most tests. A test that asks twice gets a fresh one as its second.
 */
export async function warmPage() {
  if (warm?.isLent) return (await newProfile()).newPage();
  warm = { page: warm?.page ?? (await (await newProfile()).newPage()), isLent: true };
  return warm.page;
}

async function sendHome(page: Page) {
  await page.mouse.move(0, 0);
  await page.goto(`${server.url}#`);
  await page.locator("home-screen").waitFor();
}

afterEach(async (test: TestContext) => {
  if (warm?.isLent) {
    const { page } = warm;
    warm = undefined;
    if (test.passed) warm = await sendHome(page).then(() => ({ page, isLent: false }));
  }
  const errors = uncaught;
  const contexts = (await Promise.all(browsers.values())).flatMap((each) => each.contexts());
  await Promise.all(contexts.map((each) => each !== warm?.page.context() && each.close()));
  uncaught = [];
  assert.deepEqual(errors, [], "the page threw");
});

after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  await server.close();
});
