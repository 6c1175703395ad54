import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { OUTSIDE } from "../../runtime/links/cloud-topics";
import { seconds } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { watch } from "../widgets/signal";
import "../widgets/virtual-list";
import "./broker-setting";
import "./cloud-panel.css";
import { plots } from "./plot";
import { Readings, type CloudEvent } from "./readings";

/** Lists the run's cloud events and plots their numbers. */
@customElement("cloud-panel")
export class CloudPanel extends WorkbenchElement {
  private readings: Readings = new Readings();
  /** How many of the run's messages have been read. */
  private taken: number = 0;

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      () => this.catchUp(),
    );
    watch(
      this,
      () => this.workbench.bench.restarted,
      () => this.startOver(),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.startOver();
  }

  private startOver(): void {
    [this.readings, this.taken] = [new Readings(), 0];
    this.catchUp();
    this.requestUpdate();
  }

  private catchUp(): void {
    const log = this.workbench.bench.run?.messages;
    if (!log) return;
    for (const message of log.since(this.taken))
      if (this.readings.add(message)) this.requestUpdate();
    this.taken = log.count;
  }

  protected override render(): TemplateResult {
    const { events, series } = this.readings;
    const empty = html`<p class="cloud-empty">
      ${say("Nothing has been published yet. Each event will be listed here, with a plot of its numbers.")}
    </p>`;
    const filled = html`<virtual-list
        role="log"
        aria-label=${say("Cloud events")}
        .count=${events.length}
        .renderRow=${(index: number): TemplateResult => row(events[index])}
      ></virtual-list>
      <div class="cloud-plots" ?hidden=${series.size === 0}>${plots(series)}</div>`;
    return html`<broker-setting .workbench=${this.workbench}></broker-setting>
      <div class="cloud-body">${events.length > 0 ? filled : empty}</div>`;
  }
}

function row({ time, from, name, topic, data }: CloudEvent): TemplateResult {
  return html`<div class="cloud-event" title="${topic} ${data}">
    <span>${say(seconds(time, 1))}</span>
    <span>${from === OUTSIDE ? say("broker") : from}</span>
    <b>${name}</b>
    <code>${data}</code>
  </div>`;
}

export function render(workbench: Workbench): TemplateResult {
  return html`<cloud-panel .workbench=${workbench}></cloud-panel>`;
}
