import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { formatEnd, type Terminal } from "../../runtime/world/wires";
import { say } from "../../speech/reader";
import { listedName } from "../../src/project/device-names";
import { removeWire } from "../../src/project/wire-edits";
import { iconButton } from "../widgets/buttons";
import { showDialog } from "../widgets/dialog";
import { icon } from "../widgets/icons";
import { watch } from "../widgets/signal";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { clipOn, describeLead, leadsOf, objectionToLead, stateOf, terminalsOf } from "./leads";
import type { Lead } from "./leads";
import "./leads-dialog.css";

/** Every lead in a list, and a form for a new one: the way for the keyboard, and to the small pins. */
@customElement("leads-dialog")
export class LeadsDialog extends WorkbenchElement {
  /** The one that the user has pointed at. */
  @property({ attribute: false }) lead: Lead | undefined;
  @state() private wishes: readonly Partial<Terminal>[] = [{}, {}];
  @state() private news: string = "";

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      ({ views }) => views.length > 0 && this.requestUpdate(),
    );
  }

  /** At first, as for a telegraph: from the second pin of one device to the third of the next. */
  private get ends(): Terminal[] {
    const { project, layout } = this.workbench;
    const terminals = terminalsOf(project);
    const devices = [...new Set([...layout.chosenDevices, ...terminals.keys()])].filter((id) =>
      terminals.has(id),
    );
    if (devices.length === 0) return [];
    return this.wishes.map((wish, end) => {
      const device = devices.find((id) => id === wish.device) ?? devices[end] ?? devices[0];
      const pins = terminals.get(device)!;
      return { device, pin: pins.find((pin) => pin === wish.pin) ?? pins[end + 1] };
    });
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>(this.lead ? ".meant button" : "select")?.focus();
  }

  private add(event: SubmitEvent): void {
    event.preventDefault();
    const { workbench } = this;
    const [from, to] = this.ends;
    const objection = objectionToLead(workbench.project, from, to);
    const lead = describeLead(workbench.project, [from, to]);
    this.news = objection ?? say("Clipped on: {lead}", { lead });
    if (!objection) clipOn(workbench, from, to);
  }

  private async takeOff(lead: Lead): Promise<void> {
    const index = leadsOf(this.workbench.project).indexOf(lead);
    this.workbench.store.edit((project) => removeWire(project, lead.wire));
    this.news = say("The lead is taken off.");
    await this.updateComplete;
    const buttons = this.querySelectorAll("button");
    buttons[Math.min(index, buttons.length - 1)]?.focus();
  }

  protected override render(): TemplateResult {
    const { ends } = this;
    const leads = leadsOf(this.workbench.project);
    if (ends.length === 0) return html`<p>${say("Add a board to the bench first.")}</p>`;
    const rows = repeat(
      leads,
      ({ ends }) => ends.map(formatEnd).join(" "),
      (lead) => this.renderLead(lead),
    );
    return html`<p>
        ${say("A crocodile lead joins two pins: what one board writes, the other reads. You can also drag one from pin to pin on the bench.")}
      </p>
      ${
        leads.length > 0
          ? html`<ul>
              ${rows}
            </ul>`
          : nothing
      }
      <form @submit=${this.add}>
        ${this.renderEnd(0, ends[0], say("From device"), say("From pin"))}
        ${this.renderEnd(1, ends[1], say("To device"), say("To pin"))}
        <div class="actions">
          <span role="status">${this.news}</span>
          <button class="button primary">${icon("wires")}${say("Clip it on")}</button>
        </div>
      </form>`;
  }

  private renderLead(lead: Lead): TemplateResult {
    const { level, isShorted } = stateOf(this.workbench, lead);
    const text = describeLead(this.workbench.project, lead.ends);
    const carries = isShorted ? say("short circuit") : level > 0 ? say("high") : say("low");
    const takeOff = (): void => void this.takeOff(lead);
    return html`<li class=${lead.wire === this.lead?.wire ? "meant" : ""}>
      <span class="lead-colour" style="background: ${lead.colour}"></span>
      <span class="lead-text">${text}</span>
      <small class=${isShorted ? "shorted" : ""}>${carries}</small>
      ${iconButton("bin", say("Take off the lead from {lead}", { lead: text }), takeOff, "quiet small")}
    </li>`;
  }

  private renderEnd(
    end: number,
    chosen: Terminal,
    deviceLabel: string,
    pinLabel: string,
  ): TemplateResult {
    const { project } = this.workbench;
    const terminals = terminalsOf(project);
    const devices = project.devices.filter(({ id }) => terminals.has(id));
    const choose =
      (key: keyof Terminal) =>
      ({ target }: Event): void => {
        this.wishes = this.ends.with(end, {
          ...chosen,
          [key]: (target as HTMLSelectElement).value,
        });
      };
    return html`<div class="lead-end">
      <label>
        ${deviceLabel}
        <select class="field" @change=${choose("device")}>
          ${devices.map((device) => option(device.id, listedName(device), chosen.device))}
        </select>
      </label>
      <label>
        ${pinLabel}
        <select class="field" @change=${choose("pin")}>
          ${terminals.get(chosen.device)!.map((pin) => option(pin, pin, chosen.pin))}
        </select>
      </label>
    </div>`;
  }
}

function option(value: string, text: string, chosen: string): TemplateResult {
  return html`<option value=${value} .selected=${value === chosen}>${text}</option>`;
}

export async function open(workbench: Workbench, lead?: Lead): Promise<void> {
  await showDialog(
    say("Leads"),
    () => html`<leads-dialog .workbench=${workbench} .lead=${lead}></leads-dialog>`,
  );
}
