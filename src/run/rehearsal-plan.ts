// A program is played for a little while before it is exported, to see whether it outgrows the device.
import { deviceKind } from "../../runtime/devices";
import type { BenchPlan, CompiledProgram, Input } from "../../runtime/kernel/plan";

/** Of virtual time. */
export const REHEARSAL_MS = 20_000;
/** A program that never pauses is slow to run, and an export shouldn't wait for all of it. */
export const REHEARSAL_PATIENCE_MS = 1500;

export interface Rehearsal {
  readonly plan: BenchPlan;
  readonly inputs: readonly Input[];
}

/** The program alone on a bench. Absent if a run can show nothing that the source doesn't. */
export function rehearsalOf(
  program: CompiledProgram | undefined,
  source: string,
): Rehearsal | undefined {
  if (!program?.budget?.heap && !program?.budget?.recursions.length) return undefined;
  const { trialInputs = [] } = deviceKind(program.device);
  const ofUse = trialInputs.filter(({ ifSourceHas = "" }) => source.includes(ifSourceHas));
  const inputs = ofUse.map(({ input }, i): Input => {
    const [action, ...args] = input.split(" ");
    return { time: 1000 * (i + 1), device: "1", action, args };
  });
  const devices = [{ id: "1", program: program.id, at: [0, 0] as const }];
  return { plan: { seed: 1, programs: [program], devices }, inputs };
}
