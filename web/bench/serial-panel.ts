import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { SerialLine } from "../../runtime/kernel/records";
import { seconds } from "../../runtime/words";
import type { Workbench } from "../app/workbench";
import { WorkbenchElement } from "../app/workbench-element";
import { say } from "../language";
import { iconButton } from "../widgets/buttons";
import { saveFile } from "../widgets/save-file";
import { watch } from "../widgets/signal";
import "../widgets/virtual-list";

/** The lines that the devices have written since they were switched on. */
@customElement("serial-panel")
export class SerialPanel extends WorkbenchElement {
  private shownCount: number = 0;

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      () => this.workbench.bench.run?.serial.count !== this.shownCount && this.requestUpdate(),
    );
  }

  protected override shouldUpdate(): boolean {
    return !this.hasUpdated || this.workbench.layout.panel === "serial";
  }

  protected override render(): TemplateResult {
    const log = this.workbench.bench.run?.serial;
    const lines = log?.since(0) ?? [];
    this.shownCount = log?.count ?? 0;
    if (lines.length === 0) {
      return html`<p>
        ${msg("What a program writes to the serial line or the console shows here.")}
      </p>`;
    }
    const asText = ({ device, text }: SerialLine): string => `[${device}] ${text}\n`;
    const save = (): void => saveFile("serial.txt", lines.map(asText).join(""));
    return html`<virtual-list
        role="group"
        aria-label=${msg("Serial lines")}
        .count=${lines.length}
        .renderRow=${(index: number): TemplateResult => row(lines[index])}
      ></virtual-list>
      ${iconButton("download", msg("Save these lines"), save, "small")}`;
  }
}

function row({ time, device, text }: SerialLine): TemplateResult {
  const moment = say(seconds(time, 2));
  return html`<div class="serial-line">
    <span>${moment}</span><strong>${device}</strong><span>${text}</span>
  </div>`;
}

export function render(workbench: Workbench): TemplateResult {
  return html`<serial-panel .workbench=${workbench}></serial-panel>`;
}
