import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { LogSummary } from "../../runtime/kernel/data-log";
import { say } from "../../speech/reader";
import type { Named } from "../../src/project/device-names";
import { deviceLabel } from "../widgets/device-filter";
import { watch } from "../widgets/signal";
import type { Workbench } from "../workbench/workbench";
import { saveCsv } from "./csv";
import "./data-panel.css";
import { LogCopy, MOST_COLUMNS } from "./log-copy";
import { logSummaryIn } from "./log-summary";
import { logTable } from "./log-table";
import { RunPlot, SHORTEST_SPAN_MS } from "./run-plot";

/** What one board's data logger holds at the present moment: as a table, and its numbers as a plot. */
@customElement("data-panel")
export class DataPanel extends RunPlot {
  protected readonly panel: string = "data";
  @state() private chosen: string | undefined;
  /** The one on show. */
  private device: string | undefined;
  private copy: LogCopy | undefined;
  private isFetching: boolean = false;

  constructor() {
    super();
    // The rows are then at hand when it is next time to draw.
    const fetchRows = (): void => void (this.isShown && this.catchUp());
    watch(this, () => this.workbench.bench.updated, fetchRows);
  }

  private summaryOf(device: string): LogSummary | undefined {
    return logSummaryIn(this.workbench.bench.viewOf(device));
  }

  /** The rows stay in the sandbox until somebody looks. What is on show stays until they are here. */
  private async catchUp(): Promise<void> {
    const { device } = this;
    const { run } = this.workbench.bench;
    const summary = device === undefined ? undefined : this.summaryOf(device);
    if (device === undefined || !summary) return;
    if (!run || run.goal !== undefined || this.isFetching) return;
    const kept = this.copy?.isOf(run.traffic, device, summary) ? this.copy : undefined;
    if (kept && !kept.lacks(summary)) return;
    const timeline = run.traffic;
    this.isFetching = true;
    const page = await run.logOf(device, kept?.rows.length ?? 0);
    this.isFetching = false;
    if (page && (!kept || page.deletions === kept.deletions)) {
      this.copy = kept ?? new LogCopy(timeline, device, page.deletions);
      this.copy.add(page);
    }
    this.drawSoon();
  }

  private renderChooser(loggers: readonly Named[], shown: Named): unknown {
    if (this.workbench.project.devices.length === 1) return nothing;
    if (loggers.length === 1) return html`<strong><bdi>${deviceLabel(shown)}</bdi></strong>`;
    const choose = ({ target }: Event): void => {
      this.chosen = loggers[(target as HTMLSelectElement).selectedIndex].id;
    };
    return html`<select class="field small" aria-label=${say("Whose data")} @change=${choose}>
      ${loggers.map((each) => html`<option .selected=${each === shown}>${deviceLabel(each)}</option>`)}
    </select>`;
  }

  protected renderPanel(): TemplateResult {
    const loggers = this.workbench.project.devices.filter(({ id }) => this.summaryOf(id));
    const device = loggers.find(({ id }) => id === this.chosen) ?? loggers.at(0);
    const summary = device && this.summaryOf(device.id);
    this.device = device?.id;
    void this.catchUp();
    const { copy } = this;
    if (
      !summary ||
      copy?.device !== device.id ||
      (loggers.length === 1 && summary.columns + summary.rows === 0)
    ) {
      return this.renderHint(
        say("Each time that a program runs “log data”, a row is added to a table here."),
      );
    }
    const count = Math.min(summary.rows, copy.rows.length);
    const columns = copy.columns.slice(0, summary.columns);
    const { lines } = copy;
    const range = [0, Math.max(SHORTEST_SPAN_MS, this.end)] as const;
    const views = html`<div class="data-views">
      ${logTable(columns, copy.rows, count)}
      ${lines.length > 0 ? this.renderPlot(say("Plot of the logged numbers over time"), lines, range, "lines") : nothing}
    </div>`;
    const controls = html`${this.renderChooser(loggers, device)}
    ${summary.isFull ? html`<span class="log-full">${say("The log is full")}</span>` : nothing}`;
    const note =
      columns.length > MOST_COLUMNS
        ? say("Only the first {count} columns are shown. The CSV has them all.", {
            count: MOST_COLUMNS,
          })
        : say("{count, plural, one {# row} other {# rows}}", { count });
    return this.renderFrame(controls, note, () => saveCsv("data.csv", copy.sheet(summary)), views);
  }
}

export function render(workbench: Workbench, onBench: boolean = false): TemplateResult {
  return html`<data-panel .workbench=${workbench} .onBench=${onBench}></data-panel>`;
}
