import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { limits } from "../../runtime/limits";
import { say } from "../../speech/reader";
import { deviceFilter, deviceLabel } from "../widgets/device-filter";
import type { Workbench } from "../workbench/workbench";
import { saveCsv } from "./csv";
import type { Line, Range } from "./line";
import { RunPlot, SHORTEST_SPAN_MS } from "./run-plot";
import { MOST_SERIES, SerialSeries, type Series } from "./serial-series";

const SPANS: readonly (readonly [ms: number, label: () => string])[] = [
  [SHORTEST_SPAN_MS, (): string => say("10 seconds")],
  [60_000, (): string => say("1 minute")],
  [Infinity, (): string => say("The whole run")],
];

function nameOf({ name }: Series): string {
  return typeof name === "string" ? name : say("number {place}", { place: name + 1 });
}

/** The numbers that the devices write to the serial line: a line for each name and device. */
@customElement("plot-panel")
export class PlotPanel extends RunPlot {
  protected readonly panel: string = "plot";
  @state() private span: number = SHORTEST_SPAN_MS;
  @state() private device: string | undefined;
  private numbers: SerialSeries = new SerialSeries(undefined);
  /** Where the stretch of time on show begins. */
  private from: number = 0;

  protected override willUpdate(): void {
    const { bench, project } = this.workbench;
    const log = bench.run?.traffic.serial;
    if (log !== this.numbers.log) this.numbers = new SerialSeries(log);
    this.numbers.catchUp();
    if (this.numbers.isBehind) this.drawSoon();
    if (!project.devices.some(({ id }) => id === this.device)) this.device = undefined;
  }

  /** It moves only when the present would leave it, so a click doesn't shift what was clicked on. */
  private follow(): Range {
    const { span, moment, end } = this;
    if (span === Infinity) return [0, Math.max(SHORTEST_SPAN_MS, end)];
    if (moment < this.from) this.from = moment - span / 2;
    this.from = Math.max(0, moment - span, Math.min(this.from, end - span));
    return [this.from, this.from + span];
  }

  private get lines(): Line[] {
    const { devices } = this.workbench.project;
    const places = new Map(devices.map(({ id }, place) => [id, place]));
    const labelOf = (id: string): string => deviceLabel(devices[places.get(id) ?? -1] ?? { id });
    const all = [...this.numbers.series.values()];
    const names = [...new Set(all.map(({ name }) => name))];
    const isOneDevice = devices.length === 1 || this.device !== undefined;
    return all
      .map((series, colour) => ({ series, colour }))
      .filter(({ series }) => series.device === (this.device ?? series.device))
      .sort(
        ({ series: a }, { series: b }) =>
          names.indexOf(a.name) - names.indexOf(b.name) ||
          (places.get(a.device) ?? 0) - (places.get(b.device) ?? 0),
      )
      .map(({ series, colour }) => ({
        key: series.key,
        label: isOneDevice ? nameOf(series) : labelOf(series.device),
        group: isOneDevice ? undefined : nameOf(series),
        colour,
        xs: series.times,
        ys: series.values,
      }));
  }

  private save(): void {
    const { numbers, workbench } = this;
    while (numbers.isBehind) numbers.catchUp();
    const names = new Map(workbench.project.devices.map(({ id, name }) => [id, name]));
    const rows = this.shownLines.flatMap(({ key }) => {
      const series = numbers.series.get(key)!;
      const { device, times, values } = series;
      const labels = [device, names.get(device) ?? "", nameOf(series)];
      return times.map((time, index): [number, ...unknown[]] => [time, ...labels, values[index]]);
    });
    rows.sort(([a], [b]) => a - b);
    saveCsv("plot.csv", [["time_ms", "device", "device_name", "name", "value"], ...rows]);
  }

  private get emptyText(): string {
    const unfinished = this.workbench.bench.run?.unfinished ?? [];
    return unfinished.some(({ text }) => /^[-\d.]+$/.test(text))
      ? say(
          "A number is drawn once its line ends. Use “write pair”, or follow it with “write line”.",
        )
      : say(
          "Numbers that a program writes to the serial line or the console are drawn here. Write a name and a number, such as x:3, on each line.",
        );
  }

  private get note(): string {
    const { isOverfull, log } = this.numbers;
    if (isOverfull) return say("Only the first {count} lines are drawn.", { count: MOST_SERIES });
    return log?.dropped
      ? say("Only the latest {count} serial lines are kept.", { count: limits.logEntries })
      : say("Click the plot to go to that moment.");
  }

  protected renderPanel(): TemplateResult {
    if (this.numbers.series.size === 0) return this.renderHint(this.emptyText);
    const { devices } = this.workbench.project;
    const chooseSpan = ({ target }: Event): void => {
      [this.span] = SPANS[(target as HTMLSelectElement).selectedIndex];
    };
    const controls = html`<select
        class="field small"
        aria-label=${say("How much time to show")}
        @change=${chooseSpan}
      >
        ${SPANS.map(([ms, label]) => html`<option .selected=${ms === this.span}>${label()}</option>`)}
      </select>
      ${devices.length > 1 ? deviceFilter(say("Whose numbers"), devices, this.device, (id) => (this.device = id)) : nothing}`;
    const label = say("Plot of the serial numbers over time");
    const plot = this.renderPlot(label, this.lines, this.follow(), "lines");
    return this.renderFrame(controls, this.note, () => this.save(), plot);
  }
}

export function render(workbench: Workbench, onBench: boolean = false): TemplateResult {
  return html`<plot-panel .workbench=${workbench} .onBench=${onBench}></plot-panel>`;
}
