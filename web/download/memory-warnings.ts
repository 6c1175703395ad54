import { shortagesSeen } from "../../runtime/memory/shortage";
import type { Problem } from "../../runtime/problem";
import type { Program, Project } from "../../src/project/project";
import { REHEARSAL_MS, REHEARSAL_PATIENCE_MS, rehearsalOf } from "../../src/run/rehearsal-plan";
import type { Workbench } from "../workbench/workbench";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { precompiled } from "../compiler/precompiled";
import { Sandbox } from "../sandbox/sandbox";
import { checkUpdate } from "../sandbox/sandbox-api";

/** Plays the program in a sandbox of its own, so that the bench plays on. */
async function rehearse(project: Project, program: Program): Promise<readonly Problem[]> {
  const extensions = await loadExtensions(project, program);
  const ready = extensions ? undefined : precompiled(program);
  const compiled = ready ?? (await compiler.compile(program, extensions));
  const rehearsal = rehearsalOf(compiled.program, program.source);
  if (!rehearsal) return [];
  const sandbox = new Sandbox();
  try {
    await sandbox.ask((api) => api.start(rehearsal.plan, rehearsal.inputs));
    const deadline = performance.now() + REHEARSAL_PATIENCE_MS;
    for (;;) {
      const { time, problems } = checkUpdate(await sandbox.ask((api) => api.advance(REHEARSAL_MS)));
      if (time >= REHEARSAL_MS || performance.now() >= deadline) return problems;
    }
  } catch (error) {
    // The bench says so if a program stops answering, and that is no reason to keep its file back.
    if (sandbox.stopped) return [];
    throw error;
  } finally {
    sandbox.stop();
  }
}

/** The warnings about memory that only a run can give: the bench's, or else a rehearsal's. */
export async function memoryWarnings(
  { bench, project }: Workbench,
  program: Program,
  board?: string,
): Promise<Problem[]> {
  const seen = shortagesSeen(bench.problems, program.id, board);
  return seen.length > 0
    ? seen
    : shortagesSeen(await rehearse(project, program), program.id, board);
}
