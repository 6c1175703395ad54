import type { Json } from "../../runtime/json";
import { choiceName } from "../../runtime/kernel/choices";
import { conditionsOf } from "../../runtime/kernel/conditions";
import type { DebugOrders, DebugView } from "../../runtime/kernel/debugger";
import { isFaultInput } from "../../runtime/kernel/fault-inputs";
import type { Faults } from "../../runtime/kernel/faults";
import { REMOVE } from "../../runtime/kernel/inputs";
import type { BenchPlan } from "../../runtime/kernel/plan";
import type { Effect } from "../../runtime/kernel/records";
import type { Problem } from "../../runtime/problem";
import type { Update } from "../../runtime/session";
import type { Act } from "../../runtime/world/positions";
import { markingsOf } from "../../runtime/world/strokes";
import { removeDevices, withDevices } from "../../src/project/edits";
import { keepingSeats } from "../../src/project/floor-places";
import type { Project, ProjectDevice } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import type { BenchPort } from "../devices/picture";
import type { ProjectStore } from "../storage/project-store";
import { Signal, type Unsubscribe } from "../widgets/signal";
import { valueText } from "../widgets/value-text";
import { Builder } from "./builder";
import { FaultKeeper } from "./fault-keeper";
import { isBenchOutOfDate } from "./out-of-date";
import { againFrom, newSeed, playable, type RestartOptions } from "./restarts";
import { Run, type Precedent, type RunOwner } from "./run";
import { RunningFloor } from "./running-floor";
import { editDevices, TableKeeper, type DeviceEdit } from "./table-keeper";

export type { RestartOptions };

/** Long enough for one board's packet to be out of the air before the next one's. */
const TURN_MS = 2;

/** Keeps a project running: restarts it when it has changed, and passes on what happens. */
export class BenchController implements BenchPort {
  /** The state, the problems, pausing or muting. Not each frame. */
  readonly changed: Signal = new Signal();
  /** Each frame. */
  readonly updated: Signal<Update> = new Signal();
  /** A new run has begun, with empty logs. */
  readonly restarted: Signal<Run> = new Signal();
  /** What was being played is given up: by a restart, an edit, or a new move in the past. */
  readonly abandoned: Signal = new Signal();
  /** Something was done to a device, and can have no effect until the bench plays on. */
  readonly playedWhilePaused: Signal = new Signal();
  readonly table: TableKeeper;
  readonly floor: RunningFloor = new RunningFloor({
    project: (): Project => this.store.project,
    run: (): Run | undefined => this.run,
    act: (act): boolean => this.actOnFloor(act),
    save: (edit, group): void => this.saveFloor(edit, group),
    wanderersChanged: (): void => this.changed.emit(),
  });
  run: Run | undefined;
  state: "starting" | "running" | "stuck" = "starting";
  paused: boolean = false;
  muted: boolean = false;
  /** Below 1 is slow motion, and above it fast forward. */
  speed: number = 1;
  /** The latest run in which something was done to a device: this one, or one before an edit. */
  lastPlayed: Run | undefined;
  /** From the compiler, then from the run. A place is always in the source as it is now. */
  problems: readonly Problem[] = [];
  /** While a check is recorded, every restart keeps the seed and the moves. */
  isRecording: boolean = false;
  /** Devices that the project has, but that don't run for now. */
  aside: ReadonlySet<string> = new Set();

  /** The latest, while the debugger is on. */
  debugView: DebugView | undefined;

  private debugOrders: DebugOrders | undefined;
  /** A restart that waits for the compiler. The run goes on meanwhile, so it is asked for late. */
  private wanted: (() => RestartOptions) | undefined;
  /** The latest project that the run is known to stand for. */
  private running: Project | undefined;
  private runProblems: readonly Problem[] = [];
  private readonly views: Map<string, Json> = new Map();
  private readonly viewsChanged: Signal<ReadonlySet<string>> = new Signal();
  private readonly effects: Signal<Effect> = new Signal();
  private readonly builder: Builder;
  private readonly faultKeeper: FaultKeeper;
  private readonly stopFollowing: Unsubscribe;

