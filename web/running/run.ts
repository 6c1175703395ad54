import type { Json } from "../../runtime/json";
import type { LogPage } from "../../runtime/kernel/data-log";
import type { DebugOrders } from "../../runtime/kernel/debugger";
import { devicesNamedBy, faultsAfter } from "../../runtime/kernel/fault-inputs";
import type { Faults } from "../../runtime/kernel/faults";
import type { Log } from "../../runtime/kernel/log";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import type { Message, SerialLine } from "../../runtime/kernel/records";
import type { Snapshot, UnfinishedLine, Update } from "../../runtime/session";
import type { Moved } from "../../runtime/world/floor";
import type { Act } from "../../runtime/world/positions";
import { benchSandbox, type Sandbox } from "../sandbox/sandbox";
import {
  checkLogPage,
  checkSnapshot,
  checkTime,
  checkUpdate,
  checkVariables,
} from "../sandbox/sandbox-api";
import { Moves } from "./moves";
import { Traffic } from "./traffic";

/** Time that the page has missed beyond this, in a hidden tab say, is not made up for. */
const LONGEST_STEP_MS = 250;

/** How far the first answer runs, so that it already shows what the programs begin with. */
const FIRST_STEP_MS = 16;

/** A bench on which nothing has shown for a while is asked less often, to spare the battery. */
const REST = { afterMs: 1000, forMs: 60 } as const;

export interface RunOwner {
  isPaused(): boolean;
  /** Virtual milliseconds for each real one. */
  speed(): number;
  /** What is asked of the run here happens before its first statement. */
  prepare(run: Run): void;
  receive(update: Update): void;
  /** The sandbox has failed, and the run is over. */
  fail(): void;
}

/** What a run goes over again. */
export interface Precedent {
  readonly inputs: readonly Input[];
  /** Up to this moment it has all happened before. */
  readonly length: number;
  /** Only if it is sure to go just as it did. */
  readonly traffic?: Traffic;
}

/** A bench from power-on until it is restarted. It asks for at most one update a frame. */
export class Run {
  unfinished: readonly UnfinishedLine[] = [];
  /** The devices that have had an input since the latest update was asked for. */
  readonly actedOn: Set<string> = new Set();
  time: number = 0;
  /** Those that hold at `time`. */
  faults: Faults;
  /** Where the timeline ends. After a rewind, that is later than `time`. */
  length: number;
  /** The moment that the run is hurrying to. Until it is there, the page is told nothing. */
  goal: number | undefined;

  private readonly deviceIds: ReadonlySet<string>;
  private ended: boolean = false;
  private actedSinceUpdate: boolean = false;
  private lastStirred: number = performance.now();
  private endRest?: () => void;
  private readonly played: Moves;
  private readonly soFar: Traffic = new Traffic();
  private foreseen: Traffic | undefined;
  /** Until it has caught up with its precedent, or has been made to go differently. */
  private isRepeating: boolean;
  private isUpdateOld: boolean = false;
  private readonly unshownViews: Map<string, Json> = new Map();
  private readonly unshownSpots: Map<string, Moved> = new Map();

  constructor(
    readonly plan: BenchPlan,
    { inputs, length, traffic }: Precedent,
    private readonly owner: RunOwner,
    private readonly sandbox: Sandbox = benchSandbox(),
  ) {
    this.deviceIds = new Set(plan.devices.map((device) => device.id));
    this.faults = plan.faults ?? {};
    this.played = new Moves(inputs);
    this.length = length;
    this.isRepeating = length > 0 || inputs.length > 0;
    this.foreseen = traffic;
    this.pace(inputs).catch(() => {
      if (this.ended) return;
      this.ended = true;
      this.sandbox.stop();
      owner.fail();
    });
  }

  end(): void {
    this.ended = true;
  }

  /** With the plan, these are enough to repeat the run so far. */
  get inputs(): readonly Input[] {
    return this.played.past;
  }

  /** The inputs so far, and those still to come. */
  get moves(): readonly Input[] {
    return this.played.all;
  }

  get serial(): Log<SerialLine> {
    return this.soFar.serial;
  }

  get messages(): Log<Message> {
    return this.soFar.messages;
  }

  /** Of the whole timeline: after a rewind, with what is still to come. */
  get traffic(): Traffic {
    return this.foreseen ?? this.soFar;
  }

  /** Whether the latest update is of moments that have happened before. None is only partly so. */
  get isReplaying(): boolean {
    return this.goal !== undefined || this.isRepeating || this.isUpdateOld;
  }

  has(device: string): boolean {
    return this.deviceIds.has(device);
  }

  /** Whether it has all the devices that an input names. */
  takes(act: Act): boolean {
    return devicesNamedBy(act).every((device) => this.has(device));
  }

