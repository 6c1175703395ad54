// The signal wave on fields of tiles.
import type { Page } from "playwright-core";
import { loadExample } from "../../src/cli/examples";
import { withCopies } from "../../src/project/copies";
import { SCREEN, withProject, type Screen } from "./browser";
import { figure, MEGABYTE, type Figure } from "./figures";
import { kernelCost } from "./kernel";
import type { Cost } from "./kernel-probe";

/** Long enough for the wave to cross the largest field. */
const WAVE_MS = 4000;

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
  const costs: Record<number, Cost> = {};
  for (const count of [100, 1000, 5000]) {
    const project = withCopies(loadExample("signal-wave"), "field", count);
    const goal = (atLeast: number): object => (count === 1000 ? { atLeast } : {});
    const cost = (costs[count] = kernelCost(project, ["100 1 click"], WAVE_MS));
    yield figure(`${count} tiles, the kernel alone`, WAVE_MS / cost.cpuMs, "× real time", goal(1));
    yield figure(`${count} tiles, memory`, cost.bytes / MEGABYTE, "MB");
    const { frames, speed } = await withProject(project, watchWave);
    // The page holds a bench to the wall clock, so it can't do better than 1.
    yield figure(`${count} tiles, in the page`, speed, "× real time", goal(0.98));
    yield figure(`${count} tiles, frames`, frames, "a second", goal(30));
  }
  yield figure("5000 tiles against 1000, time", costs[5000].cpuMs / costs[1000].cpuMs, "×", {
    atMost: 6,
  });
  yield figure("5000 tiles against 1000, memory", costs[5000].bytes / costs[1000].bytes, "×", {
    atMost: 6,
  });
}
