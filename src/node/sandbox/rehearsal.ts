import { compileProgram } from "../../../codegen/compile";
import { shortagesSeen } from "../../../runtime/memory/shortage";
import type { Problem } from "../../../runtime/problem";
import { extensionsOf } from "../../project/extensions";
import type { Program, Project } from "../../project/project";
import { REHEARSAL_MS, REHEARSAL_PATIENCE_MS, rehearsalOf } from "../../run/rehearsal-plan";
import { openRunner } from "./sandbox";

const STEP_MS = 100;

/** The warnings about memory that only a run can give, from a run in the CLI's sandbox. */
export async function rehearse(
  project: Pick<Project, "packages">,
  program: Program,
  board: string | undefined = program.board,
): Promise<Problem[]> {
  const compiled = compileProgram({ ...program, board }, extensionsOf(project, program));
  const rehearsal = rehearsalOf(compiled.program, program.source);
  if (!rehearsal) return [];
  const runner = await openRunner(false);
  runner.start(rehearsal.plan, rehearsal.inputs, 0);
  const deadline = performance.now() + REHEARSAL_PATIENCE_MS;
  for (let time = STEP_MS; time <= REHEARSAL_MS && performance.now() < deadline; time += STEP_MS)
    runner.runUntil(time);
  // The device that it ran on is none of the project's.
  return shortagesSeen(runner.report().warnings, program.id).map((each) => ({
    ...each,
    device: undefined,
  }));
}
