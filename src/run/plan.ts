import { compileProgram } from "../../codegen/compile";
import { conditionsOf } from "../../runtime/kernel/conditions";
import type { BenchPlan } from "../../runtime/kernel/plan";
import { hasErrors, type Problem } from "../../runtime/problem";
import { extensionsOf } from "../project/extensions";
import type { Project } from "../project/project";

export interface Planned {
  /** Absent if a program has an error. */
  readonly plan?: BenchPlan;
  readonly problems: readonly Problem[];
}

/** Compiles the programs that the project's devices run. */
export function planBench(project: Project, seed: number): Planned {
  const used = new Set(project.devices.map((device) => device.program));
  const results = project.programs
    .filter(({ id }) => used.has(id))
    .map((program) => compileProgram(program, extensionsOf(project, program)));
  const problems = results.flatMap((result) => result.problems);
  if (hasErrors(problems)) return { problems };
  const programs = results.flatMap((result) => result.program ?? []);
  return { plan: { seed, programs, devices: project.devices, ...conditionsOf(project) }, problems };
}
