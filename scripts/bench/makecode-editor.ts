import type { Frame, Page } from "playwright-core";
import { withPage } from "./browser";
import { when, type Editor } from "./editors";
import { withMakeCodeServer } from "./makecode-server";

/** The little that we use of the handle that MakeCode's page offers to its own debugging. */
declare const E: {
  getEditor(): {
    editor: unknown;
    blocksEditor: { loadingXml: boolean };
    textEditor: { editor?: { setValue(text: string): void } };
  };
};

declare global {
  interface Window {
    simulatorStartedAt?: number;
    simulatorSerial: string;
  }
}

const BLOCKS = "#blocksEditor .blocklySvg .blocklyBlockCanvas";

function listenToSimulator(): void {
  window.simulatorSerial = "";
  addEventListener("message", ({ data }: MessageEvent<Record<string, unknown> | null>) => {
    if (data?.type === "status" && data.state === "running")
      window.simulatorStartedAt ??= Date.now();
    if (/serial$/.test(String(data?.type))) window.simulatorSerial += JSON.stringify(data!.data);
  });
}

function makeCodeEditor(page: Page, url: string): Editor {
  const simulator = (): Frame =>
    page.frames().find((frame) => frame.url().includes("/simulator.html"))!;
  const dialog = page.locator(".ReactModal__Content");
  return {
    // An empty project, since a link to a shared one needs Microsoft's servers.
    start: `${url}#newproject`,
    running: () => when(page, () => window.simulatorStartedAt ?? false, undefined),
    async write(source): Promise<void> {
      await page.waitForTimeout(2000);
      // Closes the welcome tour.
      await page.keyboard.press("Escape");
      await page.locator(".javascript-menuitem").first().click();
      await page.locator(".monaco-editor .view-line").first().waitFor();
      await page.waitForTimeout(2000);
      await page.evaluate((text) => E.getEditor().textEditor.editor!.setValue(text), source);
    },
    blocksSwitch: page.locator(".blocks-menuitem").first(),
    blocksShown: (count) =>
      when(
        page,
        ([selector, least]) => {
          const { editor, blocksEditor } = E.getEditor();
          const drawn = document.querySelectorAll(`${selector} g[data-id]`).length;
          return (
            editor === blocksEditor && !blocksEditor.loadingXml && drawn >= least && Date.now()
          );
        },
        [BLOCKS, count] as const,
      ),
    async plotField(): Promise<{ x: number; y: number }> {
      const plot = page.locator(`${BLOCKS} g.pxt-on-start g.device_plot`).first();
      const { x, y, width, height } = (await plot
        .locator("> g.blocklyShadow")
        .first()
        .boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    },
    lit: (x) =>
      when(
        simulator(),
        (index) =>
          Number(document.querySelectorAll<SVGElement>(".sim-led")[index]?.style.opacity) > 0.5 &&
          Date.now(),
        x,
      ),
    async closeDownload(): Promise<void> {
      await page.waitForTimeout(2000);
      if (await dialog.isVisible()) await dialog.getByText("Done", { exact: true }).click();
    },
    async download(isFirst): Promise<void> {
      await page.locator(".download-button:visible").click();
      if (!isFirst) return;
      await dialog.getByText("Next").click();
      await dialog.getByText("Download as File").click();
    },
  };
}

export function withMakeCode<T>(use: (page: Page, editor: Editor) => Promise<T>): Promise<T> {
  return withMakeCodeServer((url) =>
    withPage(async (page) => {
      await page.addInitScript(listenToSimulator);
      return use(page, makeCodeEditor(page, url));
    }),
  );
}
