import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Log } from "../../runtime/kernel/log";
import type { SerialLine } from "../../runtime/kernel/records";
import { say } from "../../speech/reader";
import { icon, type IconName } from "../widgets/icons";
import { watch } from "../widgets/signal";
import type { Pane } from "../workbench/parts";
import { plugged } from "../workbench/plugged-pane";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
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
  onBench("count", () => import("./count-panel")),
];

/** Under the devices: leads to the charts once there is something to chart. */
@customElement("plots-strip")
export class PlotsStrip extends WorkbenchElement {
  private hasNumbers: boolean = false;
  private log: Log<SerialLine> | undefined;
  private read: number = 0;

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      () => this.hasNumbers || this.look(),
    );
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
    this.look();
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
    const { workbench, hasNumbers } = this;
    const { project, layout } = workbench;
    const isCrowd = project.devices.length >= CROWD;
    const offered = [hasNumbers && "plot", isCrowd && "count"];
    const open = charts.filter(
      ({ id }) => layout.playing && id === layout.panel && offered.includes(id),
    );
    this.toggleAttribute("charted", open.length > 0);
    if (!hasNumbers && !isCrowd) return nothing;
    // Two long labels would take a second row.
    const [plotLabel, countLabel] =
      hasNumbers && isCrowd
        ? [say("Plot"), say("Count")]
        : [say("Plot the numbers"), say("Count the devices")];
    return html`<div class="chart-buttons">
        ${hasNumbers ? this.renderButton("plot", "plot", plotLabel) : nothing}
        ${isCrowd ? this.renderButton("count", "count", countLabel) : nothing}
      </div>
      ${plugged(open, workbench)}`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<plots-strip .workbench=${workbench}></plots-strip>`;
}
