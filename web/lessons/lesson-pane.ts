import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { currentLanguage, say } from "../../speech/reader";
import {
  checkOf,
  editLesson,
  programOf,
  startedAgainInFull,
  withStartKept,
} from "../../src/lessons/edits";
import { currentStep, isDone, textIn, withDone } from "../../src/project/lesson";
import type { Lesson, Step } from "../../src/project/lesson";
import type { Project } from "../../src/project/project";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { iconButton, textButton } from "../widgets/buttons";
import { confirm } from "../widgets/dialog";
import { icon } from "../widgets/icons";
import { showMenu, type MenuItem } from "../widgets/menu";
import "./lesson-text";
import "./lesson-pane.css";
import { explainMiss } from "./explain-miss";
import { openStep } from "./open-step";
import { StepCheck } from "./step-check";

/** One step of the project's lesson at a time, above the editor. */
@customElement("lesson-pane")
export class LessonPane extends WorkbenchElement {
  @state() private showsHint: boolean = false;
  @state() private isFolded: boolean = false;
  private readonly stepCheck: StepCheck = new StepCheck(this);
  private shown?: Project;

  protected override firstUpdated(): void {
    this.showProgram();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("showsHint")) {
      this.querySelector(".lesson-hint")?.scrollIntoView({ block: "nearest" });
    }
    const { project, store } = this.workbench;
    const before = this.shown ?? project;
    this.shown = project;
    if (project.lesson?.start) return;
    store.edit((now) => withStartKept(now, before), { isProgress: true });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { project } = this.workbench;
    const { lesson } = project;
    if (!lesson) return nothing;
    const at = currentStep(lesson);
    const step = lesson.steps[at];
    const isAlone = this.workbench.side === "lesson";
    const fold = this.isFolded ? say("Show the step") : say("Fold the step away");
    return html`<section class="lesson ${isAlone ? "alone" : ""}" aria-label=${say("Lesson")}>
      ${this.reminder(lesson, at)}
      <div class="lesson-bar">
        <ol class="lesson-steps">
          ${lesson.steps.map((each, i) => this.dot(lesson, each, i))}
        </ol>
        <h2 aria-live="polite">${textIn(step.title, currentLanguage())}</h2>
        ${iconButton("more", say("More about this lesson"), (event) => void showMenu(event, this.menu(lesson)))}
        ${iconButton(this.isFolded ? "down" : "up", fold, () => (this.isFolded = !this.isFolded), "quiet lesson-fold")}
      </div>
      <div class="lesson-step ${this.isFolded ? "folded" : ""}">
        ${keyed(at, html`<lesson-text tabindex="0" .markdown=${textIn(step.text, currentLanguage())} .program=${programOf(project, step)} .project=${project}></lesson-text>`)}
        <div class="lesson-actions">${this.status(lesson, at)} ${this.buttons(lesson, at)}</div>
      </div>
      ${this.showsHint ? this.hint(step) : nothing}
    </section>`;
  }

  /** All that a phone shows of the lesson while it shows the blocks. */
  private reminder(lesson: Lesson, at: number): TemplateResult {
    const title = textIn(lesson.steps[at].title, currentLanguage());
    const done = isDone(lesson, at);
    return html`<button
      type="button"
      class="lesson-reminder ${done ? "done" : ""}"
      @click=${(): void => this.workbench.arrange({ side: "lesson" })}
    >
      ${icon(done ? "check" : "lesson")}
      ${done ? say("Step {number}, done: {title}", { number: at + 1, title }) : say("Step {number}: {title}", { number: at + 1, title })}
    </button>`;
  }

  private dot(lesson: Lesson, step: Step, i: number): TemplateResult {
    const title = textIn(step.title, currentLanguage());
    const done = isDone(lesson, i);
    const label = done
      ? say("Step {number}, done: {title}", { number: i + 1, title })
      : say("Step {number}: {title}", { number: i + 1, title });
    return html`<li>
      <button
        type="button"
        class=${done ? "done" : ""}
        title=${label}
        aria-label=${label}
        aria-current=${i === currentStep(lesson) ? "step" : nothing}
        @click=${(): void => this.goTo(i)}
      >
        ${done ? icon("check") : i + 1}
      </button>
    </li>`;
  }

  private status(lesson: Lesson, at: number): TemplateResult {
    const step = lesson.steps[at];
    const done = isDone(lesson, at);
    const text = done ? html`${icon("check")} ${say("You did it!")}` : this.notDone(step);
    return html`<p class="lesson-status ${done ? "done" : ""}" role="status">
      ${step.check === undefined ? nothing : text}
    </p>`;
  }

  private notDone(step: Step): TemplateResult | string {
    if (!checkOf(this.workbench.project, step)) return say("This step's check is missing.");
    const { latest } = this.stepCheck;
    const why =
      latest &&
      html`<button
        type="button"
        class="lesson-why"
        @click=${(): unknown => explainMiss(this.workbench, latest)}
      >
        ${say("Why?")}
      </button>`;
    return html`${say("Not yet")} ${why ?? nothing}`;
  }

  private buttons(lesson: Lesson, at: number): TemplateResult {
    const step = lesson.steps[at];
    const isWaiting = checkOf(this.workbench.project, step) && !isDone(lesson, at);
    const hint = html`<button
      type="button"
      class="button"
      aria-expanded=${this.showsHint}
      @click=${(): unknown => (this.showsHint = !this.showsHint)}
    >
      ${icon("help")}${say("Hint")}
    </button>`;
    const next = textButton(
      "forward",
      say("Next step"),
      () => this.goOn(),
      isWaiting ? "" : "primary",
    );
    const leave = textButton("home", say("All lessons"), () => (location.hash = ""));
    const build = (): void => this.workbench.arrange({ side: "editor" });
    return html`${textIn(step.hint, currentLanguage()) ? hint : nothing}
    ${isWaiting ? textButton("blocks", say("Build it"), build, "primary lesson-build") : nothing}
    ${at + 1 < lesson.steps.length ? next : leave}`;
  }

  /** It lies over the blocks without locking them, so that it can be copied from. */
  private hint(step: Step): TemplateResult {
    const close = (): void => {
      this.showsHint = false;
      this.querySelector<HTMLElement>("[aria-expanded]")?.focus();
    };
    return html`<aside
      class="lesson-hint"
      aria-label=${say("Hint")}
      @keydown=${({ key }: KeyboardEvent): unknown => key === "Escape" && close()}
    >
      ${iconButton("close", say("Close the hint"), close, "quiet small")}
      <lesson-text
        tabindex="0"
        .markdown=${textIn(step.hint, currentLanguage())}
        .program=${programOf(this.workbench.project, step)}
        .project=${this.workbench.project}
      ></lesson-text>
    </aside>`;
  }

  private menu(lesson: Lesson): MenuItem[] {
    const { workbench } = this;
    const { allBlocks } = workbench.layout;
    const toolbox: MenuItem = {
      icon: "blocks",
      label: allBlocks ? say("Show only this lesson's blocks") : say("Show all blocks"),
      action: () => workbench.arrange({ allBlocks: !allBlocks }),
    };
    const edit = async (): Promise<void> => (await import("./lesson-editor")).open(workbench);
    return [
      ...(lesson.toolbox ? [toolbox] : []),
      { icon: "restart", label: say("Start the lesson again"), action: () => this.startAgain() },
      { icon: "edit", label: say("Edit the lesson"), action: edit },
    ];
  }

  private async startAgain(): Promise<void> {
    const text = say(
      "The programs go back to how they began. Your work stays in the project's history.",
    );
    if (!(await confirm(say("Start the lesson again"), text, say("Start again")))) return;
    this.workbench.store.edit(startedAgainInFull, { checkpoint: true });
    this.showsHint = false;
    this.showProgram();
  }

  /** A step with no check is done once it has been read. */
  private goOn(): void {
    const { project, store } = this.workbench;
    const at = currentStep(project.lesson!);
    if (project.lesson!.steps[at].check === undefined) {
      store.edit((before) => editLesson(before, (lesson) => withDone(lesson, at)), {
        isProgress: true,
      });
    }
    this.goTo(at + 1);
  }

  private goTo(step: number): void {
    openStep(this.workbench.store, step);
    this.showsHint = this.isFolded = false;
    this.showProgram();
  }

  private showProgram(): void {
    const { workbench } = this;
    const { project } = workbench;
    if (!project.lesson) return;
    const step = project.lesson.steps[currentStep(project.lesson)];
    const { id, source } = programOf(project, step);
    const start = step.pointAt ? source.indexOf(step.pointAt) : -1;
    const highlight = start >= 0 ? [{ start, end: start + step.pointAt!.length }] : [];
    const isNamed = start >= 0 || step.program !== undefined;
    workbench.arrange({ highlight, ...(isNamed && { program: id }) });
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<lesson-pane .workbench=${workbench}></lesson-pane>`;
}
