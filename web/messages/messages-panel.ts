import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Message } from "../../runtime/kernel/records";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { wasLost } from "../running/traffic";
import { textButton } from "../widgets/buttons";
import { deviceFilter } from "../widgets/device-filter";
import { saveFile } from "../widgets/save-file";
import { watch } from "../widgets/signal";
import "../widgets/virtual-list";
import { chartHeading, chartRow, lanesFor, RUNG_HEIGHT, type Lanes } from "./chart";
import { messagesCsv } from "./csv";
import { details, goTo, markBlocks } from "./details";
import { MessageList } from "./message-list";
import "./messages-panel.css";
import { LOG_ROW_HEIGHT, logHeading, logRow } from "./rows";
import { inShort, summaryOf } from "./wording";

const MOST_LANES = 60;

const ROW_HEIGHTS = { log: LOG_ROW_HEIGHT, chart: RUNG_HEIGHT } as const;

type View = keyof typeof ROW_HEIGHTS;

/** Who sent what and who heard it, as a log or as a sequence chart. */
@customElement("messages-panel")
export class MessagesPanel extends WorkbenchElement {
  @state() private view: View = "log";
  @state() private device: string | undefined;
  @state() private chosen: Message | undefined;
  @state() private listsRoutine: boolean = false;
  private list: MessageList = new MessageList(undefined, undefined);

  constructor() {
    super();
    watch(this, () => this.workbench.bench.restarted);
    watch(
      this,
      () => this.workbench.bench.updated,
      () => this.isBehind && this.requestUpdate(),
    );
  }

  /** In a replay the list stands still, and the present moves through it. */
  private get isBehind(): boolean {
    const { run } = this.workbench.bench;
    return this.list.isBehind || this.list.log !== run?.messages;
  }

  protected override shouldUpdate(): boolean {
    if (this.hasUpdated && this.workbench.layout.panel !== "messages") return false;
    const log = this.workbench.bench.run?.traffic.messages;
    if (!this.workbench.project.devices.some(({ id }) => id === this.device))
      this.device = undefined;
    if (log !== this.list.log) this.chosen = undefined;
    const { list, device, listsRoutine } = this;
    if (log !== list.log || device !== list.device || listsRoutine !== list.listsRoutine)
      this.list = new MessageList(log, device, listsRoutine);
    this.list.catchUp();
    return true;
  }

  private choose(message: Message): void {
    this.chosen = message === this.chosen ? undefined : message;
    const { workbench } = this;
    const { side } = workbench.layout;
    if (this.chosen) markBlocks(workbench, message, message.from);
    else workbench.markSpans(workbench.program.id, []);
    // A phone stays with the message's details.
    workbench.arrange({ side });
    if (this.chosen && wasLost(message)) goTo(workbench, message);
  }

  /** A crowded bench has room only for those who have a part in the messages. */
  private get parties(): string[] {
    const all = this.workbench.bench.shownDevices.map(({ id }) => id);
    const first = all.length <= MOST_LANES ? all : (this.device ?? []);
    return [...new Set([first, [...this.list.parties]].flat())];
  }

  /** In the order of the bench, and then any that are not on it, such as the cloud. */
  private get lanes(): Lanes {
    const left = new Set(this.parties.slice(0, MOST_LANES));
    const own = this.workbench.project.devices.filter(({ id }) => left.delete(id));
    return lanesFor([...own, ...[...left].map((id) => ({ id }))], this.device);
  }

  protected override render(): TemplateResult {
    const empty = html`<p>${say("When devices send each other something, it shows here.")}</p>`;
    return html`${this.renderBar()}
      <div class="message-body">
        ${this.list.messages.length > 0 ? this.renderTable() : empty}
        ${this.chosen && details(this.workbench, this.chosen)}
      </div>`;
  }

  private renderBar(): TemplateResult {
    const { messages } = this.list;
    const viewButton = (view: View, label: string): TemplateResult =>
      html`<button
        type="button"
        class="button small quiet"
        aria-pressed=${view === this.view}
        @click=${(): View => (this.view = view)}
      >
        ${label}
      </button>`;
    const { devices } = this.workbench.project;
    const save = (): void => saveFile("messages.csv", messagesCsv(messages, devices));
    const crowded = this.view === "chart" && this.parties.length > MOST_LANES;
    return html`<div class="message-bar">
      ${viewButton("log", say("List"))} ${viewButton("chart", say("Chart"))}
      ${deviceFilter(say("Whose messages"), devices, this.device, (id) => (this.device = id))}
      ${this.list.hasRoutine ? this.renderRoutineSwitch() : nothing}
      <span class="message-count">
        ${say("Messages: {count}", { count: messages.length })}
        ${crowded ? say("({mostLanes} lanes fit: choose a device)", { mostLanes: MOST_LANES }) : nothing}
      </span>
      ${textButton("download", say("Save as CSV"), save, "small quiet")}
    </div>`;
  }

  private renderRoutineSwitch(): TemplateResult {
    return html`<button
      type="button"
      class="button small quiet"
      aria-pressed=${this.listsRoutine}
      @click=${(): boolean => (this.listsRoutine = !this.listsRoutine)}
    >
      ${say("Every packet")}
    </button>`;
  }

  private renderTable(): TemplateResult {
    const { view } = this;
    const { messages } = this.list;
    const { lanes, device } = this;
    const naming = inShort(this.workbench.project.devices);
    const follow = (id: string): void => void (this.device = id === device ? undefined : id);
    const { run, isReplaying } = this.workbench.bench;
    const now = isReplaying ? (run!.goal ?? run!.time) : Infinity;
    const isNamed = this.workbench.project.devices.some(({ name }) => name);
    const row = (index: number): TemplateResult => {
      const message = messages[index];
      return html`<button
        type="button"
        class="message-row ${message.time > now ? "to-come" : ""}"
        title=${summaryOf(message, naming)}
        aria-pressed=${message === this.chosen}
        @click=${(): void => this.choose(message)}
      >
        ${view === "log" ? logRow(message, naming, device) : chartRow(message, lanes, naming)}
      </button>`;
    };
    return html`<div class="message-scroller">
      <div
        class="message-table"
        data-view=${view}
        ?data-named=${isNamed}
        style="--lanes: ${lanes.devices.length}"
      >
        <div class="message-heading" aria-hidden="true">
          ${view === "log" ? logHeading() : chartHeading(lanes, follow)}
        </div>
        <virtual-list
          role="group"
          aria-label=${say("Messages")}
          .count=${messages.length}
          .rowHeight=${ROW_HEIGHTS[view]}
          .renderRow=${row}
        ></virtual-list>
      </div>
    </div>`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<messages-panel .workbench=${workbench}></messages-panel>`;
}
