// What a project's checks came to, and a table of that for a spreadsheet.
import { hasErrors, type Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { english, type Speaker } from "../../speech/speaker";
import { COMMAS, toCsv, type CsvStyle } from "../project/csv";
import type { CheckResult } from "./failure";

export interface Marks {
  /** With an error here, no check was run, one is itself at fault, or part of the bench is left out. */
  readonly problems: readonly Problem[];
  readonly checks: readonly CheckResult[];
}

export function allPassed({ problems, checks }: Marks): boolean {
  return !hasErrors(problems) && checks.length > 0 && checks.every(({ failed }) => failed === 0);
}

const WORDS = {
  file: words("file"),
  problem: words("problem"),
  pass: words("pass"),
  fail: words("fail"),
  error: words("error"),
  of: words("of"),
};

/** Checks that share a name get a column each. */
function byColumn(checks: readonly CheckResult[]): Map<string, CheckResult> {
  const columns = new Map<string, CheckResult>();
  for (const check of checks) {
    let name = check.name;
    for (let n = 2; columns.has(name); n++) name = `${check.name} (${n})`;
    columns.set(name, check);
  }
  return columns;
}

/** One row a pupil and one column a check. */
export function marksCsv(
  rows: readonly (Marks & { readonly name: string })[],
  speaker: Speaker = english,
  style: CsvStyle = COMMAS,
): string {
  const say = (word: keyof typeof WORDS): string => speaker.say(WORDS[word]);
  const columns = [...new Set(rows.flatMap((row) => [...byColumn(row.checks).keys()]))];
  const cell = ({ runs, failed }: CheckResult): string =>
    failed === 0
      ? say("pass")
      : runs === 1
        ? say("fail")
        : `${say("fail")} (${failed} ${say("of")} ${runs})`;
  const lines = rows.map(({ name, problems, checks }) => {
    const error = problems.find((problem) => problem.severity === "error");
    const own = byColumn(checks);
    const cells = columns.map((column) =>
      own.has(column) ? cell(own.get(column)!) : error ? say("error") : "",
    );
    const reason = error ?? checks.find((check) => check.failure)?.failure;
    return [name, ...cells, reason ? speaker.say(reason.message) : ""];
  });
  return toCsv([[say("file"), ...columns, say("problem")], ...lines], style);
}
