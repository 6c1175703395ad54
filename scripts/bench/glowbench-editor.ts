import type { Page } from "playwright-core";
import { when, type Editor } from "./editors";

export const BLOCKS = ".blocks-host .blocklySvg .blocklyBlockCanvas";

export function glowbenchEditor(page: Page, url: string): Editor {
  const view = (name: string): Editor["blocksSwitch"] =>
    page.locator(".view-switch").getByRole("button", { name, exact: true });
  return {
    start: `${url}#example=radio-pong`,
    running: () =>
      when(
        page,
        (led) => document.querySelector(led) !== null && Date.now(),
        "bench-view[data-state=running] [data-led]",
      ),
    async write(source): Promise<void> {
      await view("TypeScript").click();
      await page.locator(".text-pane .monaco-editor").first().click();
      await page.keyboard.press("ControlOrMeta+A");
      await page.keyboard.press("Delete");
      await page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
        document.activeElement!.dispatchEvent(paste);
      }, source);
    },
    blocksSwitch: view("Blocks"),
    blocksShown: (count) =>
      page.evaluate(
        async ([selector, least]) => {
          const isShown = (): boolean => {
            const canvas = document.querySelector(selector);
            const isLocked = document.querySelector(".blocks-pane .editor-notice") !== null;
            return (
              !!canvas?.checkVisibility({ visibilityProperty: true }) &&
              !isLocked &&
              canvas.querySelectorAll(".blocklyBlock").length >= least
            );
          };
          while (!isShown()) await new Promise(requestAnimationFrame);
          // They are on the screen once this frame has been painted.
          await new Promise((resolve) => setTimeout(resolve));
          return Date.now();
        },
        [BLOCKS, count] as const,
      ),
    async plotField(): Promise<{ x: number; y: number }> {
      await page.getByRole("button", { name: "Jump to…" }).click();
      await page.getByRole("menuitem", { name: "on start" }).click();
      await page.locator("dialog.menu").waitFor({ state: "detached" });
      // Blockly moves a block to the end of the document when it is clicked.
      const { x, y, width, height } = await page
        .locator(`${BLOCKS} .on_start g[class~="call:led.plot"] > .number`)
        .evaluateAll((fields) => {
          const boxes = fields.map((field) => field.getBoundingClientRect().toJSON() as DOMRect);
          return boxes.sort((a, b) => Math.round(a.y - b.y) || a.x - b.x)[0];
        });
      return { x: x + width / 2, y: y + height / 2 };
    },
    lit: (x) =>
      when(
        page,
        (led) => Number(document.querySelector(led)?.getAttribute("data-level")) > 0 && Date.now(),
        `[data-led="${x},0"]`,
      ),
    closeDownload: () => page.keyboard.press("Escape"),
    async download(): Promise<void> {
      await page.getByRole("button", { name: "Download", exact: true }).click();
      await page.getByRole("menuitem", { name: /\.hex/ }).first().click();
      // Choosing the item begins the work. This is no real click, so the clock runs on.
      await page.getByRole("button", { name: "Save the file" }).dispatchEvent("click");
    },
  };
}
