// A table that a device's program fills, and that outlasts a reset.
import type { Device } from "./device";

/** What a device's view says of its log. The rows are asked for only by those who show them. */
export type LogSummary = {
  /** How often it has been deleted. Until it next is, rows and columns are only added at the end. */
  readonly deletions: number;
  readonly columns: number;
  readonly rows: number;
  readonly isFull: boolean;
};

export interface LogTable {
  readonly columns: readonly string[];
  /** As text, as the device keeps them. A row that is older than a column has nothing there. */
  readonly rows: readonly (readonly string[])[];
}

/** The rows from one of them on. */
export interface LogPage extends LogTable {
  readonly deletions: number;
  /** When each row was written, in milliseconds on the bench's clock. */
  readonly times: readonly number[];
  /** The columns that the device fills in itself, with its own time. */
  readonly timeColumns: readonly string[];
}

export interface DataLog {
  summary(): LogSummary;
  pageFrom(row: number): LogPage;
}

/** A kind of device that has a data logger. Its view has the summary, as `log`. */
export interface KeepsLog {
  /** Absent until a program has used it. */
  readonly dataLog: DataLog | undefined;
}

export function dataLogOf(device: Device | undefined): DataLog | undefined {
  return (device as Partial<KeepsLog> | undefined)?.dataLog;
}

/** With a cell in every column of every row. */
export function logTableOf(device: Device): LogTable | undefined {
  const log = dataLogOf(device);
  if (!log) return undefined;
  const { columns, rows } = log.pageFrom(0);
  const filled = (row: readonly string[]): string[] =>
    Array.from({ length: Math.max(columns.length, row.length) }, (_, i) => row[i] ?? "");
  return { columns, rows: rows.map(filled) };
}
