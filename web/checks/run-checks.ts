// Runs checks in the page, in sandboxes of their own, so that the bench plays on.
import { sourceHash } from "../../codegen/source-hash";
import { conditionsOf } from "../../runtime/kernel/conditions";
import { parseInput } from "../../runtime/kernel/inputs";
import type { BenchPlan } from "../../runtime/kernel/plan";
import { hasErrors, type Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { CheckResult } from "../../src/checks/failure";
import { hunt, judgeFor, shrink, type Judge, type Shrunk } from "../../src/checks/hunt";
import type { Marks } from "../../src/checks/marks";
import type { Check, Project } from "../../src/project/project";
import type { Workbench } from "../workbench/workbench";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { Sandbox } from "../sandbox/sandbox";
import { checkVerdict } from "../sandbox/sandbox-api";
import { showToast } from "../widgets/toast";

const MOST_WORKERS = 4;
/** Fewer runs than this are over before another worker has started. */
const RUNS_PER_WORKER = 50;

const STUCK: Problem = {
  severity: "error",
  message: words("The checks could not be finished: the program stopped answering."),
};

export interface RunChecksOptions {
  /** Runs seeds 1 to this. */
  readonly seeds?: number;
  /** Ends the work at once. The marks are then those of the runs so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (soFar: readonly CheckResult[]) => void;
}

/** Starting a sandbox takes longer than most checks, so one is kept for the next time. */
let spare: Sandbox | undefined;

/** Packages are large, and a key is asked for at each render. */
const hashes: WeakMap<object, string> = new WeakMap();

function hashOf(packages: object): string {
  if (!hashes.has(packages)) hashes.set(packages, sourceHash(JSON.stringify(packages)));
  return hashes.get(packages)!;
}

/** Is the same for two projects on which any check gives the same result. */
export function benchKey(project: Project): string {
  const { programs, devices } = project;
  return JSON.stringify([
    programs.map(({ id, device, source, uses, files }) => [id, device, source, uses, files]),
    project.packages && hashOf(project.packages),
    devices,
    conditionsOf(project),
  ]);
}

async function planOf(project: Project): Promise<{ plan?: BenchPlan; problems: Problem[] }> {
  const { devices } = project;
  const used = project.programs.filter(({ id }) => devices.some(({ program }) => program === id));
  const results = await Promise.all(
    used.map(async (program) => compiler.compile(program, await loadExtensions(project, program))),
  );
  const problems = results.flatMap((result) => result.problems);
  const programs = results.flatMap((result) => result.program ?? []);
  return hasErrors(problems)
    ? { problems }
    : { plan: { seed: 1, programs, devices, ...conditionsOf(project) }, problems };
}

async function withJudges<T>(
  plan: BenchPlan,
  count: number,
  signal: AbortSignal | undefined,
  work: (judges: readonly Judge[]) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  if (spare?.stopped) spare = undefined;
  const sandboxes = Array.from({ length: count }, (_, i) => (i === 0 && spare) || new Sandbox());
  spare = undefined;
  const stop = (): void => sandboxes.forEach((sandbox) => sandbox.stop());
  signal?.addEventListener("abort", stop);
  try {
    const result = await work(sandboxes.map((sandbox) => judgeIn(sandbox, plan)));
    spare ??= sandboxes.shift();
    return result;
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

function judgeIn(sandbox: Sandbox, plan: BenchPlan): Judge {
  return judgeFor(
    {
      examine: (...args) => sandbox.ask((api) => api.examine(...args)).then(checkVerdict),
      goOnExamining: () => sandbox.ask((api) => api.goOnExamining()).then(checkVerdict),
    },
    plan,
  );
}

/** What keeps the checks from running, such as a program's error, is among the marks' problems. */
export async function runChecks(
  project: Project,
  checks: readonly Check[],
  { seeds = 1, signal, onProgress }: RunChecksOptions = {},
): Promise<Marks> {
  const { plan, problems } = await planOf(project);
  if (!plan) return { problems, checks: [] };
  const workers = Math.min(
    MOST_WORKERS,
    navigator.hardwareConcurrency,
    Math.ceil(seeds / RUNS_PER_WORKER),
  );
  const results: CheckResult[] = [];
  try {
    await withJudges(plan, workers, signal, async (judges) => {
      for (const [index, check] of checks.entries()) {
        results[index] = await hunt(judges, check, seeds, (soFar) => {
          results[index] = soFar;
          onProgress?.([...results]);
        });
      }
    });
  } catch {
    if (!signal?.aborted) return { problems: [...problems, STUCK], checks: [] };
  }
  return { problems, checks: results };
}

/** The inputs that a failed check needs in order to fail; all of them, if that can't be found out. */
export async function shrinkFailure(
  project: Project,
  check: Check,
  result: CheckResult,
  signal?: AbortSignal,
): Promise<Shrunk> {
  const whole = { inputs: check.inputs ?? [], failure: result.failure! };
  const { plan } = await planOf(project);
  if (!plan) return whole;
  return withJudges(plan, 1, signal, ([judge]) => shrink(judge, check, result)).catch(() => whole);
}

/** Opens a failed check's run on the timeline, at the moment it went wrong, with the odd devices marked. */
export function replayFailure(
  workbench: Workbench,
  check: Check,
  { firstFailingSeed, failure }: CheckResult,
): void {
  if (!failure || failure.cause === "check") return;
  const { bench } = workbench;
  if (bench.isRecording) {
    workbench.arrange({ panel: "checks", playing: false });
    return showToast(say("Save or cancel the check that is being recorded first."));
  }
  const inputs = (check.inputs ?? []).map(parseInput).sort((a, b) => a.time - b.time);
  workbench.openRun(
    { seed: firstFailingSeed, inputs, at: failure.at, isWhole: true },
    failure.devices,
  );
  // The marks are about this run alone.
  const { markedDevices } = workbench.layout;
  const stop = bench.abandoned.on(() => {
    stop();
    if (workbench.layout.markedDevices === markedDevices) workbench.markDevices([]);
  });
  if (failure.program && failure.place) workbench.markSpans(failure.program, [failure.place]);
}