  /** Says whether the run has taken the input, which is to happen `delay` ms from now. */
  act(device: string, action: string, args: readonly string[], delay: number = 0): boolean {
    if (this.ended || this.goal !== undefined || !this.takes({ device, action, args }))
      return false;
    if (this.played.dropFuture()) this.sandbox.ask((api) => api.dropFuture()).catch(() => {});
    this.isRepeating = false;
    this.foreseen = undefined;
    this.length = this.time;
    this.actedOn.add(device);
    this.wantUpdate();
    const setTime = this.played.expect({ time: this.time + delay, device, action, args });
    this.sandbox
      .ask((api) => api.act(device, action, args, delay))
      .then((time) => setTime(checkTime(time)))
      .catch((error) => this.sandbox.stopped || reportError(error));
    return true;
  }

  debug(orders: DebugOrders): void {
    this.wantUpdate();
    if (!this.ended) this.sandbox.ask((api) => api.debug(orders)).catch(() => {});
  }

  resume(stepping?: string): void {
    if (!this.ended) this.sandbox.ask((api) => api.resume(stepping)).catch(() => {});
  }

  async snapshotOf(device: string): Promise<Snapshot> {
    return checkSnapshot(await this.sandbox.ask((api) => api.snapshotOf(device)));
  }

  async variablesOf(device: string): Promise<Record<string, Json>> {
    return checkVariables(
      await this.sandbox.ask((api) => api.variablesOf(device)).catch(() => ({})),
    );
  }

  /** Nothing once the run is over, since the sandbox then answers for the next. */
  async logOf(device: string, from: number): Promise<LogPage | undefined> {
    const answer = await this.sandbox.ask((api) => api.logOf(device, from)).catch(() => undefined);
    return this.ended ? undefined : checkLogPage(answer);
  }

  private async pace(inputs: readonly Input[]): Promise<void> {
    const started = this.sandbox.ask((api) => api.start(this.plan, inputs));
    this.owner.prepare(this);
    await Promise.all([started, this.advance(FIRST_STEP_MS)]);
    let before = performance.now();
    // What is left of a step is made up later: a fraction of a millisecond, or a busy moment.
    let owed = 0;
    for (await this.nextTurn(owed); !this.ended; await this.nextTurn(owed)) {
      const now = performance.now();
      const isPlaying = this.goal === undefined && !this.owner.isPaused();
      const speed = isPlaying ? this.owner.speed() : 0;
      owed = Math.min(owed + (now - before) * speed, LONGEST_STEP_MS * speed);
      before = now;
      const from = this.time;
      if (isPlaying || this.goal !== undefined || this.actedSinceUpdate) {
        await this.advance(Math.floor(owed));
      }
      owed = Math.max(0, owed - (this.time - from));
    }
  }

  private wantUpdate(): void {
    this.actedSinceUpdate = true;
    this.lastStirred = performance.now();
    this.endRest?.();
  }

  private async nextTurn(owed: number): Promise<void> {
    if (this.goal !== undefined) return;
    if (owed < 1 && performance.now() - this.lastStirred > REST.afterMs) {
      await new Promise<void>((resolve) => setTimeout((this.endRest = resolve), REST.forMs));
    }
    await new Promise(requestAnimationFrame);
  }

  private async advance(step: number): Promise<void> {
    this.actedSinceUpdate = false;
    this.actedOn.clear();
    let isOld = false;
    const answer = this.sandbox.ask((api) => {
      const { goal, isRepeating } = this;
      isOld = isRepeating || goal !== undefined;
      const until = Math.min(this.time + step, isRepeating ? this.length : Infinity);
      return api.advance(goal ?? until, goal !== undefined);
    });
    const update = checkUpdate(await answer);
    if (this.ended) return;
    this.time = update.time;
    this.isUpdateOld = isOld;
    if (this.time >= this.length && !update.debug?.halt) this.isRepeating = false;
    if (!isOld || this.time > this.length) this.foreseen = undefined;
    this.length = Math.max(this.length, this.time);
    for (const line of update.serial) this.serial.add(line);
    const isWriting = JSON.stringify(update.unfinished) !== JSON.stringify(this.unfinished);
    if (isWriting) this.unfinished = update.unfinished;
    for (const message of update.messages) this.soFar.add(message);
    for (const input of update.inputs) this.played.happened(input);
    this.faults = faultsAfter(this.faults, update.inputs);
    const views = update.views.filter(([id]) => this.deviceIds.has(id));
    const news = [views, update.spots, update.serial, update.messages, update.effects];
    if (update.debug || isWriting || news.some(({ length }) => length > 0))
      this.lastStirred = performance.now();
    if (this.goal === undefined) this.owner.receive({ ...update, views });
    else this.skip({ ...update, views }, this.goal);
  }

  /** What happens on the way is in the logs, but is not played, sounded or sent on again. */
  private skip(update: Update, goal: number): void {
    for (const [id, view] of update.views) this.unshownViews.set(id, view);
    for (const moved of update.spots) this.unshownSpots.set(moved[0], moved);
    if (update.time < goal) return;
    const shown = { views: [...this.unshownViews], spots: [...this.unshownSpots.values()] };
    this.unshownViews.clear();
    this.unshownSpots.clear();
    this.goal = undefined;
    this.owner.receive({ ...update, ...shown, serial: [], messages: [], effects: [], inputs: [] });
  }
}
