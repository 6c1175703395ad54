// The sandbox's side of the conversation with the page.
import { Census, type CensusReport } from "../../runtime/census";
import type { Json } from "../../runtime/json";
import { dataLogOf, type LogPage } from "../../runtime/kernel/data-log";
import type { DebugOrders } from "../../runtime/kernel/debugger";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import { Session, type Snapshot, type Update } from "../../runtime/session";
import { Examiner, type Verdict } from "../../src/checks/examiner";
import type { Check } from "../../src/project/project";
import type { SandboxApi } from "./sandbox-api";

/** The most work for one answer: nearly two frames. A bench that needs more falls behind. */
const BUDGET = { wallMs: 28, records: 3000 } as const;

/** Nobody waits for a census frame by frame. */
const CENSUS_WALL_MS = 150;

export class SessionHost implements SandboxApi {
  private readonly examiner: Examiner = new Examiner();
  private session: Session = new Session({ seed: 1, programs: [], devices: [] });
  private census: Census | undefined;

  start(plan: BenchPlan, inputs: readonly Input[]): void {
    this.session = new Session(plan, inputs);
  }

  advance(until: number, pastBreakpoints: boolean = false): Update {
    const { session } = this;
    const { debugger: stopper } = session.bench;
    stopper.muted = pastBreakpoints;
    if (pastBreakpoints) session.bench.resume();
    // A halt may have left part of this very instant undone.
    if (!stopper.halt) session.runUntil(Math.min(until, session.bench.time));
    const deadline = performance.now() + BUDGET.wallMs;
    while (session.bench.time < until && !stopper.halt) {
      session.runUntil(Math.min(until, Math.floor(session.bench.nextDue) + 1));
      if (performance.now() >= deadline || session.backlog >= BUDGET.records) break;
    }
    return session.takeUpdate();
  }

  act(device: string, action: string, args: readonly string[], delay?: number): number {
    return this.session.act(device, action, args, delay);
  }

  debug(orders: DebugOrders): void {
    this.session.bench.debugger.obey(orders);
  }

  resume(stepping?: string): void {
    this.session.bench.resume(stepping);
  }

  snapshotOf(device: string): Snapshot {
    return this.session.snapshotOf(device);
  }

  logOf(device: string, from: number): LogPage | undefined {
    return dataLogOf(this.session.bench.devices.get(device))?.pageFrom(from);
  }

  dropFuture(): void {
    this.session.dropFuture();
  }

  examine(plan: BenchPlan | null, check: Check, seed: number): Verdict {
    return this.examiner.examine(plan, check, seed);
  }

  goOnExamining(): Verdict {
    return this.examiner.goOn();
  }

  startCensus(plan: BenchPlan): void {
    this.census = new Census(plan);
  }

  advanceCensus(until: number, inputs: readonly Input[]): CensusReport {
    const census = this.census!;
    census.expect(inputs);
    const deadline = performance.now() + CENSUS_WALL_MS;
    while (!census.stepTowards(until) && performance.now() < deadline);
    return census.takeReport();
  }

  variablesOf(device: string): Record<string, Json> {
    return this.session.variablesOf(device);
  }
}