  constructor(
    private readonly store: ProjectStore,
    readonly showProgram: (program: string) => void,
  ) {
    this.table = new TableKeeper(store, this.floor.hand.held);
    this.faultKeeper = new FaultKeeper(store);
    this.builder = new Builder(store, {
      caughtUp: (): void => this.followBuild(),
      fail: (): void => this.setState("stuck"),
    });
    this.stopFollowing = store.changed.on(() => void this.builder.follow());
    void this.builder.follow();
  }

  close(): void {
    this.builder.close();
    this.stopFollowing();
    this.run?.end();
  }

  get devices(): readonly ProjectDevice[] {
    return this.store.project.devices;
  }

  /** Without those that are set aside, unless the run is a check's and so has them all. */
  get shownDevices(): readonly ProjectDevice[] {
    const { devices, aside, run } = this;
    if (aside.size === 0) return devices;
    return devices.filter(({ id }) => !aside.has(id) || run?.has(id));
  }

  /** Those that hold at the moment that the bench shows. */
  get faults(): Faults {
    return this.faultKeeper.shown;
  }

  /** Whether the run is going over moments that it has been through before. */
  get isReplaying(): boolean {
    return this.run?.isReplaying ?? false;
  }

  /** Whether the run is another than the one that was last asked for. */
  get isRestarting(): boolean {
    return this.wanted !== undefined || !this.builder.hasCaughtUp;
  }

  viewOf(device: string): Json | undefined {
    return this.views.get(device);
  }

  lagsBehind(device: string): boolean {
    return this.run?.actedOn.has(device) ?? false;
  }

  onViews(listener: (changed: ReadonlySet<string>) => void): Unsubscribe {
    return this.viewsChanged.on(listener);
  }

  onEffect(listener: (effect: Effect) => void): Unsubscribe {
    return this.effects.on(listener);
  }

  act(device: string, action: string, ...args: readonly (string | number)[]): void {
    this.actTogether([device], action, ...args.map(String));
  }

  /** Where packets collide they take quick turns, since no group presses in the same millisecond. */
  actTogether(devices: readonly string[], action: string, ...args: readonly string[]): void {
    const gap = this.run?.plan.collisions ? TURN_MS : 0;
    const taken = devices.filter((device, turn) => this.send({ device, action, args }, turn * gap));
    if (taken.length === 0) return;
    this.table.played(action);
    if (this.paused && action !== REMOVE && action !== "up") this.playedWhilePaused.emit();
  }

  /** The others play on, unless a check is being recorded, which must do without these from the start. */
  remove(ids: ReadonlySet<string>, toast: string): void {
    if (!this.isRecording) for (const id of ids) this.act(id, REMOVE);
    this.editDevices(() => removeDevices(this.store.project, ids).devices, toast);
  }

  /** Works at once, and is saved for later runs. While a check is recorded, it is part of that alone. */
  changeFaults(change: Faults, toast?: string): void {
    const { run, faultKeeper } = this;
    for (const act of run ? faultKeeper.inputsFor(change, run) : []) {
      if (this.send(act)) this.table.played();
    }
    if (!this.isRecording) faultKeeper.save(change, toast);
    if (run && faultKeeper.look(run)) this.changed.emit();
  }

  private send(act: Act, delay?: number): boolean {
    const { device, action, args } = act;
    const { run } = this;
    const isInThePast = run !== undefined && run.time < run.length;
    if (!run?.act(device, action, args, delay)) return false;
    if (isInThePast) this.abandoned.emit();
    if (!this.isRecording && !this.isRestarting && !isFaultInput(act)) this.faultKeeper.played(run);
    return true;
  }

  private actOnFloor(act: Act): boolean {
    const isTaken = this.send(act);
    if (isTaken) this.table.played();
    return isTaken;
  }

  /** While a check is recorded, what is done on the floor is part of that alone. */
  private saveFloor(edit: (project: Project) => Project, group?: string): void {
    if (!this.isRecording) this.table.save(this.run, edit, group);
  }

  async variablesOf(device: string): Promise<Record<string, Json>> {
    return (await this.run?.variablesOf(device)) ?? {};
  }

  variableText(device: string, variable: string, value: Json | undefined): string {
    const { devices = [], programs = [] } = this.run?.plan ?? {};
    const running = devices.find(({ id }) => id === device)?.program;
    const program = programs.find(({ id }) => id === running);
    return choiceName(program?.choices, variable, value) ?? valueText(value);
  }

