// The signal wave on fields of tiles.
import type { Page } from "playwright-core";
import { loadExample } from "../../src/node/shipped/examples";
import { withCopies } from "../../src/project/copies";
import type { Project } from "../../src/project/project";
import { SCREEN, withProject, type Screen } from "./browser";
import { figure, median, MEGABYTE, type Figure } from "./figures";
import { kernelCost } from "./kernel";
import type { Cost } from "./kernel-probe";

/** Long enough for the wave to cross the largest field. */
const WAVE_MS = 4000;

const COUNTS = [100, 1000, 5000];

/** On a shared computer, one ratio of two times can be off by half. */
const ROUNDS = 5;

function fieldOf(count: number): Project {
  return withCopies(loadExample("signal-wave"), "field", count);
}

function waveCost(count: number, warm: boolean = false): Cost {
  return kernelCost(fieldOf(count), ["100 1 click"], WAVE_MS, warm);
}

function round(): Record<number, Cost> {
  return Object.fromEntries(COUNTS.map((count) => [count, waveCost(count)]));
}

function warmRatio(): number {
  return waveCost(5000, true).cpuMs / waveCost(1000, true).cpuMs;
}

/** Clicks the middle tile, and watches the page for as long as the wave takes. */
async function watchWave(page: Page): Promise<{ frames: number; speed: number }> {
  await page.locator("tile-table canvas").waitFor();
  await page.waitForTimeout(2000);
  return page.locator(SCREEN).evaluate(async ({ workbench: { bench } }: Screen, ms) => {
    const [began, virtualBegan] = [performance.now(), bench.run!.time];
    bench.act("1", "click");
    let frames = 0;
    for (; bench.run!.time < virtualBegan + ms; frames++) await new Promise(requestAnimationFrame);
    const took = performance.now() - began;
    return { frames: (1000 * frames) / took, speed: (bench.run!.time - virtualBegan) / took };
  }, WAVE_MS);
}

export async function* measure(): AsyncIterable<Figure> {
  const rounds = Array.from({ length: ROUNDS }, round);
  for (const count of COUNTS) {
    const goal = (atLeast: number): object => (count === 1000 ? { atLeast } : {});
    const cpuMs = median(rounds.map((costs) => costs[count].cpuMs));
    const bytes = median(rounds.map((costs) => costs[count].bytes));
    yield figure(`${count} tiles, the kernel alone`, WAVE_MS / cpuMs, "× real time", goal(1));
    yield figure(`${count} tiles, memory`, bytes / MEGABYTE, "MB");
    const { frames, speed } = await withProject(fieldOf(count), watchWave);
    // The page holds a bench to the wall clock, so it can't do better than 1.
    yield figure(`${count} tiles, in the page`, speed, "× real time", goal(0.98));
    yield figure(`${count} tiles, frames`, frames, "a second", goal(30));
  }
  const ratios = (key: "cpuMs" | "bytes"): number[] =>
    rounds.map((costs) => costs[5000][key] / costs[1000][key]);
  yield figure("5000 tiles against 1000, time", median(ratios("cpuMs")), "×", { atMost: 6 });
  yield figure("  in the worst round", Math.max(...ratios("cpuMs")), "×");
  yield figure(
    "  with the engine already warm",
    median(Array.from({ length: ROUNDS }, warmRatio)),
    "×",
  );
  yield figure("5000 tiles against 1000, memory", median(ratios("bytes")), "×", { atMost: 6 });
}
