import type { Log } from "../../runtime/kernel/log";
import type { SerialLine } from "../../runtime/kernel/records";
import { countUpTo } from "./line";
import { headingsIn, readingsIn, type Reading } from "./serial-numbers";

export const MOST_SERIES = 200;

/** So that reading a full log never holds up the page. */
const LINES_AT_ONCE = 10_000;

/** What one device has written under one name. */
export interface Series {
  readonly key: string;
  readonly device: string;
  readonly name: Reading["name"];
  /** In milliseconds. */
  readonly times: number[];
  readonly values: number[];
}

/** The numbers in a serial log. It only ever reads the lines that are new. */
export class SerialSeries {
  /** In order of appearance. */
  readonly series: Map<string, Series> = new Map();
  /** Whether there were more than `MOST_SERIES`. */
  isOverfull: boolean = false;
  private readonly headings: Map<string, readonly string[]> = new Map();
  private read: number = 0;
  private forgotten: number = 0;

  constructor(readonly log: Log<SerialLine> | undefined) {}

  get isBehind(): boolean {
    return this.read < (this.log?.count ?? 0);
  }

  /** Reads on, though perhaps not yet to the end. */
  catchUp(): void {
    const { log } = this;
    if (!log || !this.isBehind) return;
    this.read = Math.max(this.read, log.dropped);
    for (const line of log.since(this.read).slice(0, LINES_AT_ONCE)) {
      this.take(line);
      this.read++;
    }
    if (log.dropped - this.forgotten >= LINES_AT_ONCE) this.forget(log);
  }

  private take({ time, device, text }: SerialLine): void {
    const readings = readingsIn(text);
    if (readings.length === 0) {
      const headings = headingsIn(text);
      if (headings) this.headings.set(device, headings);
      return;
    }
    const headings = this.headings.get(device);
    for (const { name, value } of readings) {
      const isHeaded = typeof name === "number" && headings?.length === readings.length;
      const series = this.seriesOf(device, isHeaded ? (headings[name] ?? name) : name);
      // A device runs a little ahead of the bench, and a reset takes it back.
      series?.times.push(Math.max(time, series.times.at(-1) ?? 0));
      series?.values.push(value);
    }
  }

  private seriesOf(device: string, name: Series["name"]): Series | undefined {
    const key = JSON.stringify([device, name]);
    if (!this.series.has(key)) {
      if (this.series.size >= MOST_SERIES) this.isOverfull = true;
      else this.series.set(key, { key, device, name, times: [], values: [] });
    }
    return this.series.get(key);
  }

  /** Lets go of what the log has let go of. */
  private forget(log: Log<SerialLine>): void {
    const [oldest] = log.since();
    for (const { times, values } of this.series.values()) {
      const count = countUpTo(times, oldest.time - 1);
      times.splice(0, count);
      values.splice(0, count);
    }
    this.forgotten = log.dropped;
  }
}
