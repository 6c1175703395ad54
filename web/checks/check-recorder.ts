import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { formatInput } from "../../runtime/kernel/inputs";
import { seconds, type Words } from "../../runtime/words";
import { currentLanguage, say } from "../../speech/reader";
import { inputsOf, movesIn } from "../../src/checks/move-list";
import { freeCheckName } from "../../src/project/edits";
import type { Check, Expectation } from "../../src/project/project";
import { WorkbenchElement } from "../workbench/workbench-element";
import { iconButton, textButton } from "../widgets/buttons";
import { askForName } from "../widgets/dialog";
import { icon, type IconName } from "../widgets/icons";
import { watch } from "../widgets/signal";
import { askForExpectation, devicesFor, subjectNames, type Subject } from "./expectation-dialog";
import { expectationView } from "./expectation-view";
import { benchKey, runChecks } from "./run-checks";
import "./check-recorder.css";

const ICONS: Readonly<Record<Subject, IconName>> = {
  leds: "picture",
  alike: "copy",
  variable: "chip",
  count: "count",
  serial: "terminal",
  part: "wires",
  place: "robot",
  logged: "table",
};

/** Why the recorded check doesn't pass. */
interface Objection {
  /** What was tried, as `key` has it. */
  readonly key: string;
  readonly message: Words;
  readonly expectation?: number;
}

/** Records play on the bench, and what must be true during it. */
@customElement("check-recorder")
export class CheckRecorder extends WorkbenchElement {
  /** The check to go on from. */
  @property({ attribute: false }) earlier?: Check;
  @property({ attribute: false }) finish!: (check?: Check, inPlaceOf?: Check) => void;
  @state() private expect: readonly Expectation[] = [];
  @state() private isTrying: boolean = false;
  @state() private objection?: Objection;

  constructor() {
    super();
    watch(this, () => this.workbench.bench.updated);
  }

  protected override willUpdate(): void {
    const { earlier, workbench } = this;
    if (this.objection && this.objection.key !== this.key) this.objection = undefined;
    if (this.hasUpdated) return;
    this.expect = earlier?.expect ?? [];
    // A check is always run with seed 1 first, so that is what it is recorded with.
    workbench.bench.startRecording({
      seed: 1,
      inputs: earlier && inputsOf(earlier),
      at: earlier?.for,
    });
  }

  private get draft(): Check {
    const { earlier, expect } = this;
    const { bench, project } = this.workbench;
    const end = Math.max(earlier?.for ?? 0, ...expect.map(({ at }) => at));
    const inputs = bench.run!.moves.filter(({ time }) => time <= end).map(formatInput);
    const name =
      earlier?.name ?? freeCheckName(project, (count) => say("Check {count}", { count }));
    return { name, for: end, inputs, expect };
  }

  /** All that the draft's verdict depends on. */
  private get key(): string {
    return benchKey(this.workbench.project) + JSON.stringify(this.draft);
  }

  private async add(subject: Subject): Promise<void> {
    const { bench } = this.workbench;
    bench.setPaused(true);
    const added = await askForExpectation(this.workbench, subject);
    if (!added) return;
    this.expect = [...this.expect, ...added].sort((a, b) => a.at - b.at);
    // A move at this very moment would come before the check has looked.
    if (!bench.debugView?.halt) bench.seek(Math.floor(bench.run!.time) + 1);
  }

  /** An edit, or playing differently after a rewind, may have made an expectation untrue. */
  private async tryAndSave(): Promise<void> {
    const { draft, key } = this;
    this.isTrying = true;
    const marks = await runChecks(this.workbench.project, [draft]).finally(
      () => (this.isTrying = false),
    );
    if (!this.isConnected) return;
    const error = marks.problems.find(({ severity }) => severity === "error");
    const failure = marks.checks.at(0)?.failure;
    const message = (error ?? failure)?.message;
    if (message) this.objection = { key, message, expectation: failure?.expectation };
    else await this.save(draft, this.earlier);
  }

  private async save(draft: Check, inPlaceOf?: Check): Promise<void> {
    const { project } = this.workbench;
    const copy = (count: number): string =>
      say("{name} (new)", { name: draft.name }) + (count > 1 ? ` ${count}` : "");
    const suggestion = this.earlier && !inPlaceOf ? freeCheckName(project, copy) : draft.name;
    // A lesson's steps find their checks by name.
    const isTaken = (name: string): boolean =>
      name !== inPlaceOf?.name && !!project.checks?.some((each) => each.name === name);
    const name = await askForName(say("Name this check"), suggestion, (typed) =>
      isTaken(typed) ? say("Another check has this name.") : "",
    );
    if (name !== undefined) this.finish({ ...draft, name }, inPlaceOf);
  }

  protected override render(): TemplateResult {
    const { bench } = this.workbench;
    const { time = 0, moves = [] } = bench.run ?? {};
    // This is drawn in every frame, and a drag of many boards is thousands of inputs.
    const count = guard([bench.run, moves.length, currentLanguage()], () =>
      say("Moves: {count}", { count: movesIn(moves).length }),
    );
    const subjects = (Object.keys(ICONS) as Subject[]).filter(
      (each) => devicesFor(this.workbench, each).length > 0,
    );
    const rows = this.expect.map((expectation, index) => {
      const remove = (): unknown =>
        (this.expect = this.expect.filter((each) => each !== expectation));
      return html`<li data-state=${index === this.objection?.expectation ? "failed" : nothing}>
        ${expectationView(this.workbench, expectation)}${iconButton("close", say("Remove"), remove, "quiet small")}
      </li>`;
    });
    return html`<div class="recorder-bar">
        <strong class="recording">${icon("record")}${say("Recording")}</strong>
        <span class="recorded">${say(seconds(Math.floor(time / 100) * 100))} · ${count}</span>
        ${iconButton(bench.paused ? "play" : "pause", bench.paused ? say("Play on") : say("Stop the clock"), () => bench.setPaused(!bench.paused), "small")}
        <span class="spacer"></span>
        ${textButton("close", say("Cancel"), () => this.finish(), "small quiet")}
        <button
          type="button"
          class="button small primary"
          ?disabled=${rows.length === 0 || this.isTrying || bench.isRestarting}
          @click=${this.tryAndSave}
        >
          ${icon("check")}${say("Save the check")}
        </button>
      </div>
      ${this.objection && this.renderObjection(this.objection)}
      <p class="recorder-hint">${say("Play on the bench. Then choose what must be true:")}</p>
      <div class="recorder-bar">
        ${subjects.map((subject) => textButton(ICONS[subject], subjectNames[subject](), () => void this.add(subject), "small"))}
      </div>
      <ul class="recorded-expectations">
        ${rows}
      </ul>`;
  }

  /** A check may be written before the program that passes it, but never replaces another so. */
  private renderObjection({ message }: Objection): TemplateResult {
    return html`<div class="note error objection" role="alert">
      ${icon("error")}
      <span>${say("Not saved, because this check fails: {message}", { message })}</span>
      ${textButton("add", say("Keep it as a new check"), () => void this.save(this.draft), "small")}
    </div>`;
  }
}
