import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { SerialLine } from "../../runtime/kernel/records";
import type { UnfinishedLine } from "../../runtime/session";
import { seconds } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { iconButton } from "../widgets/buttons";
import { saveFile } from "../widgets/save-file";
import { watch } from "../widgets/signal";
import "../widgets/virtual-list";
import "./serial-panel.css";

/** The lines that the devices have written since they were switched on. */
@customElement("serial-panel")
export class SerialPanel extends WorkbenchElement {
  private shownCount: number = 0;
  private shownUnfinished: readonly UnfinishedLine[] | undefined;

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      () => {
        const { run } = this.workbench.bench;
        if (run?.serial.count !== this.shownCount || run.unfinished !== this.shownUnfinished)
          this.requestUpdate();
      },
    );
  }

  protected override shouldUpdate(): boolean {
    return !this.hasUpdated || this.workbench.layout.panel === "serial";
  }

  protected override render(): TemplateResult {
    const log = this.workbench.bench.run?.serial;
    this.shownUnfinished = this.workbench.bench.run?.unfinished;
    const lines = [...(log?.since(0) ?? []), ...(this.shownUnfinished ?? [])];
    this.shownCount = log?.count ?? 0;
    if (lines.length === 0) {
      return html`<p>
        ${say("What a program writes to the serial line or the console shows here.")}
      </p>`;
    }
    const asText = ({ device, text }: UnfinishedLine): string => `[${device}] ${text}\n`;
    const save = (): void => saveFile("serial.txt", lines.map(asText).join(""));
    return html`<virtual-list
        role="group"
        aria-label=${say("Serial lines")}
        .count=${lines.length}
        .renderRow=${(index: number): TemplateResult => row(lines[index])}
      ></virtual-list>
      ${iconButton("download", say("Save these lines"), save, "small")}`;
  }
}

function row(line: SerialLine | UnfinishedLine): TemplateResult {
  const { device, text } = line;
  const moment = "time" in line ? say(seconds(line.time, 2)) : "…";
  return html`<div class="serial-line">
    <span>${moment}</span><strong>${device}</strong><span>${text}</span>
  </div>`;
}

export function render(workbench: Workbench): TemplateResult {
  return html`<serial-panel .workbench=${workbench}></serial-panel>`;
}
