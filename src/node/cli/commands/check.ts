import { Option, type Command } from "commander";
import pc from "picocolors";
import type { Problem } from "../../../../runtime/problem";
import { joined, quotedList, UserError, words } from "../../../../runtime/words";
import { english, inEnglish } from "../../../../speech/speaker";
import { benchOf, onBench, onlyKindOf, type CheckedBench } from "../../../checks/checked-bench";
import type { CheckResult } from "../../../checks/failure";
import { hunt, judgeFor } from "../../../checks/hunt";
import { allPassed, marksCsv, type Marks } from "../../../checks/marks";
import { COMMAS, type CsvStyle } from "../../../project/csv";
import { openableEnding } from "../../../project/file-names";
import type { Opened } from "../../../files/open-file";
import { loanOf, withLoan, type Loan } from "../../../lessons/handed-out";
import type { Check, Project } from "../../../project/project";
import { addFaultOptions, withFaults, type FaultOptions } from "../fault-options";
import { addFloorOptions, withFloorOptions, type FloorOptions } from "../floor-options";
import { inputsOf, openArgument, type Input, type OpenOptions } from "../open";
import * as shared from "../options";
import { packageOption } from "../package-option";
import { ProgressBar } from "../progress";
import { explain, forEachFile, printable, problemOf } from "../results";

const MOST_SEEDS = 1_000_000;

interface CheckOptions extends FaultOptions, FloorOptions, OpenOptions {
  readonly checks?: string;
  readonly ownBench?: boolean;
  readonly seeds: number;
  readonly trusted?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly separator: CsvStyle["separator"];
}

/** What `--checks` names. */
interface Borrowed {
  readonly checks: readonly Check[];
  readonly bench: CheckedBench;
  readonly loan: Loan | undefined;
  /** What is left out of the bench, and so bears on every file's marks. */
  readonly errors: readonly Problem[];
}

export function checkCommand(cli: Command): void {
  addFaultOptions(addFloorOptions(cli.command("check")))
    .description("run projects' checks, over as many seeds as you like")
    .argument("<file...>", shared.FILE_HELP)
    .addOption(shared.deviceOption())
    .addOption(shared.boardOption())
    .addOption(packageOption())
    .option("--checks <project>", "run each file's programs on this project's bench, by its checks")
    .option("--own-bench", "with --checks: keep each file's own devices, wires and faults")
    .option("--seeds <n>", "run seeds 1 to n", shared.wholeNumber(1, MOST_SEEDS), 1)
    .addOption(shared.trustedOption())
    .addOption(shared.jsonOption())
    .addOption(new Option("--csv", "print a table of files by checks").conflicts("json"))
    .addOption(
      shared
        .choiceOption("--separator <sign>", "what stands between the cells of --csv", [",", ";"])
        .default(","),
    )
    .action(checkFiles);
}

async function checkFiles(files: string[], options: CheckOptions): Promise<void> {
  const borrowed = options.checks === undefined ? undefined : await borrowFrom(options.checks);
  const mark = (file: Input): Promise<Marks> =>
    markFile(file, borrowed, options).catch((error: unknown) => ({
      problems: [problemOf(error)],
      checks: [],
    }));
  if (options.csv) {
    const rows = [];
    for await (const input of inputsOf(files))
      rows.push({ name: input.file, ...(await mark(input)) });
    if (!rows.every(allPassed)) process.exitCode = 1;
    const csv = marksCsv(rows, english, { ...COMMAS, separator: options.separator });
    process.stdout.write(csv.split("\n").map(printable).join("\n"));
    return;
  }
  await forEachFile(inputsOf(files), options.json, async (file) => {
    const marks = await mark(file);
    const { problems, checks } = marks;
    const describe =
      checks.length > 0 ? (): string => checks.map(describeCheck).join("\n") : undefined;
    return { ok: allPassed(marks), problems, details: { checks: checks.map(checkJson) }, describe };
  });
}

function required(checks: readonly Check[] | undefined): readonly Check[] {
  if (checks?.length) return checks;
  throw new UserError(words("This project has no checks."));
}