  editDevices(edit: DeviceEdit, toast?: string): void {
    editDevices(this.store, edit, toast);
  }

  /** Restarts without these devices. The project keeps them. */
  setAside(ids: Iterable<string>): void {
    this.aside = new Set(ids);
    this.restart();
    this.changed.emit();
  }

  /** Begins a check's run, on the whole bench. */
  startRecording(options: RestartOptions): void {
    this.restart({ ...options, isWhole: true });
    this.isRecording = true;
    this.changed.emit();
  }

  /** A check that is kept begins with the tiles where the project has them, so they go back. */
  stopRecording(isKept: boolean): void {
    this.isRecording = false;
    this.table.unsettle(isKept);
    this.faultKeeper.unsettle();
    if (this.aside.size > 0) this.restart();
    this.setPaused(false);
  }

  /** Whether a program has an error, so that its devices run an older version or nothing. */
  isBehind(program: string): boolean {
    return this.builder.isBehind(program);
  }

  setPaused(paused: boolean): void {
    if (!paused && this.debugView?.halt) return this.resume();
    this.paused = paused;
    this.changed.emit();
  }

  /** Plays on from wherever the debugger has halted, up to the next statement of `stepping`. */
  resume(stepping?: string): void {
    this.run?.resume(stepping);
    this.debugView &&= { ...this.debugView, halt: undefined };
    this.setPaused(false);
  }

  /** Turning the debugger on or off takes other code, which is run to the same moment. */
  setDebugOrders(orders: DebugOrders | undefined): void {
    const isSwitch = !orders !== !this.debugOrders;
    this.debugOrders = orders;
    if (!isSwitch) return orders && this.run?.debug(orders);
    const playOn = !this.paused || !!this.debugView?.halt;
    this.debugView = undefined;
    this.builder.setDebug(orders !== undefined);
    this.want(this.wanted ?? ((): RestartOptions => this.sameMoment(playOn)));
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.changed.emit();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.changed.emit();
  }

  /** Pauses at another moment of this run. Going back replays it from the start. */
  seek(time: number): void {
    const { run } = this;
    if (!run) return;
    if (time < Math.max(run.time, run.goal ?? 0)) {
      this.begin(run.plan, { inputs: run.moves, length: run.length, traffic: run.traffic });
    }
    this.run!.goal = time;
    this.setPaused(true);
  }

  /** Options that depend on the project are best given as a function, since it may change first. */
  restart(options: RestartOptions | (() => RestartOptions) = {}): void {
    this.abandoned.emit();
    if (this.isRecording) this.want(this.wanted ?? ((): RestartOptions => this.sameRun()));
    else this.want(typeof options === "function" ? options : (): RestartOptions => options);
  }

  /** Plays this run again, moves and all, and halts at a device's first statement. */
  startPaused(stepping: string): void {
    const options = this.wanted ?? ((): RestartOptions => this.sameRun());
    this.want(() => ({ ...options(), at: undefined, stepping }));
  }

  private sameRun(): RestartOptions {
    const { run } = this;
    if (run && this.isRecording) return { ...againFrom(run), isWhole: true };
    if (!run || this.areDevicesOutOfDate(run)) return {};
    const isEdited = this.running?.programs !== this.store.project.programs;
    const traffic = isEdited ? undefined : run.traffic;
    const { devices, faults = {}, floor } = run.plan;
    return { ...againFrom(run), devices, faults, markings: markingsOf(floor), traffic };
  }

  private sameMoment(playOn: boolean): RestartOptions {
    const [run, options] = [this.run, this.sameRun()];
    return run && options.inputs ? { ...options, at: run.goal ?? run.time, playOn } : options;
  }

  private want(options: () => RestartOptions): void {
    this.wanted = options;
    this.builder.forgetUnanswered();
    if (this.builder.hasCaughtUp) this.start(options());
    else void this.builder.follow();
  }

