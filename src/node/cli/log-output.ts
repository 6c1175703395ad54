// A board's data log, for the terminal.
import pc from "picocolors";
import type { LogTable } from "../../../runtime/kernel/data-log";
import { printable } from "./results";

const ROWS_SHOWN = 10;
const COLUMNS_SHOWN = 12;
const WIDEST_CELL = 24;

function shortened(cell: string): string {
  const letters = [...printable(cell)];
  return letters.length > WIDEST_CELL
    ? `${letters.slice(0, WIDEST_CELL - 1).join("")}…`
    : letters.join("");
}

/** Its last rows, under their headings. */
export function describeLog({ columns, rows }: LogTable): string[] {
  const table = [columns, ...rows.slice(-ROWS_SHOWN)].map((row) =>
    row.slice(0, COLUMNS_SHOWN).map(shortened),
  );
  const widthOf = (column: number): number =>
    Math.max(...table.map((row) => row[column]?.length ?? 0));
  const [headings, ...body] = table.map((row) =>
    row.map((cell, column) => cell.padStart(widthOf(column))).join("  "),
  );
  const isCut = rows.length > ROWS_SHOWN || columns.length > COLUMNS_SHOWN;
  const count = `Data log: ${rows.length} ${rows.length === 1 ? "row" : "rows"}`;
  const title = pc.dim(isCut ? `${count} (--json has all of it)` : count);
  return [title, ...(headings ? [pc.bold(headings)] : []), ...body];
}
