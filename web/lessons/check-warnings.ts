import type { ReactiveController, ReactiveControllerHost } from "lit";
import { say } from "../../speech/reader";
import { allPassed } from "../../src/checks/marks";
import { checkOf, startedAgain } from "../../src/lessons/edits";
import type { Step } from "../../src/project/lesson";
import type { Check, Project } from "../../src/project/project";
import { attempt } from "../widgets/failures";
import type { Workbench } from "../workbench/workbench";
import { benchKey, runChecks } from "../checks/run-checks";
import { firstPass } from "./first-passes";

/** Tells a lesson's author of each step whose check can't show that a pupil has done it. */
export class CheckWarnings implements ReactiveController {
  /** By bench and check. It is false while the run is under way. */
  private readonly passed: Map<string, boolean> = new Map();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: ReactiveControllerHost & { workbench: Workbench; isConnected: boolean },
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.passed.clear();
  }

  /** One for each step, or none. */
  get all(): (string | undefined)[] {
    const { project } = this.host.workbench;
    const start = startedAgain(project);
    const steps = project.lesson?.steps ?? [];
    return steps.map((step, at) => this.about(step, steps.slice(0, at), start));
  }

  private about(step: Step, earlier: readonly Step[], start: Project): string | undefined {
    const { project, store } = this.host.workbench;
    if (step.check === undefined) return undefined;
    const check = checkOf(project, step);
    if (!check)
      return say("There is no check called “{check}”, so this step can't be done.", {
        check: step.check,
      });
    if (this.passes(start, check)) {
      return say(
        "This check already passes on the lesson's start, so pupils get the tick for nothing. Make the check ask for more, or set a start without the solution.",
      );
    }
    const twin = earlier.findIndex((each) => each.check === step.check);
    if (twin >= 0)
      return say("Step {twin} has the same check, so it ticks off this one too.", {
        twin: twin + 1,
      });
    const before = earlier.findLastIndex((each) => checkOf(project, each));
    const then = before < 0 ? undefined : firstPass(store, checkOf(project, earlier[before])!);
    // With no work done since, the author may simply have solved all of the steps first.
    const isOlder = then && benchKey(then) !== benchKey(project);
    return isOlder && this.passes(then, check)
      ? say(
          "This check already passes with your solution of step {before}. Make it ask for more.",
          { before: before + 1 },
        )
      : undefined;
  }

  private passes(project: Project, check: Check): boolean {
    const key = benchKey(project) + JSON.stringify(check);
    if (!this.passed.has(key)) {
      this.passed.set(key, false);
      this.queue = this.queue.then(() => attempt(() => this.run(key, project, check)));
    }
    return this.passed.get(key)!;
  }

  private async run(key: string, project: Project, check: Check): Promise<void> {
    if (!this.host.isConnected) return;
    this.passed.set(key, allPassed(await runChecks(project, [check])));
    this.host.requestUpdate();
  }
}
