import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatInput, parseInput } from "../../runtime/kernel/inputs";
import type { Input } from "../../runtime/kernel/plan";
import { seconds } from "../../runtime/words";
import type { Check, Expectation } from "../../src/project/project";
import { WorkbenchElement } from "../app/workbench-element";
import { say } from "../language";
import { iconButton, textButton } from "../widgets/buttons";
import { askForName } from "../widgets/dialog";
import { icon, type IconName } from "../widgets/icons";
import { watch } from "../widgets/signal";
import { askForExpectation, subjectNames, type Subject } from "./expectation-dialog";
import { expectationView } from "./expectation-view";

const ICONS: Readonly<Record<Subject, IconName>> = {
  leds: "picture",
  alike: "copy",
  variable: "chip",
  serial: "terminal",
};

/** Records play on the bench, and what must be true during it. */
@customElement("check-recorder")
export class CheckRecorder extends WorkbenchElement {
  /** The check to go on from. */
  @property({ attribute: false }) earlier?: Check;
  @property({ attribute: false }) finish!: (check?: Check) => void;
  @state() private expect: readonly Expectation[] = [];

  constructor() {
    super();
    watch(this, () => this.workbench.bench.updated);
  }

  protected override firstUpdated(): void {
    const { earlier, workbench } = this;
    this.expect = earlier?.expect ?? [];
    // A check is always run with seed 1 first, so that is what it is recorded with.
    workbench.bench.restart({
      seed: 1,
      inputs: earlier && this.playable(earlier),
      at: earlier?.for,
    });
  }

  /** A move of a device that is gone can't be made, and is dropped. */
  private playable({ inputs = [] }: Check): Input[] {
    const ids = this.workbench.project.devices.map(({ id }) => id);
    const readable = inputs.filter((text) => /^\s*\d+(\.\d+)?\s+\S+\s+\S/.test(text));
    return readable
      .map(parseInput)
      .filter(({ device }) => ids.includes(device))
      .sort((a, b) => a.time - b.time);
  }

  private async add(subject: Subject): Promise<void> {
    this.workbench.bench.setPaused(true);
    const expectation = await askForExpectation(this.workbench, subject);
    if (expectation) this.expect = [...this.expect, expectation].sort((a, b) => a.at - b.at);
  }

  private async save(): Promise<void> {
    const { bench, project } = this.workbench;
    const { moves, plan } = bench.run!;
    const end = Math.max(...this.expect.map(({ at }) => at));
    const inputs = moves.filter(({ time }) => time <= end).map(formatInput);
    const suggestion = this.earlier?.name ?? msg(str`Check ${(project.checks?.length ?? 0) + 1}`);
    const name = await askForName(msg("Name this check"), suggestion);
    if (name === undefined) return;
    // The check starts with the tiles where they lay when the recording began.
    if (moves.some(({ action }) => action === "move" || action === "turn"))
      bench.editDevices(() => plan.devices);
    this.finish({ ...this.earlier, name, for: end, inputs, expect: this.expect });
  }

  protected override render(): TemplateResult {
    const { bench, project } = this.workbench;
    const { time = 0, moves = [] } = bench.run ?? {};
    const count = moves.filter(({ action }) => action !== "up").length;
    const subjects = (Object.keys(ICONS) as Subject[]).filter(
      (each) => each !== "alike" || project.devices.length > 1,
    );
    const rows = this.expect.map((expectation) => {
      const remove = (): unknown =>
        (this.expect = this.expect.filter((each) => each !== expectation));
      return html`<li>
        ${expectationView(project, expectation)}${iconButton("close", msg("Remove"), remove, "quiet small")}
      </li>`;
    });
    return html`<div class="checks-bar">
        <strong class="recording">${icon("record")}${msg("Recording")}</strong>
        <span class="recorded"
          >${say(seconds(Math.floor(time / 100) * 100))} · ${msg(str`Moves: ${count}`)}</span
        >
        ${iconButton(bench.paused ? "play" : "pause", bench.paused ? msg("Play on") : msg("Stop the clock"), () => bench.setPaused(!bench.paused), "small")}
        <span class="spacer"></span>
        ${textButton("close", msg("Cancel"), () => this.finish(), "small quiet")}
        <button
          type="button"
          class="button small primary"
          ?disabled=${rows.length === 0}
          @click=${this.save}
        >
          ${icon("check")}${msg("Save the check")}
        </button>
      </div>
      <p class="checks-hint">${msg("Play on the bench. Then choose what must be true:")}</p>
      <div class="checks-bar">
        ${subjects.map((subject) => textButton(ICONS[subject], subjectNames[subject](), () => void this.add(subject), "small"))}
      </div>
      <ul class="expectations">
        ${rows}
      </ul>`;
  }
}
