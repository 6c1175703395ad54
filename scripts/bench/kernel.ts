// The kernel's cost in Node, without the page and without the compiler.
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { compileProgram } from "../../codegen/compile";
import { parseInput } from "../../runtime/kernel/inputs";
import type { BenchPlan } from "../../runtime/kernel/plan";
import { inEnglish } from "../../speech/speaker";
import type { Check, Project } from "../../src/project/project";
import { planBench } from "../../src/run/plan";
import type { Cost, Job } from "./kernel-probe";

const PROBE = ".cache/bench/kernel-probe.js";

// Bundled as the product is, because tsx's own additions slow every closure down.
buildSync({
  entryPoints: ["scripts/bench/kernel-probe.ts"],
  outfile: PROBE,
  bundle: true,
  platform: "node",
  format: "esm",
  target: "es2022",
});

function planOf(project: Project): BenchPlan {
  const { plan, problems } = planBench(project, 1);
  if (!plan) throw new Error(inEnglish(problems[0].message));
  return plan;
}

function probe(job: Job): Cost {
  const options = { input: JSON.stringify(job), encoding: "utf8" } as const;
  return JSON.parse(execFileSync(process.execPath, ["--expose-gc", PROBE], options)) as Cost;
}

/** The engine's optimising is part of the cost, unless `warm` is set. */
export function kernelCost(
  project: Project,
  inputs: readonly string[],
  until: number,
  warm: boolean = false,
): Cost {
  return probe({ plan: planOf(project), inputs: inputs.map(parseInput), until, warm });
}

/** With the debugger's code, and no breakpoint. */
export function debuggedCost(project: Project, until: number): Cost {
  const programs = project.programs.map(
    (each) => compileProgram({ ...each, debug: true }).program!,
  );
  return probe({ plan: { ...planOf(project), programs }, inputs: [], until });
}

export function huntCost(project: Project, check: Check, seeds: number): Cost {
  return probe({ plan: planOf(project), check, seeds });
}
