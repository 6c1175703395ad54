// Asks what must be true, and offers what is true on the bench just now.
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { limits } from "../../runtime/limits";
import type { Snapshot } from "../../runtime/session";
import { seconds } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Expectation } from "../../src/project/project";
import type { Workbench } from "../workbench/workbench";
import { LightElement } from "../widgets/light-element";
import { devicePicker } from "../widgets/device-picker";
import { cancelButton, showDialog } from "../widgets/dialog";
import "./expectation-dialog.css";
import { ledsPicture } from "./expectation-view";

export type Subject = "leds" | "alike" | "variable" | "serial";

type When = "moment" | "span" | "never";

/** A span starts out this far to either side of the moment. */
const LEEWAY_MS = 1000;
const LINES_OFFERED = 20;

export const subjectNames: Readonly<Record<Subject, () => string>> = {
  leds: () => say("These lights"),
  alike: () => say("All devices alike"),
  variable: () => say("A variable"),
  serial: () => say("A printed line"),
};

@customElement("expectation-form")
export class ExpectationForm extends LightElement {
  @property({ attribute: false }) workbench!: Workbench;
  @property() subject!: Subject;
  @property({ attribute: false }) close!: (expectations?: Expectation[]) => void;
  @state() private device: string = "";
  @state() private snapshot?: Snapshot;
  @state() private when: When = "moment";

  protected override firstUpdated(): void {
    const { project, program, layout } = this.workbench;
    const likely =
      project.devices.find(({ id }) => layout.markedDevices.has(id)) ??
      project.devices.find((device) => device.program === program.id);
    this.when = this.subject === "alike" ? "moment" : "span";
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
    const when = { moment: { at: time }, span: { from, at }, never: { from, at, not: true } }[
      this.when
    ];
    const what = {
      leds: { device, leds },
      alike: { sameLeds: true },
      variable: { device, variable: text, equals: variables[text] },
      serial: { device, serialIncludes: text },
    }[subject];
    const notYet = form.has("notBefore") ? [{ from: 0, at: this.beforeLastMove, not: true }] : [];
    this.close([...notYet, when].map((each) => ({ ...each, ...what }) as Expectation));
  }

  /** The last millisecond before the latest move, if there is one. */
  private get beforeLastMove(): number | undefined {
    const move = this.workbench.bench.run?.moves.findLast(
      ({ time, action }) => time <= this.snapshot!.time && action !== "up",
    );
    return move?.time ? Math.ceil(move.time) - 1 : undefined;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { snapshot, subject } = this;
    if (!snapshot) return nothing;
    const { devices } = this.workbench.project;
    const canPick = subject !== "alike" && devices.length > 1;
    const isEmpty = subject === "variable" && Object.keys(snapshot.variables).length === 0;
    return html`<form @submit=${this.submit}>
      ${canPick ? devicePicker(say("Device"), devices, this.device, (id) => this.look(id)) : nothing}
      ${isEmpty ? html`<p class="note">${say("There are no variables here.")}</p>` : this.renderSubject(snapshot)}
      ${this.renderWhen(snapshot.time)}
      <div class="actions">
        ${cancelButton(this.close)}
        <button class="button primary" ?disabled=${isEmpty}>
          ${this.when === "never" ? say("This must not be so") : say("This must be true")}
        </button>
      </div>
    </form>`;
  }

  private renderSubject({ leds, variables }: Snapshot): TemplateResult {
    const { subject, device, workbench } = this;
    if (subject === "leds") return ledsPicture(workbench.project, device, leds);
    if (subject === "alike") return html`<p>${say("Every device must show the same lights.")}</p>`;
    if (subject === "variable") {
      return html`<select class="field" name="subject" aria-label=${subjectNames.variable()}>
        ${Object.entries(variables).map(([name, value]) => html`<option value=${name}>${name} = ${workbench.bench.variableText(device, name, value)}</option>`)}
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
    const { when, beforeLastMove } = this;
    const choice = (chosen: When, label: string): TemplateResult =>
      html`<label>
        <input
          type="radio"
          name="when"
          .checked=${when === chosen}
          @change=${(): unknown => (this.when = chosen)}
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
          .value=${String(tenths / 10)}
          ?disabled=${when === "moment"}
        />
        s
      </label>`;
    const [from, until] =
      when === "never"
        ? [0, Math.floor((beforeLastMove ?? time) / 100)]
        : [Math.floor(Math.max(0, time - LEEWAY_MS) / 100), Math.ceil((time + LEEWAY_MS) / 100)];
    const notBefore =
      when !== "never" &&
      beforeLastMove !== undefined &&
      html`<label>
        <input type="checkbox" name="notBefore" />
        ${say("And not before my last move, at {seconds}", { seconds: seconds(beforeLastMove + 1, 1) })}
      </label>`;
    return html`<fieldset class="check-when">
      <legend>${say("When?")}</legend>
      ${choice("moment", say("Exactly at this moment"))}
      ${choice("span", say("At any time in a span"))} ${choice("never", say("Never in a span"))}
      <div>${moment("from", say("from"), from)} ${moment("at", say("until"), until)}</div>
      ${notBefore || nothing}
    </fieldset>`;
  }
}

export function askForExpectation(
  workbench: Workbench,
  subject: Subject,
): Promise<Expectation[] | undefined> {
  return showDialog<Expectation[]>(
    subjectNames[subject](),
    (close) =>
      html`<expectation-form
        .workbench=${workbench}
        .subject=${subject}
        .close=${close}
      ></expectation-form>`,
  );
}
