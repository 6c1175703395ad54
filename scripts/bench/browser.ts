import { chromium, type Page } from "playwright-core";
import type { Project } from "../../src/project/project";
import { toLinkHash } from "../../src/project/share-link";
import { startServer } from "../../src/node/server/server";
import type { Workbench } from "../../web/workbench/workbench";
import { chromiumLaunchOptions } from "../chromium.js";

const PATIENCE_MS = 120_000;

/** A browser that has just started is busy with its own pages for about this long. */
const SETTLING_MS = 4000;

/** The element that holds the open project. */
export const SCREEN = "workbench-screen";
export type Screen = HTMLElement & { workbench: Workbench };

/** A new browser, with an empty cache and no way to any other host. */
export async function withPage<T>(use: (page: Page) => Promise<T>): Promise<T> {
  const launch = chromiumLaunchOptions();
  const offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const browser = await chromium.launch({
    ...launch,
    args: [...launch.args, "--no-proxy-server", offline],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 768 },
      locale: "en-GB",
      serviceWorkers: "block",
    });
    page.setDefaultTimeout(PATIENCE_MS);
    // tsx wraps named functions in a helper, which those that are sent to the page then miss.
    await page.addInitScript("globalThis.__name = (named) => named");
    await page.waitForTimeout(SETTLING_MS);
    return await use(page);
  } finally {
    await browser.close();
  }
}

export async function withGlowbench<T>(use: (page: Page, url: string) => Promise<T>): Promise<T> {
  const server = await startServer({ port: 0 });
  try {
    return await withPage((page) => use(page, server.url));
  } finally {
    await server.close();
  }
}

export function withProject<T>(project: Project, use: (page: Page) => Promise<T>): Promise<T> {
  return withGlowbench(async (page, url) => {
    await page.goto(new URL(toLinkHash(project), url).href);
    await page.locator("bench-view[data-state=running]").waitFor();
    return use(page);
  });
}
