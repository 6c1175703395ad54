import type { LogPage, LogSummary } from "../../runtime/kernel/data-log";
import type { Line } from "./line";

/** More would be no use on a screen. The CSV has them all. */
export const MOST_COLUMNS = 40;

/** Not "007", and no more digits than a spreadsheet keeps: those are names. */
const NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d+)?(e[-+]?\d{1,2})?$/;

export function numberIn(cell: string | undefined): number | undefined {
  return cell && NUMBER.test(cell) ? Number(cell) : undefined;
}

/** The page's copy of one device's log, between two deletions. It only ever grows. */
export class LogCopy {
  columns: readonly string[] = [];
  readonly rows: (readonly string[])[] = [];
  private timeColumns: readonly string[] = [];
  private readonly points: { xs: number[]; ys: number[] }[] = [];

  constructor(
    /** The same for all runs that are sure to go alike, as before and after a rewind. */
    readonly timeline: object,
    readonly device: string,
    readonly deletions: number,
  ) {}

  isOf(timeline: object, device: string, { deletions }: LogSummary): boolean {
    return timeline === this.timeline && device === this.device && deletions === this.deletions;
  }

  lacks({ columns, rows }: LogSummary): boolean {
    return columns > this.columns.length || rows > this.rows.length;
  }

  /** `page` begins with the first row that is not here yet. */
  add({ columns, rows, times, timeColumns }: LogPage): void {
    if (columns.length > this.columns.length) this.columns = columns;
    this.timeColumns = timeColumns;
    rows.forEach((row, index) => {
      this.rows.push(row);
      row.slice(0, MOST_COLUMNS).forEach((cell, column) => {
        const value = numberIn(cell);
        if (value === undefined) return;
        const { xs, ys } = (this.points[column] ??= { xs: [], ys: [] });
        xs.push(times[index]);
        ys.push(value);
      });
    });
  }

  /** One for each column that has numbers in it, over the bench's time. */
  get lines(): Line[] {
    return this.columns
      .map((label, column) => ({ key: label, label, points: this.points[column] }))
      .filter(({ label, points }) => points && !this.timeColumns.includes(label))
      .map(({ key, label, points }, colour) => ({ key, label, colour, ...points }));
  }

  /** For a spreadsheet, which writes numbers with its own decimal mark. */
  sheet({ columns, rows }: LogSummary): unknown[][] {
    const names = this.columns.slice(0, columns);
    const cellsOf = (row: readonly string[]): unknown[] =>
      Array.from(
        { length: Math.max(names.length, row.length) },
        (_, column) => numberIn(row[column]) ?? row[column] ?? "",
      );
    return [names, ...this.rows.slice(0, rows).map(cellsOf)];
  }
}
