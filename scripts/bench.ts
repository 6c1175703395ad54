// Measures Glowbench: `npm run bench`, or `npm run bench -- tiles time` for some of the parts.
// docs/maintainers/performance.md has the method.
import os from "node:os";
import { formatFigure, meetsGoal, type Part } from "./bench/figures";

/** Each is a file in scripts/bench that exports `measure`. */
const parts: readonly string[] = [
  "tiles",
  "flood",
  "floor",
  "time",
  "messages",
  "compute",
  "editor",
  "extension",
  "growth",
  "rooms",
];

const named = process.argv.length > 2 ? process.argv.slice(2) : parts;
const unknown = named.find((name) => !parts.includes(name));
if (unknown !== undefined) {
  console.error(`There is no part “${unknown}”. The parts are ${parts.join(", ")}.`);
  process.exit(2);
}

console.log(`${os.availableParallelism()} × ${os.cpus()[0].model}, Node ${process.version}`);
for (const name of named) {
  console.log(`\n${name} (load ${os.loadavg()[0].toFixed(1)})`);
  try {
    const { measure } = (await import(`./bench/${name}.ts`)) as { measure: Part };
    for await (const figure of measure()) {
      console.log(formatFigure(figure));
      if (!meetsGoal(figure)) process.exitCode = 1;
    }
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
