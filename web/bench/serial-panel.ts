import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Log } from "../../runtime/kernel/log";
import type { SerialLine } from "../../runtime/kernel/records";
import { limits } from "../../runtime/limits";
import type { UnfinishedLine } from "../../runtime/session";
import { seconds } from "../../runtime/words";
import { say } from "../../speech/reader";
import { listedName, listedNameOf } from "../../src/project/device-names";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { iconButton } from "../widgets/buttons";
import { deviceFilter } from "../widgets/device-filter";
import { saveFile } from "../widgets/save-file";
import { watch } from "../widgets/signal";
import "../widgets/virtual-list";
import "./serial-panel.css";

/** The lines of a log that one device wrote, or all. It only ever reads those that are new. */
class LineList {
  readonly lines: SerialLine[] = [];
  read: number = 0;

  constructor(
    readonly log: Log<SerialLine> | undefined,
    readonly device: string | undefined,
  ) {}

  has({ device }: UnfinishedLine): boolean {
    return device === (this.device ?? device);
  }

  catchUp(): void {
    for (const line of this.log?.since(this.read) ?? []) if (this.has(line)) this.lines.push(line);
    this.read = this.log?.count ?? 0;
    this.lines.splice(0, this.lines.length - limits.logEntries);
  }
}

/** The lines that the devices have written since they were switched on. */
@customElement("serial-panel")
export class SerialPanel extends WorkbenchElement {
  @state() private device: string | undefined;
  private list: LineList = new LineList(undefined, undefined);
  private shownUnfinished: readonly UnfinishedLine[] | undefined;

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      () => {
        const { run } = this.workbench.bench;
        const isBehind = run?.serial !== this.list.log || run?.serial.count !== this.list.read;
        if (isBehind || run?.unfinished !== this.shownUnfinished) this.requestUpdate();
      },
    );
  }

  protected override shouldUpdate(): boolean {
    return !this.hasUpdated || this.workbench.layout.panel === "serial";
  }

  protected override willUpdate(): void {
    const { bench, project } = this.workbench;
    const log = bench.run?.serial;
    if (!project.devices.some(({ id }) => id === this.device)) this.device = undefined;
    if (log !== this.list.log || this.device !== this.list.device)
      this.list = new LineList(log, this.device);
    this.list.catchUp();
    this.shownUnfinished = bench.run?.unfinished;
  }

  protected override render(): TemplateResult {
    const { list, shownUnfinished = [] } = this;
    if (list.read === 0 && shownUnfinished.length === 0) {
      return html`<p>
        ${say("What a program writes to the serial line or the console shows here.")}
      </p>`;
    }
    const { devices } = this.workbench.project;
    const { lines } = list;
    const unfinished = shownUnfinished.filter((line) => list.has(line));
    const nameOf = ({ device }: UnfinishedLine): string => listedNameOf(devices, device);
    const asText = (line: UnfinishedLine): string => `[${nameOf(line)}] ${line.text}\n`;
    const save = (): void => saveFile("serial.txt", [...lines, ...unfinished].map(asText).join(""));
    const renderRow = (index: number): TemplateResult => {
      const line = lines[index] ?? unfinished[index - lines.length];
      return row(line, nameOf(line));
    };
    const widest = devices.reduce((most, each) => Math.max(most, listedName(each).length), 1);
    return html`<virtual-list
        role="group"
        aria-label=${say("Serial lines")}
        style="--name-length: ${widest}"
        .count=${lines.length + unfinished.length}
        .renderRow=${renderRow}
      ></virtual-list>
      <div class="serial-tools">
        ${devices.length > 1 ? deviceFilter(say("Whose lines"), devices, this.device, (id) => (this.device = id)) : nothing}
        ${iconButton("download", say("Save these lines"), save, "small")}
      </div>`;
  }
}

function row(line: SerialLine | UnfinishedLine, name: string): TemplateResult {
  const moment = "time" in line ? say(seconds(line.time, 2)) : "…";
  return html`<div class="serial-line">
    <span>${moment}</span><strong><bdi>${name}</bdi></strong
    ><span>${line.text}</span>
  </div>`;
}

export function render(workbench: Workbench): TemplateResult {
  return html`<serial-panel .workbench=${workbench}></serial-panel>`;
}
