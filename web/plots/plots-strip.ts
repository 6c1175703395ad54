import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Json } from "../../runtime/json";
import type { Log } from "../../runtime/kernel/log";
import type { SerialLine } from "../../runtime/kernel/records";
import type { Update } from "../../runtime/session";
import { say } from "../../speech/reader";
import { icon, type IconName } from "../widgets/icons";
import { watch } from "../widgets/signal";
import type { Pane } from "../workbench/parts";
import { plugged } from "../workbench/plugged-pane";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { logSummaryIn } from "./log-summary";
import "./plots-strip.css";
import { readingsIn } from "./serial-numbers";

/** From so many devices on, counting them is worth a button. */
const CROWD = 8;

/** Of the lines that came since the last look, so that a flood of text costs nothing. */
const LINES_LOOKED_AT = 50;

function onBench(
  id: string,
  load: () => Promise<{ render(workbench: Workbench, onBench: boolean): TemplateResult }>,
): Pane {
  return {
    id,
    load: async (): ReturnType<Pane["load"]> => {
      const panel = await load();
      return { render: (workbench) => panel.render(workbench, true) };
    },
  };
}

const charts: readonly Pane[] = [
  onBench("plot", () => import("./plot-panel")),
  onBench("data", () => import("./data-panel")),
  onBench("count", () => import("./count-panel")),
];

/** Under the devices: leads to the charts once there is something to chart. */
@customElement("plots-strip")
export class PlotsStrip extends WorkbenchElement {
  private hasNumbers: boolean = false;
  private hasData: boolean = false;
  private log: Log<SerialLine> | undefined;
  private read: number = 0;

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      ({ views }: Update) => {
        if (!this.hasNumbers) this.look();
        if (!this.hasData) this.lookForData(views.map(([, view]) => view));
      },
    );
  }

  private lookForData(views: readonly (Json | undefined)[]): void {
    this.hasData = views.some(logSummaryIn);
    if (this.hasData) this.requestUpdate();
  }

  /** Once found, the button stays, or the bench would jump with every edit. */
  private look(): void {
    const log = this.workbench.bench.run?.serial;
    if (log !== this.log) [this.log, this.read] = [log, 0];
    if (!log || log.count === this.read) return;
    const lines = log.since(Math.max(this.read, log.count - LINES_LOOKED_AT));
    this.read = log.count;
    this.hasNumbers = lines.some(({ text }) => readingsIn(text).length > 0);
    if (this.hasNumbers) this.requestUpdate();
  }

  protected override firstUpdated(): void {
    const { bench, project } = this.workbench;
    this.look();
    this.lookForData(project.devices.map(({ id }) => bench.viewOf(id)));
  }

  private renderButton(panel: string, sign: IconName, label: string): TemplateResult {
    const { workbench } = this;
    const isOpen = workbench.layout.panel === panel;
    return html`<button
      type="button"
      class="button small"
      aria-expanded=${isOpen}
      @click=${(): void => workbench.arrange({ panel: isOpen ? undefined : panel })}
    >
      ${icon(sign)}${label}
    </button>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { workbench, hasNumbers, hasData } = this;
    const { project, layout } = workbench;
    const isCrowd = project.devices.length >= CROWD;
    const offered = [hasNumbers && "plot", hasData && "data", isCrowd && "count"].filter(Boolean);
    const open = charts.filter(
      ({ id }) => layout.playing && id === layout.panel && offered.includes(id),
    );
    this.toggleAttribute("charted", open.length > 0);
    if (offered.length === 0) return nothing;
    // Two long labels would take a second row.
    const [plotLabel, dataLabel, countLabel] =
      offered.length > 1
        ? [say("Plot"), say("Data"), say("Count")]
        : [say("Plot the numbers"), say("See the data"), say("Count the devices")];
    return html`<div class="chart-buttons">
        ${hasNumbers ? this.renderButton("plot", "plot", plotLabel) : nothing}
        ${hasData ? this.renderButton("data", "table", dataLabel) : nothing}
        ${isCrowd ? this.renderButton("count", "count", countLabel) : nothing}
      </div>
      ${plugged(open, workbench)}`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<plots-strip .workbench=${workbench}></plots-strip>`;
}
