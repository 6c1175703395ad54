// Many runs, for the bug hunter, and one long one, for a rewind.
import { parseInput } from "../../runtime/kernel/inputs";
import { loadExample } from "../../src/node/shipped/examples";
import { SCREEN, withProject, type Screen } from "./browser";
import { figure, median, type Figure } from "./figures";
import { huntCost } from "./kernel";

const SEEDS = 200;
const FIVE_MINUTES = 300_000;

/** Games of ten seconds, one after another, with both players moving their bats all the time. */
function pongInputs(): string[] {
  return Array.from({ length: FIVE_MINUTES / 500 }, (_, beat) => {
    const time = beat * 500;
    if (beat % 20 === 0) return [`${time} 1 reset`, `${time} 2 reset`, `${time + 200} 1 click B`];
    return [1, 2].map((board) => `${time} ${board} click ${beat % 2 ? "A" : "B"}`);
  }).flat();
}

function timeRewinds(): Promise<number[]> {
  const run = { seed: 1, inputs: pongInputs().map(parseInput), at: FIVE_MINUTES };
  return withProject(loadExample("radio-pong"), (page) =>
    page.locator(SCREEN).evaluate(async ({ workbench }: Screen, run) => {
      const { bench } = workbench;
      workbench.openRun(run);
      await bench.updated.next();
      if (bench.run!.messages.count === 0) throw new Error("Nobody played.");
      const times = [];
      // A small step back is the worst case: all that came before is played again.
      for (const back of [1, 2, 3, 4, 5]) {
        const began = performance.now();
        bench.seek(run.at - back);
        await bench.updated.next();
        times.push(performance.now() - began);
      }
      return times;
    }, run),
  );
}

export async function* measure(): AsyncIterable<Figure> {
  const project = loadExample("signal-wave-bug");
  const [check] = project.checks!;
  const speed = (SEEDS * check.for) / huntCost(project, check, SEEDS).cpuMs;
  yield figure("200 seeds of three seconds on six tiles, on one core", speed, "× real time", {
    atLeast: 100,
  });
  const rewind = median(await timeRewinds());
  yield figure(
    "a rewind across five minutes of pong, in the page",
    FIVE_MINUTES / rewind,
    "× real time",
    { atLeast: 1000 },
  );
}
