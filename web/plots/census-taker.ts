import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import { isSameData } from "../../src/project/same-data";
import type { Run } from "../running/run";
import { Sandbox } from "../sandbox/sandbox";
import { checkCensus } from "../sandbox/sandbox-api";
import { Signal } from "../widgets/signal";
import { Tally } from "./tally";

/** Has a sandbox of its own count a run's variables, a little behind the run itself. */
export class CensusTaker {
  readonly changed: Signal = new Signal();
  tally: Tally = new Tally();
  /** The sandbox has failed. It is tried again with the next restart. */
  hasFailed: boolean = false;

  private sandbox: Sandbox | undefined;
  private plan: BenchPlan | undefined;
  /** Those that the census has been given: all before `givenUntil`. */
  private given: readonly Input[] = [];
  private givenUntil: number = 0;
  private isBusy: boolean = false;

  /** Counts on towards the end of the run's timeline, and says so when it has got further. */
  follow(run: Run): void {
    if (this.isBusy || (this.hasFailed && run.plan === this.plan)) return;
    // After a rewind, the moves to come are booked. Otherwise only those that have happened are sure.
    const known = run.time < run.length ? run.moves : run.inputs;
    const isSameRun = run.plan === this.plan && this.holdsFor(known, run.length);
    if (isSameRun && this.tally.time >= run.length) return;
    if (!isSameRun) this.forget(run.plan);
    this.isBusy = true;
    void this.advance(known, run.length, !isSameRun);
  }

  /** Frees the sandbox and all that was counted. */
  stop(): void {
    this.sandbox?.stop();
    this.sandbox = undefined;
    this.forget(undefined);
  }

  /** Whether what is counted belongs to this plan's run. */
  isOf(plan: BenchPlan | undefined): boolean {
    return plan === this.plan;
  }

  private holdsFor(known: readonly Input[], length: number): boolean {
    const { given, givenUntil } = this;
    if (length < givenUntil || known[given.length]?.time < givenUntil) return false;
    return given.every((input, index) => input === known[index] || isSameData(input, known[index]));
  }

  private forget(plan: BenchPlan | undefined): void {
    this.plan = plan;
    this.tally = new Tally();
    [this.given, this.givenUntil, this.hasFailed] = [[], 0, false];
  }

  private async advance(known: readonly Input[], until: number, isNew: boolean): Promise<void> {
    const { plan, tally } = this;
    const had = this.given.length;
    this.given = known.filter(({ time }) => time < until);
    this.givenUntil = until;
    const fresh = this.given.slice(had);
    if (!this.sandbox || (isNew && this.sandbox.stopped)) this.sandbox = new Sandbox();
    const { sandbox } = this;
    try {
      if (isNew) await sandbox.ask((api) => api.startCensus(plan!));
      tally.add(checkCensus(await sandbox.ask((api) => api.advanceCensus(until, fresh))));
    } catch {
      this.hasFailed = tally === this.tally;
      sandbox.stop();
    }
    this.isBusy = false;
    this.changed.emit();
  }
}
