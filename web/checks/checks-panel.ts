import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { say } from "../../speech/reader";
import type { CheckResult } from "../../src/checks/failure";
import type { Shrunk } from "../../src/checks/hunt";
import type { Marks } from "../../src/checks/marks";
import { keepCheck } from "../../src/project/edits";
import { onFittingBench } from "../../src/lessons/step-bench";
import type { Check, Project } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import { editWithUndoToast } from "../storage/undo-toast";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { iconButton, textButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import "./check-recorder";
import "./checks-panel.css";
import { expectationView } from "./expectation-view";
import { movesOf, movesView } from "./moves-view";
import { benchKey, replayFailure, runChecks, shrinkFailure } from "./run-checks";

const PANEL = "checks";
const HUNT_SIZES = [50, 200, 500, 2000];

type State = "waiting" | "stopped" | "failed" | "passed";

function keyOf(project: Project): string {
  return benchKey(project) + JSON.stringify(project.checks);
}

/** Shows each check green or red, records new ones, and hunts for rare failures. */
@customElement("checks-panel")
export class ChecksPanel extends WorkbenchElement {
  @state() private marks: Marks = { problems: [], checks: [] };
  /** For each check that failed in a hunt, by its index. */
  @state() private shrunk: ReadonlyMap<number, Shrunk> = new Map();
  @state() private hunting: boolean = false;
  /** How many runs the marks were meant to have. */
  @state() private asked: number = 1;
  @state() private seeds: number = 200;
  @state() private recording?: { readonly before?: Check };

  private work: AbortController = new AbortController();
  /** Not if the checks ran on other devices than those on show. */
  private canReplay: boolean = true;
  private seen?: Project;
  /** What the marks are for. */
  private markedKey?: string;

  private get checks(): readonly Check[] {
    return this.workbench.project.checks ?? [];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.work.abort();
  }

  protected override willUpdate(): void {
    const { project, layout } = this.workbench;
    if (project === this.seen || layout.panel !== PANEL) return;
    this.seen = project;
    const key = keyOf(project);
    if (key !== this.markedKey) void this.run(1);
    this.markedKey = key;
  }

  private async run(seeds: number): Promise<void> {
    this.work.abort();
    const work = (this.work = new AbortController());
    const { signal } = work;
    const { checks, workbench } = this;
    const project = onFittingBench(workbench.project);
    this.canReplay = project === workbench.project;
    [this.marks, this.shrunk, this.hunting] = [{ problems: [], checks: [] }, new Map(), seeds > 1];
    this.asked = seeds;
    if (checks.length === 0) return;
    const onProgress = (soFar: Marks["checks"]): unknown =>
      signal.aborted || (this.marks = { problems: [], checks: soFar });
    const marks = await runChecks(project, checks, { seeds, signal, onProgress });
    if (work !== this.work) return;
    this.marks = marks;
    for (const [index, result] of seeds > 1 ? marks.checks.entries() : []) {
      if (!result.failure || signal.aborted) continue;
      const shrunk = await shrinkFailure(project, checks[index], result, signal);
      if (work !== this.work) return;
      this.shrunk = new Map(this.shrunk).set(index, shrunk);
    }
    this.hunting = false;
    const [first] = this.shrunk.keys();
    if (
      first === undefined ||
      signal.aborted ||
      keyOf(workbench.project) !== keyOf(project) ||
      workbench.layout.panel !== PANEL
    )
      return;
    // The bench shows the failure at once, while the verdict stays in view.
    this.replay(first);
    workbench.arrange({ panel: PANEL });
  }

  private replay(index: number): void {
    const [check, result, shrunk] = [
      this.checks[index],
      this.marks.checks[index],
      this.shrunk.get(index),
    ];
    const inputs = shrunk ? [...shrunk.inputs] : check.inputs;
    replayFailure(
      this.workbench,
      { ...check, inputs },
      { ...result, failure: shrunk?.failure ?? result.failure },
    );
  }

  private record(before?: Check): void {
    if (this.hunting) this.work.abort();
    this.recording = { before };
  }

  private readonly keep = (check?: Check, inPlaceOf?: Check): void => {
    const { bench, store } = this.workbench;
    this.recording = undefined;
    bench.stopRecording(check !== undefined);
    // Undo, or a second tab, may have put an equal check in the place of the one that was opened.
    const earlier = this.checks.find((each) => isSameData(each, inPlaceOf));
    if (check) store.edit((project) => keepCheck(project, check, earlier));
  };

  private removeCheck(check: Check): void {
    editWithUndoToast(
      this.workbench.store,
      say("“{name}” is removed.", { name: check.name }),
      (project) => ({
        ...project,
        checks: project.checks?.filter((each) => each !== check),
      }),
    );
  }

  protected override render(): TemplateResult {
    const { workbench, recording, checks } = this;
    if (recording) {
      return html`<check-recorder
        .workbench=${workbench}
        .earlier=${recording.before}
        .finish=${this.keep}
      ></check-recorder>`;
    }
    const error = this.marks.problems.find(({ severity }) => severity === "error");
    const canRecord = workbench.project.devices.length > 0;
    return html`<div class="checks">
      <div class="checks-bar">
        ${canRecord ? textButton("record", say("Record a check"), () => this.record(), checks.length ? "small" : "small primary") : nothing}
        ${checks.length > 0 ? this.renderHunt() : nothing}
      </div>
      ${
        checks.length > 0
          ? nothing
          : html`<p class="checks-hint">
              ${say("A check plays your game for you and tells you if it still works. With one, the bug hunter can try hundreds of runs to find a bug that shows only now and then.")}
            </p>`
      }
      ${error && html`<p class="note error">${icon("error")}${say("The checks can't run: {message}", { message: error.message })}</p>`}
      <ul class="check-list">
        ${checks.map((check, index) => this.renderCheck(check, index))}
      </ul>
    </div>`;
  }

  private renderHunt(): TemplateResult {
    const { hunting, seeds } = this;
    const done = this.marks.checks.reduce((sum, { runs }) => sum + runs, 0);
    const choose = ({ target }: Event): unknown =>
      (this.seeds = Number((target as HTMLSelectElement).value));
    const toggle = (): void => (hunting ? this.work.abort() : void this.run(seeds));
    return html`${textButton(hunting ? "stop" : "bug", hunting ? say("Stop hunting") : say("Hunt for bugs"), toggle, "small primary")}
    ${
      hunting
        ? html`<progress
            aria-label=${say("Hunt for bugs")}
            max=${seeds * this.checks.length}
            value=${done}
          ></progress>`
        : html`<select class="field small" aria-label=${say("How many runs")} @change=${choose}>
            ${HUNT_SIZES.map((size) => html`<option value=${size} .selected=${size === seeds}>${say("{size} runs", { size })}</option>`)}
          </select>`
    }`;
  }

  private renderCheck(check: Check, index: number): TemplateResult {
    const result = this.marks.checks[index] as CheckResult | undefined;
    const shrunk = this.shrunk.get(index);
    const failure = shrunk?.failure ?? result?.failure;
    const isOpen = (result?.runs ?? 0) < this.asked;
    const isStopped = this.asked > 1 && !this.hunting;
    const state = failure ? "failed" : !isOpen ? "passed" : isStopped ? "stopped" : "waiting";
    const dropped = shrunk ? movesOf(check).length - movesOf(shrunk).length : 0;
    return html`<li data-state=${state}>
      ${icon(({ waiting: "clock", stopped: "stop", failed: "error", passed: "check" } as const)[state])}
      <div class="check-text">
        <p aria-live=${this.hunting ? "off" : "polite"}>
          <strong>${check.name}</strong> ${verdict(state, this.asked, result)}
        </p>
        ${
          failure
            ? html`<p>
                ${say(failure.message)} ${result?.clue ? say(result.clue) : nothing}
                ${dropped > 0 ? say("Moves that it doesn't need are left out: {dropped}.", { dropped }) : nothing}
              </p>`
            : html`<ul class="expectations">
                ${check.expect?.map((each) => html`<li>${expectationView(this.workbench, each)}</li>`)}
              </ul>`
        }
        ${movesView(this.workbench.project, shrunk ?? check)}
      </div>
      ${failure && failure.cause !== "check" && this.canReplay ? textButton("target", say("Show me"), () => this.replay(index), "small") : nothing}
      ${iconButton("edit", say("Change “{name}”", { name: check.name }), () => this.record(check), "quiet small")}
      ${iconButton("bin", say("Remove “{name}”", { name: check.name }), () => this.removeCheck(check), "quiet small")}
    </li>`;
  }
}

function verdict(state: State, asked: number, result?: CheckResult): string {
  const { runs = 0, failed = 0 } = result ?? {};
  if (state === "waiting")
    return runs > 0 ? say("shows no bug so far, in {runs} of {asked} runs", { runs, asked }) : "";
  if (state === "stopped")
    return say("is undecided: the hunt was stopped after {runs} of {asked} runs", { runs, asked });
  if (asked === 1) return failed ? say("fails") : say("passes");
  return failed
    ? say("fails in {failed} of {runs, plural, one {# run} other {# runs}}", { failed, runs })
    : say("passes in {runs, plural, one {its one run} other {all # runs}}", { runs });
}

export function render(workbench: Workbench): TemplateResult {
  return html`<checks-panel .workbench=${workbench}></checks-panel>`;
}
