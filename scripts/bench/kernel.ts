// The kernel's cost in Node, without the page and without the compiler.
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { compileProgram } from "../../codegen/compile";
import { parseInput } from "../../runtime/kernel/inputs";
import type { BenchPlan } from "../../runtime/kernel/plan";
import type { Project } from "../../src/project/project";
import type { Cost, Job } from "./kernel-probe";

const PROBE = ".cache/bench/kernel-probe.cjs";

// Bundled as the product is, because tsx's own additions slow every closure down.
buildSync({
  entryPoints: ["scripts/bench/kernel-probe.ts"],
  outfile: PROBE,
  bundle: true,
  platform: "node",
  target: "es2022",
});

export function planOf({ programs, devices }: Project): BenchPlan {
  const compiled = programs.map((source) => {
    const { program, problems } = compileProgram(source);
    if (!program) throw new Error(problems[0].message.en);
    return program;
  });
  return { seed: 1, programs: compiled, devices };
}

export function kernelCost(project: Project, inputs: readonly string[], until: number): Cost {
  const job: Job = { plan: planOf(project), inputs: inputs.map(parseInput), until };
  const options = { input: JSON.stringify(job), encoding: "utf8" } as const;
  return JSON.parse(execFileSync(process.execPath, ["--expose-gc", PROBE], options)) as Cost;
}