  private start(options: RestartOptions): void {
    this.wanted = undefined;
    const { project } = this.store;
    const { seed = newSeed(), at, isWhole, traffic, faults = project.faults } = options;
    const programs = this.builder.runnablePrograms();
    const ids = new Set(programs.map((program) => program.id));
    this.running = project;
    this.aside = new Set(project.devices.map(({ id }) => id).filter((id) => this.aside.has(id)));
    const wanted =
      options.devices ?? project.devices.filter(({ id }) => isWhole || !this.aside.has(id));
    const runnable = wanted.filter(({ program }) => ids.has(program));
    const all = { ...project, devices: options.devices ?? project.devices };
    const floor = options.markings ? { ...project.floor, ...options.markings } : project.floor;
    const staged = withDevices({ ...project, faults, floor }, keepingSeats(all, runnable));
    const plan = { seed, programs, devices: staged.devices, ...conditionsOf(staged) };
    const inputs = playable(options.inputs ?? [], plan);
    const length = Math.max(options.length ?? 0, at ?? 0, inputs.at(-1)?.time ?? 0);
    this.views.clear();
    this.floor.forgetSpots();
    this.paused = at !== undefined && !options.playOn;
    this.begin(plan, { inputs, length, traffic }, options.stepping);
    this.run!.goal = at;
  }

  private begin(plan: BenchPlan, precedent: Precedent, stepping?: string): void {
    this.run?.end();
    this.debugView = undefined;
    const owner: RunOwner = {
      isPaused: (): boolean => this.paused,
      speed: (): number => this.speed,
      prepare: (run): void => {
        if (this.debugOrders) run.debug(this.debugOrders);
        if (stepping !== undefined) run.resume(stepping);
      },
      receive: (update): void => this.receive(update),
      fail: (): void => this.setState("stuck"),
    };
    this.run = new Run(plan, precedent, owner);
    this.floor.hand.held.clear();
    this.table.unsettle(true);
    this.faultKeeper.unsettle();
    this.runProblems = [];
    this.restarted.emit(this.run);
    this.listProblems();
  }

  private followBuild(): void {
    if (this.wanted) return this.start(this.wanted());
    if (this.run && !this.areProgramsOutOfDate(this.run) && !this.areDevicesOutOfDate(this.run)) {
      this.running = this.store.project;
      if (!this.isRecording) {
        this.table.catchUp(this.run);
        this.faultKeeper.catchUp(this.run);
      }
      this.faultKeeper.look(this.run);
      return this.listProblems();
    }
    this.abandoned.emit();
    this.start(this.isRecording ? this.sameMoment(!this.paused) : {});
  }

  private areProgramsOutOfDate({ plan }: Run): boolean {
    return this.builder.runnablePrograms().some((each) => !plan.programs.includes(each));
  }

  private areDevicesOutOfDate(run: Run): boolean {
    const { running, isRecording, shownDevices, table, faultKeeper } = this;
    const state = {
      isRecording,
      isStuck: this.state === "stuck",
      shownDevices,
      table,
      faultKeeper,
    };
    return !running || isBenchOutOfDate(run, running, this.store.project, state);
  }

  private receive(update: Update): void {
    for (const [device, view] of update.views) this.views.set(device, view);
    this.floor.take(update);
    if (this.run?.moves.length) this.lastPlayed = this.run;
    this.debugView = this.debugOrders && update.debug;
    if (this.debugView?.halt && !this.paused) this.setPaused(true);
    this.setState("running");
    if (this.faultKeeper.follow(this.run!)) this.changed.emit();
    if (update.views.length > 0) this.viewsChanged.emit(new Set(update.views.map(([id]) => id)));
    for (const effect of update.effects) this.effects.emit(effect);
    if (!isSameData(update.problems, this.runProblems)) {
      this.runProblems = update.problems;
      this.listProblems();
    }
    this.updated.emit(update);
    if (this.isRestarting) return;
    if (this.table.follow(this.run!, this)) this.changed.emit();
    const isLive = !this.isRecording && !this.isReplaying && this.table.canCatchUp;
    if (isLive) this.faultKeeper.settle(this.run!);
  }

  private listProblems(): void {
    const problems = this.builder.problemsWith(this.runProblems);
    if (!isSameData(problems, this.problems)) this.problems = problems;
    this.changed.emit();
  }

  private setState(state: BenchController["state"]): void {
    if (state === this.state) return;
    this.state = state;
    this.changed.emit();
  }
}
