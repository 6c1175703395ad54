// Opens the built page in Chromium.
import fs from "node:fs";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Project } from "../../src/project/project";
import { projectOf } from "../../src/project/project-file";
import { toLinkHash } from "../../src/project/share-link";
import { insecureUrl, newProfile, server, warmPage } from "./browser";
import { eventually } from "./eventually";
import { running } from "./user";

export * from "./user";
export { eventually, insecureUrl, newProfile, server };

/** For a test that needs empty storage, or that leaves more behind than a project. */
export const FRESH: BrowserContextOptions = {};

/** Opens an address, or a # part such as `#example=dice`, in a fresh profile. */
export async function openPage(address = "", options: BrowserContextOptions = {}) {
  const page = await (await newProfile(options)).newPage();
  await page.goto(new URL(address, server.url).href);
  return page;
}

/** With `options`, in a fresh profile. */
async function openBench(hash: string, options?: BrowserContextOptions) {
  if (options) return running(await openPage(hash, options));
  const page = await warmPage();
  await page.goto(server.url + hash);
  return running(page);
}

/** The home screen, with the projects that earlier tests have left. */
export async function openHome() {
  const page = await warmPage();
  await page.goto(`${server.url}#`);
  return page;
}

export function openExample(name: string, options?: BrowserContextOptions) {
  return openBench(`#example=${name}`, options);
}

export function openProject(project: Project, options?: BrowserContextOptions) {
  return openBench(toLinkHash(project), options);
}

export function openSource(source: string, device = "microbit", options?: BrowserContextOptions) {
  return openProject(projectOf("Test", device, source), options);
}

/** The file that an action downloads. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
}
