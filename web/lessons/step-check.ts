import type { ReactiveController, ReactiveControllerHost } from "lit";
import { allPassed, type Marks } from "../../src/checks/marks";
import { checkOf, editLesson } from "../../src/lessons/edits";
import { currentStep, isDone, withDone } from "../../src/lessons/lesson";
import type { Check, Project } from "../../src/project/project";
import type { Workbench } from "../app/workbench";
import { benchKey, runChecks } from "../checks/run-checks";

/** A check waits for a pause in the editing. */
const DELAY_MS = 400;

interface Question {
  readonly project: Project;
  readonly step: number;
  readonly check: Check;
}

function keyOf({ project, step, check }: Question): string {
  return benchKey(project) + JSON.stringify([step, check]);
}

/** Tries the open step's check after each edit, away from the bench, and ticks the step off. */
export class StepCheck implements ReactiveController {
  latest?: { readonly step: number; readonly check: Check; readonly marks: Marks };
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
      const marks = await runChecks(asked.project, [asked.check]);
      if (!this.question || keyOf(this.question) !== keyOf(asked)) return;
      this.latest = { step: asked.step, check: asked.check, marks };
      this.host.requestUpdate();
      if (!allPassed(marks)) return;
      this.asked = undefined;
      this.host.workbench.store.edit((project) =>
        editLesson(project, (lesson) => withDone(lesson, asked.step)),
      );
    } finally {
      this.isTrying = false;
      this.hostUpdated();
    }
  }
}
