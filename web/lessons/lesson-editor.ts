// Where a teacher writes a project's lesson. Each change is saved with the project at once.
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { currentLanguage, say } from "../../speech/reader";
import { editLesson, forPupils, holdsWork, programOf } from "../../src/lessons/edits";
import { startingHere, withNewLesson } from "../../src/lessons/edits";
import { currentStep, LONGEST_TEXT, MOST_STEPS } from "../../src/project/lesson";
import { rewritten, textIn, withoutTick, type Lesson, type Step } from "../../src/project/lesson";
import { attempt } from "../widgets/failures";
import { showProject } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import type { EditOptions } from "../storage/project-store";
import { iconButton, textButton } from "../widgets/buttons";
import { confirm, showDialog } from "../widgets/dialog";
import { icon } from "../widgets/icons";
import { TypingBursts } from "../widgets/typing-bursts";
import { CheckWarnings } from "./check-warnings";
import { openStep } from "./open-step";
import { packageChoices } from "./package-choices";
import "./lesson-text";
import "./lesson-editor.css";
import "./toolbox-chooser";

type TextKey = "title" | "text" | "hint";

const newStep = (number: number): Step => ({ title: say("Step {number}", { number }), text: "" });
const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

@customElement("lesson-editor")
export class LessonEditor extends WorkbenchElement {
  @property({ attribute: false }) close!: () => void;
  @state() private previewed: "text" | "hint" = "text";
  private readonly warnings: CheckWarnings = new CheckWarnings(this);
  private readonly bursts: TypingBursts = new TypingBursts();

  protected override render(): TemplateResult | typeof nothing {
    const { workbench } = this;
    const { lesson } = workbench.project;
    if (!lesson) return nothing;
    const at = currentStep(lesson);
    const step = lesson.steps[at];
    const warnings = this.warnings.all;
    return html`<div class="lesson-form">
        ${this.stepList(lesson, at, warnings)}
        <div class="lesson-fields">
          <label
            >${say("Title")}
            <input
              class="field"
              maxlength="80"
              .value=${live(textIn(step.title, currentLanguage()))}
              @input=${(event: Event): void => this.write("title", valueOf(event), this.typing("title"))}
            />
          </label>
          ${this.textField("text", say("What to do"), step)}
          ${this.textField("hint", say("Hint"), step)}
          <div class="lesson-row">${this.choices(step)}</div>
          ${warnings[at] && html`<p class="note warning" role="alert">${icon("warning")}${warnings[at]}</p>`}
          <label
            >${say("Point at the block with this text in its TypeScript")}
            <input
              class="field"
              placeholder="basic.forever"
              .value=${live(step.pointAt ?? "")}
              @input=${(event: Event): void => this.changeStep({ pointAt: valueOf(event) || undefined }, this.typing("pointAt"))}
            />
          </label>
        </div>
        <div class="lesson-preview">
          <h3>${this.previewed === "text" ? say("Pupils see") : say("As a hint, pupils see")}</h3>
          <lesson-text
            tabindex="0"
            .markdown=${textIn(step[this.previewed], currentLanguage())}
            .program=${programOf(workbench.project, step)}
            .project=${workbench.project}
          ></lesson-text>
        </div>
      </div>
      <toolbox-chooser .workbench=${workbench}></toolbox-chooser>
      ${packageChoices(workbench, (edit) => this.change(edit))} ${this.startingPoint()}
      <div class="actions sticky">
        ${textButton("bin", say("Remove the lesson"), () => void this.removeLesson(), "quiet danger")}
        ${textButton("share", say("Share with pupils"), () => void attempt(() => this.share()))}
        ${textButton("check", say("Done"), this.close, "primary")}
      </div>`;
  }

  private stepList(
    { steps }: Lesson,
    at: number,
    warnings: readonly (string | undefined)[],
  ): TemplateResult {
    const choose = (i: number) => (): void => openStep(this.workbench.store, i);
    const moved = (to: number): Step[] => steps.toSpliced(at, 1).toSpliced(to, 0, steps[at]);
    const add = (): void =>
      this.arrange(steps.toSpliced(at + 1, 0, newStep(steps.length + 1)), at + 1);
    return html`<div class="lesson-list">
      <ol aria-label=${say("Steps")}>
        ${steps.map(
          ({ title }, i) =>
            html`<li>
              <button
                type="button"
                class="button quiet"
                aria-pressed=${i === at}
                @click=${choose(i)}
              >
                <span>${i + 1}. ${textIn(title, currentLanguage())}</span>
                ${warnings[i] && html`<span class="lesson-warned" role="img" aria-label=${say("Warning")}>${icon("warning")}</span>`}
              </button>
            </li>`,
        )}
      </ol>
      <div class="lesson-row">
        ${at > 0 ? iconButton("up", say("Move the step up"), () => this.arrange(moved(at - 1), at - 1)) : nothing}
        ${at + 1 < steps.length ? iconButton("down", say("Move the step down"), () => this.arrange(moved(at + 1), at + 1)) : nothing}
        ${steps.length > 1 ? iconButton("bin", say("Delete the step"), () => this.arrange(steps.toSpliced(at, 1), Math.max(0, at - 1))) : nothing}
      </div>
      ${steps.length < MOST_STEPS ? textButton("add", say("Add a step"), add) : nothing}
    </div>`;
  }

