// Asks what must be true, and offers what is true on the bench just now.
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { limits } from "../../runtime/limits";
import type { Snapshot } from "../../runtime/session";
import type { Expectation } from "../../src/project/project";
import type { Workbench } from "../app/workbench";
import { LightElement } from "../widgets/light-element";
import { devicePicker } from "../widgets/device-picker";
import { cancelButton, showDialog } from "../widgets/dialog";
import { valueText } from "../widgets/value-text";
import { ledsPicture } from "./expectation-view";

export type Subject = "leds" | "alike" | "variable" | "serial";

/** A span starts out this far to either side of the moment. */
const LEEWAY_MS = 1000;
const LINES_OFFERED = 20;

export const subjectNames: Readonly<Record<Subject, () => string>> = {
  leds: () => msg("These lights"),
  alike: () => msg("All devices alike"),
  variable: () => msg("A variable"),
  serial: () => msg("A printed line"),
};

@customElement("expectation-form")
export class ExpectationForm extends LightElement {
  @property({ attribute: false }) workbench!: Workbench;
  @property() subject!: Subject;
  @property({ attribute: false }) close!: (expectation?: Expectation) => void;
  @state() private device: string = "";
  @state() private snapshot?: Snapshot;
  @state() private isSpan: boolean = false;

  protected override firstUpdated(): void {
    const { project, program, layout } = this.workbench;
    const likely =
      project.devices.find(({ id }) => layout.markedDevices.has(id)) ??
      project.devices.find((device) => device.program === program.id);
    this.isSpan = this.subject !== "alike";
    this.look((likely ?? project.devices[0]).id);
  }

  private look(device: string): void {
    const show = (snapshot: Snapshot): unknown =>
      ([this.device, this.snapshot] = [device, snapshot]);
    this.workbench.bench.run?.snapshotOf(device).then(show, () => this.close());
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const { device, subject } = this;
    const { time, leds, variables } = this.snapshot!;
    const text = form.get("subject") as string;
    const [from, at] = ["from", "at"]
      .map((name) => Math.round(1000 * Number(form.get(name))))
      .sort((a, b) => a - b);
    const when = this.isSpan ? { from, at } : { at: time };
    const what = {
      leds: { device, leds },
      alike: { sameLeds: true },
      variable: { device, variable: text, equals: variables[text] },
      serial: { device, serialIncludes: text },
    }[subject];
    this.close({ ...when, ...what } as Expectation);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { snapshot, subject } = this;
    if (!snapshot) return nothing;
    const { devices } = this.workbench.project;
    const canPick = subject !== "alike" && devices.length > 1;
    const isEmpty = subject === "variable" && Object.keys(snapshot.variables).length === 0;
    return html`<form @submit=${this.submit}>
      ${canPick ? devicePicker(msg("Device"), devices, this.device, (id) => this.look(id)) : nothing}
      ${isEmpty ? html`<p class="note">${msg("There are no variables here.")}</p>` : this.renderSubject(snapshot)}
      ${this.renderWhen(snapshot.time)}
      <div class="actions">
        ${cancelButton(this.close)}
        <button class="button primary" ?disabled=${isEmpty}>${msg("This must be true")}</button>
      </div>
    </form>`;
  }

  private renderSubject({ leds, variables }: Snapshot): TemplateResult {
    const { subject, device, workbench } = this;
    if (subject === "leds") return ledsPicture(workbench.project, device, leds);
    if (subject === "alike") return html`<p>${msg("Every device must show the same lights.")}</p>`;
    if (subject === "variable") {
      return html`<select class="field" name="subject" aria-label=${subjectNames.variable()}>
        ${Object.entries(variables).map(([name, value]) => html`<option value=${name}>${name} = ${valueText(value)}</option>`)}
      </select>`;
    }
    const printed = workbench.bench.run!.serial.since().filter((line) => line.device === device);
    const lines = [...new Set(printed.reverse().map(({ text }) => text))].slice(0, LINES_OFFERED);
    return html`<input
        class="field"
        name="subject"
        list="printed-lines"
        required
        aria-label=${subjectNames.serial()}
        .value=${lines[0] ?? ""}
      />
      <datalist id="printed-lines">
        ${lines.map((line) => html`<option value=${line}></option>`)}
      </datalist>`;
  }

  private renderWhen(time: number): TemplateResult {
    const choice = (isSpan: boolean, label: string): TemplateResult =>
      html`<label>
        <input
          type="radio"
          name="when"
          .checked=${this.isSpan === isSpan}
          @change=${(): unknown => (this.isSpan = isSpan)}
        />
        ${label}
      </label>`;
    const moment = (name: string, label: string, tenths: number): TemplateResult =>
      html`<label>
        ${label}
        <input
          class="field small"
          type="number"
          name=${name}
          required
          min="0"
          max=${limits.checkMs / 1000}
          step="any"
          value=${tenths / 10}
          ?disabled=${!this.isSpan}
        />
        s
      </label>`;
    return html`<fieldset class="check-when">
      <legend>${msg("When?")}</legend>
      ${choice(false, msg("Exactly at this moment"))} ${choice(true, msg("At any time in a span"))}
      <div>
        ${moment("from", msg("from"), Math.floor(Math.max(0, time - LEEWAY_MS) / 100))}
        ${moment("at", msg("until"), Math.ceil((time + LEEWAY_MS) / 100))}
      </div>
    </fieldset>`;
  }
}

export function askForExpectation(
  workbench: Workbench,
  subject: Subject,
): Promise<Expectation | undefined> {
  return showDialog<Expectation>(
    subjectNames[subject](),
    (close) =>
      html`<expectation-form
        .workbench=${workbench}
        .subject=${subject}
        .close=${close}
      ></expectation-form>`,
  );
}
