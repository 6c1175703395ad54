// Random programs in which several fibers raise, await and handle events, and share the display.
import { Random } from "../../../../runtime/kernel/random";

/**
 * Every wait is a multiple of this. The board's ticks and its slower code then delay a fiber by too
 * little to change who comes first, as long as no two fibers are due in the same period.
 */
const PERIOD = 60;

const PICTURES = ["images.createImage(`# . #`)", "images.createImage(`. # # . # #`)"];

export function randomScript(seed: number) {
  const random = new Random(seed, "script");
  const below = (count: number) => random.uint32() % count;
  const pick = <T>(items: T[]) => items[below(items.length)];
  const source = 5000 + seed;
  let marks = 0;
  // Distinct powers of two, so that different chains of waits end at different times.
  const lengths = [1, 2, 4, 8, 16, 32, 64].map((each) => each * PERIOD);
  const length = () => lengths.splice(below(lengths.length), 1)[0];

  function step(depth: number, isHandler: boolean): string {
    const value = 1 + below(2);
    // A V1 has room for only a few fibers, so a handler, which may run often, starts none.
    const kind = isHandler && depth < 2 ? pick([2, 3, 4, 8]) : below(depth > 1 ? 6 : 10);
    const waits = !isHandler && lengths.length > 0;
    if (kind === 0 && waits) return `basic.pause(${length()})`;
    if (kind === 1 && waits) return `${pick(PICTURES)}.showImage(${below(5) - 2}, ${length()})`;
    if (kind === 2 && depth > 0) return `control.waitForEvent(${source}, ${pick([0, value])})`;
    if (kind === 3 && depth > 0) return `${pick(PICTURES)}.plotImage(${below(5) - 2})`;
    if (kind < 6) {
      const count = pick([1, 1, 2, 7]);
      return isHandler
        ? ""
        : `for (let i = 0; i < ${count}; i++) control.raiseEvent(${source}, ${value})`;
    }
    if (kind < 8) return `control.inBackground(() => { ${body(depth + 1, isHandler)} })`;
    const flags = pick(["EventFlags.QueueIfBusy", "EventFlags.DropIfBusy"]);
    return `control.onEvent(${source}, ${pick([0, value, value])}, () => { ${body(depth + 1, true)} }, ${flags})`;
  }

  function body(depth: number, isHandler: boolean): string {
    const steps = Array.from({ length: depth === 0 ? 8 : 1 + below(3) }, () => {
      const mark = String.fromCharCode(97 + (marks++ % 26));
      return `mark("${mark}"); ${step(depth, isHandler)}`;
    });
    return `${steps.join("; ")}; mark(".")`;
  }

  return `control.inBackground(() => { ${body(0, false)} })
    settle(${130 * PERIOD}); screen()
    control.onEvent(${source}, 0, () => {})
    // Lets the fibers that still wait come to their ends.
    for (let i = 0; i < 200; i++) { control.raiseEvent(${source}, 1 + i % 2); basic.showLeds(\`.\`, 6) }
    trail = ""; basic.clearScreen()`;
}
