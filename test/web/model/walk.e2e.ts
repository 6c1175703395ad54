// Random walks through the real page. docs/maintainers/testing.md says how to run them for longer.
import fs from "node:fs";
import { it } from "node:test";
import { Walk } from "./walk";

const { WALK_MINUTES, WALK_SEED = 1, WALK_STEPS = WALK_MINUTES ? 150 : 12 } = process.env;

it("keeps what is shown, stored and running the same, whatever users do", async (test) => {
  const end = Date.now() + Number(WALK_MINUTES ?? 0) * 60_000;
  const failures = [];
  let [seed, steps] = [Number(WALK_SEED), 0];
  do {
    const walk = new Walk(seed);
    try {
      await walk.run(Number(WALK_STEPS));
    } catch (cause) {
      const report = `.cache/walk-${seed}`;
      const story = `Seed ${seed}:\n${walk.trail.join("\n")}`;
      fs.writeFileSync(`${report}.txt`, `${story}\n\n${cause.stack}\n`);
      await walk.page.screenshot({ path: `${report}.png` });
      await walk.page.context().close();
      failures.push(new Error(`${story}\nSee ${report}.png`, { cause }));
    }
    steps += walk.trail.length - 1;
    seed++;
  } while (Date.now() < end);
  test.diagnostic(`Seeds ${WALK_SEED} to ${seed - 1}: ${steps} steps, ${failures.length} failed`);
  if (failures.length > 0) throw failures[0];
});
