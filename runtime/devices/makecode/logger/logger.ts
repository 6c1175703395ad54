// Puts rows together as the firmware of a micro:bit V2 does, which is not as MakeCode's simulator does.
import type { Device } from "../../../kernel/device";
import { newText, spend } from "../../../language/values";
import type { SerialLine } from "../serial-line";
import { UserError, words } from "../../../words";
import { LOG_BYTES, LogFile, type Outcome } from "./log-file";

/** The firmware's answers. */
export const OK = 0;
export const INVALID_PARAMETER = -1001;
const NO_RESOURCES = -1005;
const INVALID_STATE = -1015;

const LOG_FULL = { source: 44, value: 1 } as const;

/** By the milliseconds in one step of the last digit. All but milliseconds have two decimals. */
const UNITS: ReadonlyMap<number, string> = new Map([
  [1, "milliseconds"],
  [10, "seconds"],
  [600, "minutes"],
  [36_000, "hours"],
  [864_000, "days"],
]);

/** The board builds a row in its memory, of which it has hardly more than a whole log takes. */
const LONGEST_ROW = LOG_BYTES + 4096;

const BENCH_IS_FULL = words(
  "The boards' logs are too large together, so this one counts as full. A real board would have room.",
);

/** What the logger needs of its board. */
interface Host extends Device {
  readonly millis: number;
  readonly pins: { readonly serialLine: SerialLine };
  raise(source: number, value: number): void;
}

/** The log lies inside a comment of a web page, which `-->` would end. */
function cleaned(text: string, unwanted: RegExp): string {
  return text.replaceAll("-->", "___").replace(unwanted, "_");
}

const asCell = (text: string): string => cleaned(text, /[,\t\n]/g);

/** From power-on until the next reset. Only its file outlasts that. */
export class Logger {
  isMirrored: boolean = false;
  private ownFile: LogFile | undefined;
  private columns: string[] = [];
  private row: Map<string, string> | undefined;
  /** The characters of the columns' names, and those of the open row. */
  private readonly sizes: { columns: number; row: number } = { columns: 0, row: 0 };
  private known: Set<string> = new Set();
  private areColumnsNew: boolean = false;
  /** In milliseconds, or 0 for no time column. */
  private step: number = 0;
  private isFull: boolean = false;

  constructor(
    private readonly board: Host,
    before?: Logger,
  ) {
    this.ownFile = before?.ownFile;
    for (const name of this.ownFile?.columns ?? []) this.addColumn(name);
    this.areColumnsNew = false;
  }

  /** Absent until a program has used the logger. */
  get file(): LogFile | undefined {
    return this.ownFile;
  }

  setTimeStep(step: number): void {
    this.opened();
    this.step = Math.max(0, step);
  }

  beginRow(): number {
    this.opened();
    if (this.row) this.endRow();
    this.row = new Map();
    this.sizes.row = 0;
    return OK;
  }

  put(column: string, value: string): number {
    if (!this.row) this.beginRow();
    spend(this.board, column.length + value.length);
    const name = asCell(column);
    this.sizes.row += value.length - (this.row!.get(name)?.length ?? 0);
    this.addColumn(name);
    this.row!.set(name, asCell(value));
    if (this.sizes.columns + this.sizes.row > LONGEST_ROW)
      throw new UserError(words("This row of the log is too long for the board's memory."));
    return OK;
  }

  endRow(): number {
    const { row, board, step } = this;
    if (!row) return INVALID_STATE;
    const file = this.opened();
    const hasValues = [...row.values()].some(Boolean);
    if (step > 0) {
      const name = `Time (${UNITS.get(step) ?? ""})`;
      file.timeColumns.add(name);
      this.addColumn(name, file.bytes === 0);
      const steps = Math.floor(board.millis / step);
      row.set(name, step === 1 ? String(steps) : (steps / 100).toFixed(2));
    }
    this.row = undefined;
    spend(board, this.sizes.columns + this.sizes.row);
    if (this.areColumnsNew)
      this.report(file.writeHeadings([...this.columns]), `${this.columns.join(",")}\n`);
    this.areColumnsNew = false;
    if (hasValues) this.writeText(`${this.columns.map((name) => row.get(name) ?? "").join(",")}\n`);
    return this.isFull ? NO_RESOURCES : OK;
  }

  writeText(text: string): number {
    spend(this.board, text.length);
    const clean = cleaned(text, /\t/g);
    return this.report(this.opened().write(clean, this.board.time), clean);
  }

  erase(): void {
    this.opened().erase();
    [this.columns, this.known, this.row] = [[], new Set(), undefined];
    [this.sizes.columns, this.areColumnsNew, this.isFull] = [0, false, false];
    this.board.changed();
  }

  linesFrom(first: number): number {
    return this.opened().linesFrom(first);
  }

  textOf(first: number, count: number): string {
    return newText(this.board, this.opened().textOf(first, count));
  }

  private opened(): LogFile {
    if (!this.ownFile) this.board.changed();
    return (this.ownFile ??= new LogFile(this.board.bench));
  }

  private addColumn(name: string, isFirst: boolean = false): void {
    if (this.known.has(name)) return;
    this.known.add(name);
    this.columns[isFirst ? "unshift" : "push"](name);
    this.sizes.columns += name.length + 1;
    this.areColumnsNew = true;
  }

  private mirror(text: string): void {
    const { serialLine } = this.board.pins;
    const line = `${text.slice(0, -1)}\r\n`;
    if (serialLine.sendsOnPin) serialLine.send(line);
    else this.board.writeSerial(line);
  }

  private report(outcome: Outcome, text: string): number {
    const { board } = this;
    board.changed();
    if (outcome === "written") {
      if (this.isMirrored && text) this.mirror(text);
      return OK;
    }
    if (outcome === "bench is full") board.warn("logs", BENCH_IS_FULL);
    this.isFull = true;
    board.raise(LOG_FULL.source, LOG_FULL.value);
    return NO_RESOURCES;
  }
}
