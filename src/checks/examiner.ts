// Runs checks inside a sandbox, the page's or the CLI's. Only data goes in and out.
import type { BenchPlan } from "../../runtime/kernel/plan";
import type { Check } from "../project/project";
import type { Failure } from "./failure";
import { trial, type Trial } from "./trial";

/** A long run is done in parts of this much real time. It has no bearing on the verdict. */
const PART_MS = 200;

export interface Verdict {
  /** If not, ask it to go on. */
  readonly done: boolean;
  readonly failure?: Failure;
}

export class Examiner {
  private plan!: BenchPlan;
  private trial!: Trial;

  /** A plan of `null` stands for the one before, whose programs are already loaded. */
  examine(plan: BenchPlan | null, check: Check, seed: number): Verdict {
    this.plan = plan ?? this.plan;
    this.trial = trial({ ...this.plan, seed }, check);
    return this.goOn();
  }

  goOn(): Verdict {
    const deadline = Date.now() + PART_MS;
    let step = this.trial.next();
    while (!step.done && Date.now() < deadline) step = this.trial.next();
    return step.done ? { done: true, failure: step.value } : { done: false };
  }
}
