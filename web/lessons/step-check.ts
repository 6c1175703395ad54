import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Problem } from "../../runtime/problem";
import { UserError } from "../../runtime/words";
import { allPassed, type Marks } from "../../src/checks/marks";
import { checkOf, editLesson } from "../../src/lessons/edits";
import { currentStep, isDone, withDone } from "../../src/project/lesson";
import { blockErrorsIn, onLessonBench } from "../../src/lessons/step-bench";
import type { Check, Project } from "../../src/project/project";
import type { Workbench } from "../workbench/workbench";
import { benchKey, runChecks } from "../checks/run-checks";
import { extensionsAtHand, loadExtensions } from "../compiler/extensions";
import { notePass } from "./first-passes";

/** A check waits for a pause in the editing. */
const DELAY_MS = 400;

interface Question {
  readonly project: Project;
  readonly step: number;
  readonly check: Check;
}

export interface Attempt {
  readonly check: Check;
  readonly marks: Marks;
  /** The project on the bench that the check was run on. */
  readonly tried: Project;
}

function blockErrorsAtHand(project: Project): Problem[] {
  return blockErrorsIn(project, (program) => {
    const extensions = extensionsAtHand(project, program);
    return extensions === "reading" ? undefined : extensions;
  });
}

function keyOf({ project, step, check }: Question): string {
  const more = [step, check, project.lesson?.bench, blockErrorsAtHand(project).length];
  return benchKey(project) + JSON.stringify(more);
}

async function tryCheck({ project, check }: Question): Promise<Attempt> {
  try {
    const tried = onLessonBench(project, check);
    await Promise.all(tried.programs.map((program) => loadExtensions(tried, program)));
    const problems = blockErrorsAtHand(tried);
    const marks = problems.length > 0 ? { problems, checks: [] } : await runChecks(tried, [check]);
    return { check, marks, tried };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const problems = [{ severity: "error", message: error.words } as const];
    return { check, marks: { problems, checks: [] }, tried: project };
  }
}

/** Tries the open step's check after each edit, away from the bench, and ticks the step off. */
export class StepCheck implements ReactiveController {
  private answered?: { readonly key: string; readonly attempt: Attempt };
  private asked?: string;
  private timer?: number;
  private isTrying: boolean = false;

  constructor(
    private readonly host: ReactiveControllerHost & { workbench: Workbench; isConnected: boolean },
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const question = this.question;
    if (!question || this.isTrying || keyOf(question) === this.asked) return;
    this.asked = keyOf(question);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.ask(), DELAY_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
    this.asked = undefined;
  }

  /** Only while it is about the step and the programs as they are now. */
  get latest(): Attempt | undefined {
    const { question, answered } = this;
    return question && keyOf(question) === answered?.key ? answered.attempt : undefined;
  }

  private get question(): Question | undefined {
    const { project } = this.host.workbench;
    if (!project.lesson || !this.host.isConnected) return undefined;
    const step = currentStep(project.lesson);
    const check = checkOf(project, project.lesson.steps[step]);
    return check && !isDone(project.lesson, step) ? { project, step, check } : undefined;
  }

  private async ask(): Promise<void> {
    const asked = this.question;
    if (!asked) return;
    this.isTrying = true;
    try {
      this.answered = { key: keyOf(asked), attempt: await tryCheck(asked) };
      const { latest } = this;
      // Undoing may lead back to a question that was dropped, which must then be asked again.
      this.asked = latest && !allPassed(latest.marks) ? this.answered.key : undefined;
      this.host.requestUpdate();
      if (!latest || !allPassed(latest.marks)) return;
      const { store } = this.host.workbench;
      notePass(store, asked.check, asked.project);
      store.edit((project) => editLesson(project, (lesson) => withDone(lesson, asked.step)), {
        isProgress: true,
      });
    } finally {
      this.isTrying = false;
      this.hostUpdated();
    }
  }
}
