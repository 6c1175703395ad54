import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Message } from "../../runtime/kernel/records";
import { say } from "../../speech/reader";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { wasLost } from "../running/traffic";
import { textButton } from "../widgets/buttons";
import { saveFile } from "../widgets/save-file";
import { watch } from "../widgets/signal";
import "../widgets/virtual-list";
import { messagesCsv } from "./csv";
import { details, goTo, markBlocks } from "./details";
import { MessageList } from "./message-list";
import "./messages-panel.css";
import { chartHeading, chartRow, logHeading, logRow, ROW_HEIGHTS } from "./rows";
import { summaryOf } from "./wording";

const MOST_LANES = 12;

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
    return [...new Set([...(all.length <= MOST_LANES ? all : []), ...this.list.parties])];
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
    const filter = ({ target }: Event): void => {
      this.device = devices[(target as HTMLSelectElement).selectedIndex - 1]?.id;
    };
    const save = (): void => saveFile("messages.csv", messagesCsv(messages));
    const crowded = this.view === "chart" && this.parties.length > MOST_LANES;
    return html`<div class="message-bar">
      ${viewButton("log", say("List"))} ${viewButton("chart", say("Chart"))}
      <select class="field small" aria-label=${say("Whose messages")} @change=${filter}>
        <option .selected=${this.device === undefined}>${say("All devices")}</option>
        ${guard([devices, this.device, say("All devices")], () => devices.map(({ id }) => html`<option .selected=${id === this.device}>${say("Device {id}", { id })}</option>`))}
      </select>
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
    const lanes = this.parties.slice(0, MOST_LANES);
    const { run, isReplaying } = this.workbench.bench;
    const now = isReplaying ? (run!.goal ?? run!.time) : Infinity;
    const row = (index: number): TemplateResult => {
      const message = messages[index];
      return html`<button
        type="button"
        class="message-row ${message.time > now ? "to-come" : ""}"
        title=${summaryOf(message)}
        aria-pressed=${message === this.chosen}
        @click=${(): void => this.choose(message)}
      >
        ${view === "log" ? logRow(message) : chartRow(message, lanes)}
      </button>`;
    };
    return html`<div class="message-table" data-view=${view}>
      <div class="message-heading" aria-hidden="true">
        ${view === "log" ? logHeading() : chartHeading(lanes)}
      </div>
      <virtual-list
        role="group"
        aria-label=${say("Messages")}
        .count=${messages.length}
        .rowHeight=${ROW_HEIGHTS[view]}
        .renderRow=${row}
      ></virtual-list>
    </div>`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<messages-panel .workbench=${workbench}></messages-panel>`;
}