  private textField(key: "text" | "hint", label: string, step: Step): TemplateResult {
    const text = textIn(step[key], currentLanguage());
    const addPicture = (): void => {
      const { source } = programOf(this.workbench.project, step);
      // A picture's backticks must not end the fence.
      const fence = source.includes("```") ? "~~~~" : "```";
      this.write(key, `${text}\n\n${fence}blocks\n${source.trimEnd()}\n${fence}\n`.trimStart());
    };
    return html`<div class="lesson-field" @focusin=${(): unknown => (this.previewed = key)}>
      <label
        >${label}
        <textarea
          class="field"
          rows="4"
          maxlength=${LONGEST_TEXT}
          placeholder=${say("Markdown works here: **bold**, lists and links.")}
          .value=${live(text)}
          @input=${(event: Event): void => this.write(key, valueOf(event), this.typing(key))}
        ></textarea>
      </label>
      ${textButton("picture", say("Add a picture of the program"), addPicture, "quiet small")}
    </div>`;
  }

  private choices(step: Step): TemplateResult {
    const { checks = [], programs } = this.workbench.project;
    const select = (
      key: "check" | "program",
      label: string,
      none: string,
      names: string[],
    ): TemplateResult =>
      html`<label
        >${label}
        <select
          class="field"
          @change=${(event: Event): void => this.changeStep({ [key]: valueOf(event) || undefined })}
        >
          ${[...new Set(["", ...names, step[key] ?? ""])].map((name) => html`<option value=${name} .selected=${live(name === (step[key] ?? ""))}>${name || none}</option>`)}
        </select>
      </label>`;
    const makeCheck = (): void => {
      this.close();
      this.workbench.arrange({ panel: "checks" });
    };
    return html`${select(
      "check",
      say("Done when this check passes"),
      say("No check"),
      checks.map(({ name }) => name),
    )}
    ${textButton("add", say("Make a check"), makeCheck)}
    ${
      programs.length > 1
        ? select(
            "program",
            say("Program"),
            say("Any"),
            programs.map(({ id }) => id),
          )
        : nothing
    }`;
  }

  private startingPoint(): TemplateResult {
    const { project, store } = this.workbench;
    const isHere = !holdsWork(project);
    return html`<div class="lesson-row lesson-start">
      <span
        >${isHere ? say("Pupils start from the programs as they are now.") : say("Pupils start from the programs as they were when you set the start. One that you added later starts as a new program.")}</span
      >
      ${isHere ? nothing : textButton("target", say("Set the start here"), () => store.edit(startingHere), "small")}
    </div>`;
  }

  /** Its author checks a lesson on her own bench, so the one that came with a copy goes. */
  private change(edit: (lesson: Lesson) => Lesson, options?: EditOptions): void {
    this.workbench.store.edit(
      (project) => editLesson(project, (lesson) => ({ ...edit(lesson), bench: undefined })),
      options,
    );
  }

  private typing(field: keyof Step): EditOptions {
    const start = this.bursts.keyed();
    return { group: `lesson ${currentStep(this.workbench.project.lesson!)} ${field} ${start}` };
  }

  /** The ticks are forgotten, because they go by the steps' numbers. */
  private arrange(steps: Step[], step: number): void {
    const isShorter = steps.length < this.workbench.project.lesson!.steps.length;
    this.change((lesson) => ({ ...lesson, steps, progress: { step, done: [] } }), {
      checkpoint: isShorter,
    });
  }

  /** A tick goes with the check that it was earned by. */
  private changeStep(change: Partial<Step>, options?: EditOptions): void {
    this.change((before) => {
      const at = currentStep(before);
      const lesson = "check" in change ? withoutTick(before, at) : before;
      return { ...lesson, steps: lesson.steps.with(at, { ...lesson.steps[at], ...change }) };
    }, options);
  }

  private write(key: TextKey, typed: string, options?: EditOptions): void {
    const lesson = this.workbench.project.lesson!;
    const before = lesson.steps[currentStep(lesson)][key];
    const text = rewritten(before, currentLanguage(), typed.slice(0, LONGEST_TEXT));
    this.changeStep({ [key]: text }, options);
  }

  private async removeLesson(): Promise<void> {
    const text = say("The programs and the checks stay. The steps stay in the project's history.");
    if (!(await confirm(say("Remove the lesson"), text, say("Remove")))) return;
    this.close();
    this.workbench.store.edit((project) => ({ ...project, lesson: undefined }), {
      checkpoint: true,
    });
  }

  /** The pupils' copy opens as a project of its own, so the teacher's keeps its solution. */
  private async share(): Promise<void> {
    const { project, store } = this.workbench;
    this.close();
    const sharing = await import("../share/share-dialog");
    await sharing.open(await showProject(forPupils(project), store.background));
  }
}

export async function open(workbench: Workbench): Promise<void> {
  if (!workbench.project.lesson)
    workbench.store.edit((project) => withNewLesson(project, newStep(1)));
  await showDialog(
    say("Write a lesson"),
    (close) =>
      html`<lesson-editor .workbench=${workbench} .close=${(): void => close()}></lesson-editor>`,
    "widest",
  );
}