async function borrowFrom(file: string): Promise<Borrowed> {
  try {
    const { project, problems } = await openArgument(file);
    const errors = problems
      .filter(({ severity }) => severity === "error")
      .map((each) => ({ ...each, message: joined(["--checks", each.message], ": ") }));
    return {
      checks: required(project.checks),
      bench: benchOf(project),
      loan: loanOf(project),
      errors,
    };
  } catch (error) {
    throw new Error(printable(`--checks ${file}: ${inEnglish(explain(error))}`), { cause: error });
  }
}

/** One that does without is lent nothing: a package acts as it starts, which could change the marks. */
async function withNeededLoan(project: Project, loan: Loan | undefined): Promise<Project> {
  const { planBench } = await import("../../../run/plan");
  return loan && !planBench(project, 1).plan ? withLoan(project, loan) : project;
}

async function openOnBench(
  file: Input,
  borrowed: Borrowed | undefined,
  options: CheckOptions,
): Promise<Opened> {
  if (!borrowed || options.ownBench) return file.open(options);
  const isBare = openableEnding(file.opens) === ".ts";
  const kind = isBare ? onlyKindOf(borrowed.bench) : undefined;
  const opened = await file.open({ ...options, device: options.device ?? kind });
  const own = isBare ? await withNeededLoan(opened.project, borrowed.loan) : opened.project;
  const { project, problems } = onBench(own, borrowed.bench, borrowed.checks);
  return { project, problems: [...borrowed.errors, ...opened.problems, ...problems] };
}

async function markFile(
  file: Input,
  borrowed: Borrowed | undefined,
  options: CheckOptions,
): Promise<Marks> {
  const opened = withFloorOptions(await openOnBench(file, borrowed, options), options);
  const checks = borrowed?.checks ?? required(opened.project.checks);
  const { planBench } = await import("../../../run/plan");
  const { plan, problems } = planBench(withFaults(opened.project, options), 1);
  if (!plan) return { problems: [...opened.problems, ...problems], checks: [] };
  const { openRunner } = await import("../../sandbox/sandbox");
  const judge = judgeFor(await openRunner(options.trusted ?? false), plan);
  const progress = new ProgressBar();
  const results: CheckResult[] = [];
  const show = ({ runs, failed }: CheckResult): void => {
    const done = (results.length + runs / options.seeds) / checks.length;
    progress.show(done, `${runs} of ${options.seeds} runs, ${failed} failed`);
  };
  try {
    for (const check of checks) results.push(await hunt([judge], check, options.seeds, show));
  } finally {
    progress.clear();
  }
  return {
    problems: [...opened.problems, ...problems, ...results.flatMap(faultyCheck)],
    checks: results,
  };
}

function faultyCheck({ name, failure }: CheckResult): Problem[] {
  if (failure?.cause !== "check") return [];
  return [{ severity: "error", message: joined([quotedList([name]), failure.message], ": ") }];
}

function checkJson(result: CheckResult): object {
  const { name, runs, failed, firstFailingSeed, failure, clue } = result;
  const why = failure && {
    message: inEnglish(failure.message),
    at: failure.at,
    devices: failure.devices,
    line: failure.place?.line,
    clue: clue && inEnglish(clue),
  };
  return { name, runs, failed, firstFailingSeed: firstFailingSeed ?? null, failure: why };
}

function describeCheck(result: CheckResult): string {
  const { name, runs, failed, firstFailingSeed, failure, clue } = result;
  const title = printable(name);
  if (!failure)
    return `  ${pc.green("✓")} ${title}${runs > 1 ? `: passes in all ${runs} runs` : ""}`;
  const count =
    runs > 1 ? `: fails in ${failed} of ${runs} runs, first with seed ${firstFailingSeed}` : "";
  const why = [failure.message, ...(clue ? [clue] : [])].map((line) => printable(inEnglish(line)));
  return [`  ${pc.red("✗")} ${title}${count}`, ...why].join("\n    ");
}
