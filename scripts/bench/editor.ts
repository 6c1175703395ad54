// The same actions in Glowbench and, if it is at hand, in MakeCode.
import type { Page } from "playwright-core";
import { loadExample } from "../../src/node/shipped/examples";
import { withGlowbench } from "./browser";
import { noteInputs, timeConversion, timed, timeEdit, withMarker, type Editor } from "./editors";
import { figure, median, MEGABYTE, type Figure } from "./figures";
import { glowbenchEditor } from "./glowbench-editor";
import { withMakeCode } from "./makecode-editor";
import { makeCodeModules } from "./makecode-server";

const VISITS = Number(process.env.VISITS ?? 3);

/** Fewer than pong has in either editor, and more than what was there before it. */
const PONG_BLOCKS = 100;

const actions = {
  start: { what: "empty cache to a running device", atMost: 0.3 },
  edit: { what: "a block edited to the LED changing", atMost: 0.05 },
  convert: { what: "text to blocks", atMost: 0.33 },
  hastyConvert: { what: "text to blocks, straight after pasting", atMost: undefined },
  hex: { what: "hex download, the second time", atMost: 1 },
  editedHex: { what: "hex download after another edit", atMost: undefined },
} as const;

type Visit = Record<keyof typeof actions | "bytes", number>;

async function timeStart(page: Page, editor: Editor): Promise<Pick<Visit, "start" | "bytes">> {
  const sizes: Promise<number>[] = [];
  page.on("requestfinished", (request) => {
    if (!request.url().startsWith("http")) return;
    sizes.push(
      request.sizes().then(
        ({ responseBodySize }) => Math.max(responseBodySize, 0),
        () => 0,
      ),
    );
  });
  await page.goto(editor.start, { waitUntil: "commit" });
  const running = await editor.running();
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  return { start: running - (await page.evaluate(() => performance.timeOrigin)), bytes };
}

async function visit(page: Page, editor: Editor): Promise<Visit> {
  await noteInputs(page);
  const started = await timeStart(page, editor);
  const pong = withMarker(loadExample("radio-pong").programs[0].source);
  await timeConversion(page, editor, pong, PONG_BLOCKS);
  const convert = await timeConversion(page, editor, pong, PONG_BLOCKS);
  const hastyConvert = await timeConversion(page, editor, pong, PONG_BLOCKS, 0);
  await editor.lit(0);
  const edits = [];
  for (const x of [1, 2, 3]) edits.push(await timeEdit(page, editor, x));
  const saved = (): Promise<number> => page.waitForEvent("download").then(Date.now);
  await timed(page, () => editor.download(true), saved);
  await editor.closeDownload();
  const hex = await timed(page, () => editor.download(false), saved);
  await editor.closeDownload();
  await timeEdit(page, editor, 4);
  const editedHex = await timed(page, () => editor.download(false), saved);
  return { ...started, convert, hastyConvert, edit: median(edits), hex, editedHex };
}

export async function* measure(): AsyncIterable<Figure> {
  const [ours, theirs]: Visit[][] = [[], []];
  if (makeCodeModules) await withMakeCode(timeStart);
  else
    console.log("  Set PXT_MODULES to compare with MakeCode: see docs/maintainers/performance.md.");
  // Taking turns spreads whatever else the computer is doing over both.
  for (let turn = 0; turn < VISITS; turn++) {
    ours.push(await withGlowbench((page, url) => visit(page, glowbenchEditor(page, url))));
    if (makeCodeModules) theirs.push(await withMakeCode(visit));
  }
  const middle = (visits: Visit[], key: keyof Visit): number =>
    median(visits.map((each) => each[key]));
  yield figure("bytes sent until a device runs", middle(ours, "bytes") / MEGABYTE, "MB", {
    atMost: 1.5,
  });
  if (makeCodeModules) yield figure("  in MakeCode", middle(theirs, "bytes") / MEGABYTE, "MB");
  for (const key of Object.keys(actions) as (keyof typeof actions)[]) {
    const { what, atMost } = actions[key];
    yield figure(what, middle(ours, key), "ms");
    if (!makeCodeModules) continue;
    yield figure("  in MakeCode", middle(theirs, key), "ms");
    yield figure("  against MakeCode", middle(ours, key) / middle(theirs, key), "×", { atMost });
  }
}
