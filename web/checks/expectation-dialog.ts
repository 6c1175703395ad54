// Asks what must be true, and offers what is true on the bench just now.
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { LogPage } from "../../runtime/kernel/data-log";
import { limits } from "../../runtime/limits";
import type { Snapshot } from "../../runtime/session";
import { seconds } from "../../runtime/words";
import type { Spot } from "../../runtime/world/spots";
import { say } from "../../speech/reader";
import { movesIn } from "../../src/checks/move-list";
import { USUALLY_WITHIN } from "../../src/checks/place-condition";
import { keptOnFloor } from "../../src/project/floor-places";
import type { Expectation, ProjectDevice } from "../../src/project/project";
import { partsIn } from "../devices/picture";
import type { PartChoice } from "../parts/part-choice";
import { logSummaryIn } from "../plots/log-summary";
import type { Workbench } from "../workbench/workbench";
import { LightElement } from "../widgets/light-element";
import { devicePicker } from "../widgets/device-picker";
import { cancelButton, showDialog } from "../widgets/dialog";
import "./expectation-dialog.css";
import { ledsPicture } from "./expectation-view";
import { fieldGroup } from "./field-group";
import type { LogChoice } from "./log-choice";
import { rangeChoice, rangeFields, rangeFrom } from "./range-fields";
import { talliesOf, type Tally } from "./tallies";

export type Subject =
  "leds" | "alike" | "variable" | "count" | "serial" | "part" | "place" | "logged";

type When = "moment" | "span" | "never";

/** A span starts out this far to either side of the moment. */
const LEEWAY_MS = 1000;
const LINES_OFFERED = 20;

export const subjectNames: Readonly<Record<Subject, () => string>> = {
  leds: () => say("These lights"),
  alike: () => say("All devices alike"),
  variable: () => say("A variable"),
  count: () => say("How many devices"),
  place: () => say("A robot's place"),
  serial: () => say("A printed line"),
  part: () => say("A part"),
  logged: () => say("Logged data"),
};

/** Those of which such a thing can be expected just now. */
export function devicesFor(
  { project, bench }: Workbench,
  subject: Subject,
): readonly ProjectDevice[] {
  const { devices } = project;
  if (subject === "place") return devices.filter(({ robot }) => robot);
  if (subject === "part") return devices.filter(({ id }) => partsIn(bench.viewOf(id)).length > 0);
  if (subject === "logged") return devices.filter(({ id }) => logSummaryIn(bench.viewOf(id)));
  return (subject === "alike" || subject === "count") && devices.length < 2 ? [] : devices;
}

@customElement("expectation-form")
export class ExpectationForm extends LightElement {
  @property({ attribute: false }) workbench!: Workbench;
  @property() subject!: Subject;
  @property({ attribute: false }) close!: (expectations?: Expectation[]) => void;
  @state() private device: string = "";
  @state() private snapshot?: Snapshot;
  @state() private log?: LogPage;
  @state() private when: When = "moment";
  /** The variable that the user has chosen, on this device or one that she looked at before. */
  @state() private variable: string = "";
  @state() private takesRange: boolean = false;
  @state() private tallies: readonly Tally[] = [];
  @state() private tally?: Tally;

  private get devices(): readonly ProjectDevice[] {
    const devices = devicesFor(this.workbench, this.subject);
    return devices.length > 0 ? devices : this.workbench.project.devices;
  }

  protected override firstUpdated(): void {
    const { program, layout } = this.workbench;
    const { devices } = this;
    const likely =
      devices.find(({ id }) => layout.markedDevices.has(id)) ??
      devices.find(({ id }) => layout.chosenDevices.has(id)) ??
      devices.find((device) => device.program === program.id);
    this.when = this.subject === "alike" ? "moment" : "span";
    const counted = this.subject === "count" ? this.count() : Promise.resolve();
    void counted.then(() => this.look((likely ?? devices[0]).id));
  }

  private get spot(): Spot {
    return keptOnFloor(this.workbench.bench.floor.spotOf(this.device) ?? [0, 0]);
  }

  private async count(): Promise<void> {
    const { project, bench } = this.workbench;
    const read = project.devices.map(async ({ id }) => [id, await bench.variablesOf(id)] as const);
    this.tallies = talliesOf(new Map(await Promise.all(read)));
    this.tally = this.tallies.at(0);
  }

