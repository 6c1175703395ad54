// What the benchmark does in an editor, in words that fit Glowbench and MakeCode alike.
import type { Frame, Locator, Page } from "playwright-core";

export interface Editor {
  /** The address of a project, from an empty cache. */
  readonly start: string;
  /** Waits until a device runs. This and the other waits give the `Date.now()` of that moment. */
  running(): Promise<number>;
  /** Switches to text, and puts this in place of the program. */
  write(source: string): Promise<void>;
  readonly blocksSwitch: Locator;
  /** Waits until at least so many blocks are on show. */
  blocksShown(count: number): Promise<number>;
  /** The first number in the first `led.plot` block. */
  plotField(): Promise<{ x: number; y: number }>;
  /** Waits for an LED of the top row. */
  lit(x: number): Promise<number>;
  /** Its last click asks for the file. */
  download(isFirst: boolean): Promise<void>;
  /** Closes what a download has left open. */
  closeDownload(): Promise<void>;
}

/** A user's pause between two actions, in which an editor may finish what it does in the background. */
const PAUSE_MS = 2000;

declare global {
  interface Window {
    lastInputAt: number;
  }
}

export async function noteInputs(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const type of ["keydown", "click"]) {
      // A page saves a file by clicking a link of its own.
      addEventListener(
        type,
        ({ isTrusted }) => isTrusted && (window.lastInputAt = Date.now()),
        true,
      );
    }
  });
}

/** Asks in each animation frame, until `test` gives the time. */
export async function when<T>(
  frame: Page | Frame,
  test: (argument: T) => number | false,
  argument: T,
): Promise<number> {
  const handle = await frame.waitForFunction(test as (argument: unknown) => number, argument);
  return handle.jsonValue();
}

/** From an action's last key or click to its outcome. The watching begins before the action. */
export async function timed(
  page: Page,
  action: () => Promise<unknown>,
  outcome: () => Promise<number>,
  pauseMs: number = PAUSE_MS,
): Promise<number> {
  await page.waitForTimeout(pauseMs);
  const [ended] = await Promise.all([outcome(), action()]);
  return ended - (await page.evaluate(() => window.lastInputAt));
}

/** Lights an LED for long enough to be seen, whatever the program does next. */
export function withMarker(source: string, x: number = 0): string {
  return `led.plot(${x}, 0)\nbasic.pause(600000)\n${source}`;
}

/** With no pause between pasting and switching, all of the work is on the clock. */
export async function timeConversion(
  page: Page,
  editor: Editor,
  source: string,
  blocks: number,
  pauseMs: number = PAUSE_MS,
): Promise<number> {
  // An empty program first, so that no block can be kept.
  await editor.write("");
  await page.waitForTimeout(PAUSE_MS);
  await editor.blocksSwitch.click();
  await page.waitForTimeout(PAUSE_MS);
  await editor.write(source);
  return timed(
    page,
    () => editor.blocksSwitch.click(),
    () => editor.blocksShown(blocks),
    pauseMs,
  );
}

/** Types another number into the marker's block. The clock runs from the digit, not from Enter. */
export async function timeEdit(page: Page, editor: Editor, x: number): Promise<number> {
  await page.waitForTimeout(PAUSE_MS);
  const field = await editor.plotField();
  await page.mouse.click(field.x, field.y);
  await page.locator(".blocklyHtmlInput").selectText();
  await page.waitForTimeout(PAUSE_MS);
  const lit = editor.lit(x);
  await page.keyboard.press(String(x));
  const typed = await page.evaluate(() => window.lastInputAt);
  await page.keyboard.press("Enter");
  return (await lit) - typed;
}
