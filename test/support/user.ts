// What a user does and sees, for tests of the whole page and of its elements alike.
import { assert } from "@esm-bundle/chai/esm/chai.js";
import type { Locator, Page } from "playwright-core";
import type { Project } from "../../src/project/project";
import { eventually } from "./eventually";

export async function running(page: Page) {
  await page.locator("bench-view[data-state=running]").waitFor();
  return page;
}

/** The blocks are locked until the text has been read. Clicks wait for that; keys and drags don't. */
export async function editable(page: Page) {
  await page.locator(".blocklyToolbox:not([inert])").waitFor();
  return page;
}

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
}

export async function chooseFromMenu(opener: Locator, item: string | RegExp) {
  await opener.click();
  await opener.page().getByRole("menuitem", { name: item }).first().click();
}

export function device(page: Page, id: string) {
  return page.locator(`[data-device="${id}"]`);
}

/** A board's LEDs, such as "..#../...../...../...../.....". */
export function ledsOf(page: Page, id: string) {
  return device(page, id).evaluate((board) => {
    const lights = [...board.querySelectorAll<SVGElement>("[data-led]")];
    const dots = lights.map(({ dataset }) => (Number(dataset.level) > 0 ? "#" : "."));
    return dots.join("").match(/.{5}/g).join("/");
  });
}

export async function seeLeds(page: Page, id: string, leds: string) {
  await eventually(async () => assert.strictEqual(await ledsOf(page, id), leds));
}

export async function showView(page: Page, view: "Blocks" | "Both" | "TypeScript") {
  await button(page.locator(".view-switch"), view).click();
  if (view !== "Blocks") await page.locator(".text-pane .view-line").first().waitFor();
}

/** The open program's text, as the editor holds it. */
export function sourceOf(page: Page): Promise<string> {
  return page.locator("program-editor").evaluate((editor) => editor.program.source);
}

export async function focusText(page: Page) {
  if (!(await page.locator(".text-pane .view-lines").isVisible())) await showView(page, "Both");
  await page.locator(".text-pane").getByRole("textbox").first().focus();
}

/** Pastes over all of the open program's text. */
export async function replaceText(page: Page, source: string) {
  await focusText(page);
  await page.keyboard.press("ControlOrMeta+A");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(paste);
  }, source);
  await eventually(async () => assert.strictEqual(await sourceOf(page), source));
}

/** Blocks of one type in the program, not in the toolbox. */
export function blocksOf(page: Page, type: string) {
  return page.locator(`.blocks-host .blocklySvg .blocklyBlockCanvas g[class~="${type}"]`);
}

/** Opens a drawer of the toolbox, and gives the first block of one type in it. */
export async function toolboxBlock(page: Page, drawer: string, type: string) {
  await page.getByRole("treeitem", { name: drawer, exact: true }).click();
  return page.locator(`.blocklyToolboxFlyout g[class~="${type}"]`).first();
}

/** Drags a block with the mouse, until its top left corner is at a point. */
export async function dragBlock(block: Locator, to: { x: number; y: number }) {
  const { mouse } = await editable(block.page());
  const from = await eventually(async () => (await block.boundingBox()) ?? assert.fail("unseen"));
  const grip = { x: 6, y: 14 };
  await mouse.move(from.x + grip.x, from.y + grip.y);
  await mouse.down();
  await mouse.move(from.x + grip.x + 40, from.y + grip.y, { steps: 2 });
  // It comes in from the side, or it would stick to a gap that it passes on the way.
  await mouse.move(to.x + grip.x + 100, to.y + grip.y, { steps: 2 });
  await mouse.move(to.x + grip.x, to.y + grip.y, { steps: 2 });
  await mouse.up();
}

export async function projectOn(page: Page): Promise<Project> {
  return page.locator("bench-view").evaluate((view) => view.workbench.project);
}

/** Drops files, by name, on the page or on one part of it. */
export async function openFiles(
  page: Page,
  files: Record<string, string | Uint8Array>,
  target = "home-screen, bench-view",
) {
  // Playwright doesn't pass a Buffer on as bytes.
  const sendable = Object.entries(files).map(([name, data]) => [
    name,
    typeof data === "string" ? data : new Uint8Array(data),
  ]);
  await page.locator(target).evaluate((element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files) dataTransfer.items.add(new File([data], name));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, sendable);
}
