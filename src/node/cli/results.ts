// What every command does with its files: each gets one result, and a bad one stops no other.
import pc from "picocolors";
import { libraryEntry } from "../../../runtime/library";
import { LineError, type MissingPackage, type Problem } from "../../../runtime/problem";
import { UserError, verbatim, type Words } from "../../../runtime/words";
import { inEnglish } from "../../../speech/speaker";
import type { Input } from "./open";

export interface FileResult {
  readonly ok: boolean;
  readonly problems: readonly Problem[];
  /** The command's own part of the JSON line. */
  readonly details?: object;
  /** The same for people. */
  readonly describe?: () => string;
}

export function explain(error: unknown): Words {
  if (error instanceof UserError) return error.words;
  const message = error instanceof Error ? error.message : String(error);
  return verbatim(message);
}

export function problemOf(error: unknown): Problem {
  return error instanceof LineError
    ? error.problem
    : { severity: "error", message: explain(error) };
}

/** Users' text can't move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\t)\p{Cc}/gu, "\uFFFD");
}

function problemJson({ severity, message, program, place, lacks }: Problem): object {
  return {
    severity,
    message: inEnglish(message),
    program,
    file: place?.file,
    line: place?.line,
    column: place?.column,
    lacks,
  };
}

export function describeProblem({ severity, message, program, place, lacks }: Problem): string {
  const label = severity === "error" ? pc.red(severity) : pc.yellow(severity);
  const where = [program, place?.file, place && `line ${place.line}`].filter(Boolean).join(", ");
  const text = inEnglish(message) + (lacks && severity === "error" ? ` ${howToGive(lacks)}` : "");
  return `${label}${where && ` in ${printable(where)}`}: ${printable(text)}`;
}

function howToGive({ key, from }: MissingPackage): string {
  if (!from && libraryEntry(key)) return `Give --package ${key}.`;
  return `${from ? `Download ${from}, and give` : "Give"} its folder with --package ${key}=DIR.`;
}

export async function forEachFile(
  inputs: Iterable<Input> | AsyncIterable<Input>,
  json: boolean | undefined,
  work: (input: Input) => Promise<FileResult>,
): Promise<void> {
  for await (const input of inputs) {
    const { file } = input;
    const result = await work(input).catch((error: unknown): FileResult => ({
      ok: false,
      problems: [problemOf(error)],
    }));
    if (!result.ok) process.exitCode = 1;
    if (json) printJson(file, result);
    else printForPeople(file, result);
  }
}

function printJson(file: string, { ok, problems, details }: FileResult): void {
  console.log(JSON.stringify({ file, ok, problems: problems.map(problemJson), ...details }));
}

function printForPeople(file: string, { problems, describe }: FileResult): void {
  // A share link can be pages long.
  const name = printable(file.length > 100 ? `${file.slice(0, 60)}…` : file);
  for (const problem of problems) console.error(`${name}: ${describeProblem(problem)}`);
  if (describe) console.log(`${pc.bold(name)}\n${describe()}`);
}
