// The Messages panel with its log full.
import type { Locator } from "playwright-core";
import { limits } from "../../runtime/limits";
import { projectOf } from "../../src/project/project-file";
import { SCREEN, withProject, type Screen } from "./browser";
import { figure, median, type Figure } from "./figures";

const CHATTER = `radio.onReceivedValue(function (name, value) {})
while (true) {
    radio.sendValue("count", input.runningTime())
    basic.pause(10)
}
`;
const BOARDS = ["1", "2", "3", "4"];
/** By then the log is full. */
const TALKING_MS = 300_000;

/** Milliseconds from a click, a choice or a scroll to the end of the frame that shows it. */
function timeOf(target: Locator, action: "click" | "choose" | "scroll"): Promise<number> {
  return target.evaluate(async (element, action) => {
    const frame = (): Promise<unknown> => new Promise(requestAnimationFrame);
    await frame();
    const began = performance.now();
    if (action === "scroll") element.scrollTop /= 2;
    else if (element instanceof HTMLSelectElement) {
      element.selectedIndex = (element.selectedIndex + 1) % element.length;
      element.dispatchEvent(new Event("change"));
    } else (element as HTMLElement).click();
    await frame();
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - began;
  }, action);
}

export async function* measure(): AsyncIterable<Figure> {
  const project = projectOf("Chatter", "microbit", CHATTER);
  const devices = BOARDS.map((id) => ({ id, program: project.programs[0].id }));
  yield* await withProject({ ...project, devices }, async (page) => {
    await page.locator(SCREEN).evaluate(({ workbench }: Screen, at) => {
      workbench.bench.restart({ seed: 1, at });
    }, TALKING_MS);
    const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
    await button("Messages").click();
    await page.getByText(`Messages: ${limits.logEntries}`).waitFor();

    const [filters, charts, scrolls]: number[][] = [[], [], []];
    for (let round = 0; round <= BOARDS.length; round++) {
      scrolls.push(await timeOf(page.locator("messages-panel virtual-list"), "scroll"));
      charts.push(await timeOf(button("Chart"), "click"));
      await button("List").click();
      filters.push(await timeOf(page.getByLabel("Whose messages"), "choose"));
    }
    const quick = { atMost: 200 };
    return [
      figure("with 100,000 messages, a jump of the scroll bar", median(scrolls), "ms", quick),
      figure("  from the list to the chart", median(charts), "ms", quick),
      figure("  choosing a device", median(filters), "ms", quick),
      figure("  saving them as CSV", await timeOf(button("Save as CSV"), "click"), "ms"),
    ];
  });
}
