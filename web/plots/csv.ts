import { csvStyleFor, toCsv } from "../../src/project/csv";
import { saveFile } from "../widgets/save-file";
import type { Line } from "./line";

/** A row for each x, and a column for each line. The lines share their `xs`. */
export function sideBySide(heading: string, lines: readonly Line[]): unknown[][] {
  const rows = (lines[0]?.xs ?? []).map((x, row) => [x, ...lines.map(({ ys }) => ys[row])]);
  return [[heading, ...lines.map(({ label }) => label)], ...rows];
}

export function saveCsv(name: string, rows: unknown[][]): void {
  saveFile(name, toCsv(rows, csvStyleFor(navigator.language)));
}
