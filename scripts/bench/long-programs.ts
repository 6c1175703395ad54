// What programs of several shapes cost at the limit on lines and at a quarter of it, in CPU time.
import { compileProgram } from "../../codegen/compile";
import { toSketch } from "../../codegen/cpp/sketch";
import { toBlocks } from "../../codegen/decompile/decompile";
import { checkProgram } from "../../codegen/frontend/check";
import { environmentOf } from "../../runtime/environment";
import { limits } from "../../runtime/limits";
import { hasErrors, type Problem } from "../../runtime/problem";
import { figure, type Figure } from "./figures";

function repeated(count: number, part: (i: number) => string, joint: string = "\n"): string {
  return Array.from({ length: count }, (_, i) => part(i)).join(joint);
}

/** Each may use `x`. */
const shapes = {
  "x += n": (lines): string => repeated(lines, (i) => `x += ${i}`),
  ifs: (lines): string => repeated(lines, (i) => `if (x > ${i}) x++`),
  variables: (lines): string =>
    `${repeated(lines / 2, (i) => `let v${i} = ${i}`)}\n${repeated(lines / 2, (i) => `x = v${i}`)}`,
  functions: (lines): string => repeated(lines / 2, (i) => `function f${i}() { x++ }\nf${i}()`),
  "one sum": (lines): string => `x = ${repeated(lines, () => "x", " +\n")}`,
} satisfies Record<string, (lines: number) => string>;

/** Each checks the program first, and gives its problems. */
const jobs = {
  compiled: (source): Problem[] =>
    compileProgram({ id: "main", device: "microbit", source }).problems,
  "as blocks": (source): Problem[] => {
    const checked = checkProgram(source, environmentOf({ device: "microbit" }));
    toBlocks(checked);
    return checked.problems;
  },
  "as a sketch": (source): Problem[] => {
    const checked = checkProgram(source, environmentOf({ device: "panel" }));
    return [...checked.problems, ...toSketch(checked).problems];
  },
} satisfies Record<string, (source: string) => readonly Problem[]>;

const CASES: readonly [keyof typeof shapes, keyof typeof jobs][] = [
  ["x += n", "compiled"],
  ["ifs", "compiled"],
  ["variables", "compiled"],
  ["functions", "compiled"],
  ["one sum", "compiled"],
  ["x += n", "as blocks"],
  ["x += n", "as a sketch"],
];

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function* longPrograms(): Iterable<Figure> {
  for (const [shape, job] of CASES) {
    const costAt = (lines: number): number => {
      // Room for the declaration, with an even number of lines left.
      const source = `let x = 0\n${shapes[shape](lines - 2)}`;
      return cpuMs(() => {
        if (hasErrors(jobs[job](source)))
          throw new Error(`${lines} lines of ${shape} are refused.`);
      });
    };
    const quarter = limits.programLines / 4;
    // The first run is the engine's, to optimise in.
    const [, small, large] = [quarter, quarter, limits.programLines].map(costAt);
    yield figure(`${shape}, ${job}: 5,000 lines`, small, "ms");
    yield figure("  20,000 lines", large, "ms");
    yield figure("  against 5,000", large / small, "×", { atMost: 6 });
  }
  const line = "x += 1; ".repeat(limits.fileBytes / 8);
  const refusal = cpuMs(() => void jobs.compiled(line));
  yield figure("refusing one line of 16 MB", refusal, "ms", { atMost: 1000 });
}
