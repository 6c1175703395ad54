// The bug hunter: one check over many seeds, and then over fewer inputs.
import { parseInput } from "../../runtime/kernel/inputs";
import type { BenchPlan } from "../../runtime/kernel/plan";
import type { Check } from "../project/project";
import { canonical } from "./condition";
import type { Verdict } from "./examiner";
import type { CheckResult, Failure } from "./failure";
import { gesturesOf } from "./gestures";
import { startClue } from "./start-clue";

/** A sandbox with an `Examiner` in it. */
export interface ExaminerPort {
  examine(plan: BenchPlan | null, check: Check, seed: number): Verdict | Promise<Verdict>;
  goOnExamining(): Verdict | Promise<Verdict>;
}

/** Runs a check once, and says why it failed if it did. */
export interface Judge {
  (check: Check, seed: number): Promise<Failure | undefined>;
  readonly plan: BenchPlan;
}

export function judgeFor(port: ExaminerPort, plan: BenchPlan): Judge {
  let unsent: BenchPlan | null = plan;
  const judge = async (check: Check, seed: number): Promise<Failure | undefined> => {
    let verdict = await port.examine(unsent, check, seed);
    unsent = null;
    while (!verdict.done) verdict = await port.goOnExamining();
    return verdict.failure;
  };
  return Object.assign(judge, { plan });
}

/** Runs seeds 1 to `seeds`, each on whichever judge is free. */
export async function hunt(
  judges: readonly Judge[],
  check: Check,
  seeds: number,
  onProgress?: (soFar: CheckResult) => void,
): Promise<CheckResult> {
  let result: CheckResult = { name: check.name, runs: 0, failed: 0 };
  let next = 1;
  const failingSeeds: number[] = [];
  const work = async (judge: Judge): Promise<void> => {
    for (let seed = next++; seed <= seeds; seed = next++) {
      const failure = await judge(check, seed);
      if (failure && failure.cause !== "check") failingSeeds.push(seed);
      result = withRun(result, seed, failure);
      onProgress?.(result);
    }
  };
  await Promise.all(judges.map(work));
  const [judge] = judges;
  const clue = await startClue({
    plan: judge.plan,
    runs: seeds,
    failingSeeds: failingSeeds.sort((a, b) => a - b),
    passesWith: async (inputs, seed) =>
      !(await judge({ ...check, inputs: [...inputs, ...(check.inputs ?? [])] }, seed)),
  });
  return clue ? { ...result, clue } : result;
}

function withRun(result: CheckResult, seed: number, failure: Failure | undefined): CheckResult {
  const { runs, failed, firstFailingSeed = Infinity, firstPassingSeed = Infinity } = result;
  if (!failure)
    return { ...result, runs: runs + 1, firstPassingSeed: Math.min(firstPassingSeed, seed) };
  const first = seed < firstFailingSeed && { firstFailingSeed: seed, failure };
  return { ...result, runs: runs + 1, failed: failed + 1, ...first };
}

export interface Shrunk {
  readonly inputs: readonly string[];
  readonly failure: Failure;
}

/**
 * Drops the inputs that a failure doesn't need. Most checks fail with no inputs at all, so a move
 * is dropped only if the check goes wrong in the same way, and still passes where it passed.
 */
export async function shrink(judge: Judge, check: Check, result: CheckResult): Promise<Shrunk> {
  const { firstFailingSeed, firstPassingSeed } = result;
  let failure = result.failure!;
  if (failure.cause === "check") return { inputs: check.inputs ?? [], failure };
  const all = check.inputs ?? [];
  const inputsOf = (kept: readonly number[][]): string[] =>
    kept
      .flat()
      .sort((a, b) => a - b)
      .map((index) => all[index]);
  let moves = gesturesOf(all.map(parseInput));
  for (let size = moves.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let end = moves.length; end > 0; end -= size) {
      const fewer = [...moves.slice(0, Math.max(0, end - size)), ...moves.slice(end)];
      const tried = { ...check, inputs: inputsOf(fewer) };
      const again = await judge(tried, firstFailingSeed!);
      if (!again || symptom(again) !== symptom(failure)) continue;
      const control = failure.cause === "expectation" ? firstPassingSeed : undefined;
      if (control !== undefined && (await judge(tried, control))) continue;
      [moves, failure] = [fewer, again];
    }
  }
  // What comes after the failure can't be its cause.
  const inputs = inputsOf(moves).filter((input) => parseInput(input).time <= failure.at);
  return { inputs, failure };
}

function symptom({ cause, expectation, found, place }: Failure): string {
  return canonical([cause, expectation ?? null, found ?? null, place?.start ?? null]);
}