  private look(device: string): void {
    const { run } = this.workbench.bench;
    if (!run) return;
    const log = this.subject === "logged" ? run.logOf(device, 0) : undefined;
    Promise.all([run.snapshotOf(device), log]).then(
      (found) => ([this.device, this.snapshot, this.log] = [device, ...found]),
      () => this.close(),
    );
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
    const range = rangeFrom(form);
    const what = {
      leds: { device, leds },
      alike: { sameLeds: true },
      variable: {
        device,
        variable: text,
        ...(range ? { between: range } : { equals: variables[text] }),
      },
      count: { variable: this.tally?.variable, equals: this.tally?.value, count: range },
      serial: { device, serialIncludes: text },
      part: { device, part: this.querySelector<PartChoice>("part-choice")?.patternWith(range) },
      logged: { device, logged: this.querySelector<LogChoice>("log-choice")?.patternWith(range) },
      place: { device, near: this.spot, within: Number(form.get("within")) },
    }[subject];
    const notYet = form.has("notBefore") ? [{ from: 0, at: this.beforeLastMove, not: true }] : [];
    this.close([...notYet, when].map((each) => ({ ...each, ...what }) as Expectation));
  }

  /** The last millisecond before the latest move, if there is one. */
  private get beforeLastMove(): number | undefined {
    const inputs = this.workbench.bench.run?.moves ?? [];
    const move = movesIn(inputs.filter(({ time }) => time <= this.snapshot!.time)).at(-1);
    return move?.time ? Math.ceil(move.time) - 1 : undefined;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { snapshot, subject, devices } = this;
    if (!snapshot) return nothing;
    const canPick = subject !== "alike" && subject !== "count" && devices.length > 1;
    const isEmpty =
      subject === "count"
        ? !this.tally
        : subject === "variable" && Object.keys(snapshot.variables).length === 0;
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
    if (subject === "variable") return this.renderVariable(variables);
    if (subject === "count") return this.renderCount(this.tally!);
    if (subject === "part") {
      return html`<part-choice
        .parts=${partsIn(workbench.bench.viewOf(device))}
        .rangeChoice=${rangeChoice}
      ></part-choice>`;
    }
    if (subject === "logged") return html`<log-choice .log=${this.log}></log-choice>`;
    if (subject === "place") return this.renderPlace();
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

  private renderPlace(): TemplateResult {
    return fieldGroup(
      html`<label>
        ${say("Metres from where it is now, at most")}
        <input
          class="field small"
          type="number"
          name="within"
          required
          min="0"
          step="any"
          value=${USUALLY_WITHIN}
        />
      </label>`,
    );
  }

  private renderVariable(variables: Snapshot["variables"]): TemplateResult {
    const { device, takesRange } = this;
    const names = Object.keys(variables);
    const chosen = names.includes(this.variable) ? this.variable : names[0];
    const value = variables[chosen];
    const choose = ({ target }: Event): unknown =>
      (this.variable = (target as HTMLSelectElement).value);
    const option = (name: string): TemplateResult =>
      html`<option value=${name} .selected=${live(name === chosen)}>
        ${name} = ${this.workbench.bench.variableText(device, name, variables[name])}
      </option>`;
    const toggle = (): unknown => (this.takesRange = !takesRange);
    const range =
      typeof value === "number" && rangeChoice(`${device} ${chosen}`, value, takesRange, toggle);
    return html`<select
        class="field"
        name="subject"
        aria-label=${subjectNames.variable()}
        @change=${choose}
      >
        ${names.map(option)}
      </select>
      ${range || nothing}`;
  }

  private renderCount(tally: Tally): TemplateResult {
    const { bench, project } = this.workbench;
    const choose = ({ target }: Event): unknown =>
      (this.tally = this.tallies[(target as HTMLSelectElement).selectedIndex]);
    const option = ({ variable, value, count, device }: Tally): TemplateResult =>
      html`<option>
        ${say("{variable} = {value} (now on {count})", { variable, value: bench.variableText(device, variable, value), count })}
      </option>`;
    const ends = rangeFields(
      String(this.tallies.indexOf(tally)),
      tally.count,
      project.devices.length,
    );
    return html`<select class="field" aria-label=${subjectNames.variable()} @change=${choose}>
        ${this.tallies.map(option)}
      </select>
      ${fieldGroup(ends, say("On how many devices?"))}`;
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
    const fields = html`${choice("moment", say("Exactly at this moment"))}
      ${choice("span", say("At any time in a span"))} ${choice("never", say("Never in a span"))}
      <div>${moment("from", say("from"), from)} ${moment("at", say("until"), until)}</div>
      ${notBefore || nothing}`;
    return fieldGroup(fields, say("When?"));
  }
}

export async function askForExpectation(
  workbench: Workbench,
  subject: Subject,
): Promise<Expectation[] | undefined> {
  if (subject === "part") await import("../parts/part-choice");
  if (subject === "logged") await import("./log-choice");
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
