import type { Bench } from "../../../kernel/bench";
import type { DataLog, LogPage, LogSummary } from "../../../kernel/data-log";
import { encodeUtf8 } from "../../../language/utf8";
import { limits } from "../../../limits";

/** The bytes of text that the board's interface chip has room for. */
export const LOG_BYTES = 121_852;

/** What a line costs the host beyond its text. */
const LINE_OVERHEAD = 64;

/** The memory that all the logs of a bench hold together. */
class Held {
  bytes: number = 0;
}

export type Outcome = "written" | "full" | "bench is full";

/** The text of a board's log, as its flash holds it: lines of CSV, with headings among the rows. */
export class LogFile implements DataLog {
  /** Those of the latest line of headings. */
  columns: readonly string[] = [];
  readonly timeColumns: Set<string> = new Set();
  /** Without their line ends. */
  private lines: string[] = [];
  private unfinished: string = "";
  /** Of each line that is no heading: its number, and its moment. */
  private rows: number[] = [];
  private times: number[] = [];
  private cost: number = 0;
  private deletions: number = 0;
  private isFull: boolean = false;
  bytes: number = 0;

  constructor(private readonly bench: Bench) {}

  writeHeadings(columns: readonly string[]): Outcome {
    const outcome = this.write(`${columns.join(",")}\n`);
    if (outcome === "written") this.columns = columns;
    return outcome;
  }

  /** All of it is written, or none. With no `time`, its lines are not rows of the table. */
  write(text: string, time?: number): Outcome {
    const bytes = text.length > LOG_BYTES ? Infinity : encodeUtf8(text).length;
    const outcome = this.takeRoom(bytes, text);
    this.isFull ||= outcome !== "written";
    if (outcome !== "written") return outcome;
    this.bytes += bytes;
    const lines = text.split("\n");
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop()!;
    for (const line of lines) {
      this.lines.push(line);
      if (time === undefined) continue;
      this.rows.push(this.lines.length - 1);
      // A board runs a little ahead of the bench, and a reset takes it back.
      this.times.push(Math.max(time, this.times.at(-1) ?? 0));
    }
    return outcome;
  }

  erase(): void {
    this.hold(-this.cost);
    [this.columns, this.lines, this.rows, this.times] = [[], [], [], []];
    [this.unfinished, this.bytes, this.isFull] = ["", 0, false];
    this.deletions++;
  }

  /** Headings count as lines. */
  linesFrom(first: number): number {
    return first < 0 ? 0 : Math.max(0, this.lines.length - first);
  }

  /** The last one keeps its line end only if fewer are there than were asked for. */
  textOf(first: number, count: number): string {
    if (first < 0 || first > this.lines.length || count <= 0) return "";
    const lines = this.lines.slice(first, first + count);
    return (lines.length < count ? [...lines, this.unfinished] : lines).join("\n");
  }

  summary(): LogSummary {
    const { deletions, columns, rows, isFull } = this;
    return { deletions, columns: columns.length, rows: rows.length, isFull };
  }

  pageFrom(row: number): LogPage {
    return {
      deletions: this.deletions,
      columns: this.columns,
      timeColumns: [...this.timeColumns],
      rows: this.rows.slice(row).map((line) => this.lines[line].split(",")),
      times: this.times.slice(row),
    };
  }

  private takeRoom(bytes: number, text: string): Outcome {
    if (this.bytes + bytes > LOG_BYTES) return "full";
    const cost = bytes + LINE_OVERHEAD * (text.split("\n").length - 1);
    if (this.bench.shared(Held).bytes + cost > limits.memoryBytes) return "bench is full";
    this.hold(cost);
    return "written";
  }

  private hold(cost: number): void {
    this.cost += cost;
    this.bench.shared(Held).bytes += cost;
  }
}
