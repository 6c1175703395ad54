import type { Command } from "commander";
import { deviceKind } from "../../../../runtime/devices";
import { checkInput, parseInput } from "../../../../runtime/kernel/inputs";
import type { BenchPlan, Input } from "../../../../runtime/kernel/plan";
import { limits } from "../../../../runtime/limits";
import { hasErrors } from "../../../../runtime/problem";
import { UserError, words, type Words } from "../../../../runtime/words";
import { inEnglish } from "../../../../speech/speaker";
import { ALL_SCHEMES, type BrokerAddress } from "../../../cloud/address";
import { spacedOut, withCopies } from "../../../project/copies";
import type { Project } from "../../../project/project";
import { shapes, type Shape } from "../../../project/shapes";
import type { RunReport } from "../../../run/runner";
import type { RunnerHandle } from "../../sandbox/sandbox";
import { addFaultOptions, withFaults, type FaultOptions } from "../fault-options";
import { addFloorOptions, withFloorOptions, type FloorOptions } from "../floor-options";
import { inputsOf, type Input as FileInput, type OpenOptions } from "../open";
import * as shared from "../options";
import { packageOption } from "../package-option";
import { ProgressBar } from "../progress";
import { forEachFile, type FileResult } from "../results";
import { describeRun, leftOutWarnings, runJson } from "../run-output";

const LONGEST_RUN_MS = 2 ** 32;
const MOST_FRAMES = 1_000_000;
const PROGRESS_STEPS = 200;

interface RunOptions extends FaultOptions, FloorOptions, OpenOptions {
  readonly count?: number;
  readonly shape?: Shape;
  readonly spacing?: number;
  readonly for: number;
  readonly seed: number;
  readonly input?: readonly Input[];
  readonly every?: number;
  readonly broker?: BrokerAddress;
  readonly trusted?: boolean;
  readonly json?: boolean;
}

export function runCommand(cli: Command): void {
  const { wholeNumber } = shared;
  addFaultOptions(addFloorOptions(cli.command("run")))
    .description("run projects in virtual time and show what the devices did")
    .argument("<file...>", shared.FILE_HELP)
    .addOption(shared.deviceOption())
    .addOption(shared.boardOption())
    .addOption(packageOption())
    .option("--count <n>", "run copies of the first program", wholeNumber(1, limits.devices))
    .addOption(shared.choiceOption("--shape <shape>", "how the copies lie", shapes))
    .option("--spacing <metres>", "how far apart the boards stand", shared.metres)
    .option("--for <ms>", "how long to run", wholeNumber(0, LONGEST_RUN_MS), 5000)
    .option("--seed <n>", "fixes all that is random", wholeNumber(0, 2 ** 32 - 1), 1)
    .option("--input <input>", 'as in "500 1 click B"; give it once for each', addInput)
    .option("--every <ms>", "also record the displays this often", wholeNumber(1, LONGEST_RUN_MS))
    .option("--broker <url>", "run in real time, joined to this MQTT broker")
    .addOption(shared.trustedOption())
    .addOption(shared.jsonOption())
    .action((files: string[], given: Omit<RunOptions, "broker">, command: Command) => {
      const options = { ...given, broker: shared.brokerOption(command, ALL_SCHEMES) };
      return forEachFile(inputsOf(files), options.json, (file) => runFile(file, options));
    });
}

function addInput(text: string, earlier: readonly Input[] = []): Input[] {
  return [...earlier, shared.asUsage(() => parseInput(text))];
}

function laidOut(project: Project, { count, shape, spacing }: RunOptions): Project {
  const copied = count || shape ? withCopies(project, shape, count) : project;
  return spacing === undefined ? copied : spacedOut(copied, shape ?? "line", spacing);
}

async function runFile(file: FileInput, options: RunOptions): Promise<FileResult> {
  const given = await file.open(options);
  const opened = withFloorOptions({ ...given, project: laidOut(given.project, options) }, options);
  // The compiler is large, and `serve` and `--help` shouldn't wait for it.
  const { planBench } = await import("../../../run/plan");
  const { plan, problems } = planBench(withFaults(opened.project, options), options.seed);
  if (!plan) return { ok: false, problems: [...opened.problems, ...problems] };
  checkRequest(plan, options);
  const report = await play(plan, options);
  return {
    ok: !hasErrors(opened.problems) && report.devices.every((device) => !device.error),
    problems: [
      ...opened.problems,
      ...problems,
      ...report.warnings,
      ...leftOutWarnings(report.leftOut),
    ],
    details: runJson(report),
    describe: () => describeRun(report),
  };
}

function checkRequest({ devices, programs }: BenchPlan, options: RunOptions): void {
  for (const input of options.input ?? []) {
    const device = devices.find(({ id }) => id === input.device);
    const program = programs.find(({ id }) => id === device?.program);
    const exists = (other: string): boolean => devices.some(({ id }) => id === other);
    checkInput(input, program && deviceKind(program.device), exists);
  }
  if (options.every && (options.for / options.every) * devices.length > MOST_FRAMES) {
    throw new UserError(
      words("That would record more than the limit of {mostFrames} frames. Make --every larger.", {
        mostFrames: MOST_FRAMES,
      }),
    );
  }
}

async function play(plan: BenchPlan, options: RunOptions): Promise<RunReport> {
  const { openRunner } = await import("../../sandbox/sandbox");
  const runner = await openRunner(options.trusted ?? false);
  const progress = new ProgressBar();
  runner.start(plan, options.input ?? [], options.every ?? 0);
  if (options.broker) return playLive(runner, plan, options.broker, options.for);
  try {
    for (let step = 1; step <= PROGRESS_STEPS; step++) {
      const time = Math.round((options.for * step) / PROGRESS_STEPS);
      runner.runUntil(time);
      progress.show(step / PROGRESS_STEPS, `${time} of ${options.for} ms`);
    }
  } finally {
    progress.clear();
  }
  return runner.report();
}

async function playLive(
  runner: RunnerHandle,
  plan: BenchPlan,
  broker: BrokerAddress,
  duration: number,
): Promise<RunReport> {
  const { runLive } = await import("../../sandbox/live-run");
  const announce = (news: Words): void => console.error(inEnglish(news));
  const warnings = await runLive({ runner, plan, broker, duration, announce });
  const report = runner.report();
  return { ...report, warnings: [...report.warnings, ...warnings] };
}
