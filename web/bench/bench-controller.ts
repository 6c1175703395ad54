import type { Json } from "../../runtime/json";
import type { DebugOrders, DebugView } from "../../runtime/kernel/debugger";
import type { BenchPlan, CompiledProgram, Input } from "../../runtime/kernel/plan";
import type { Effect } from "../../runtime/kernel/records";
import type { Problem } from "../../runtime/problem";
import type { Update } from "../../runtime/session";
import { withDevices } from "../../src/project/edits";
import type { Project, ProjectDevice } from "../../src/project/project";
import type { BenchPort } from "../devices/picture";
import type { ProjectStore } from "../storage/project-store";
import { Signal, type Unsubscribe } from "../widgets/signal";
import { buildProgram, isBuildOf, type Build } from "./builds";
import { Run, type RunOwner } from "./run";

export interface RestartOptions {
  /** A new one each time unless given, so that dice don't always fall alike. */
  readonly seed?: number;
  readonly inputs?: readonly Input[];
  /** The devices as the run begins, if not as the project has them. */
  readonly devices?: readonly ProjectDevice[];
  /** Opens the run at this moment, paused. */
  readonly at?: number;
  /** Plays on from `at` instead. */
  readonly playOn?: boolean;
  /** Has the debugger halt at the first statement of this device. */
  readonly stepping?: string;
}

/** Keeps a project running: compiles what has changed, restarts, and passes on what happens. */
export class BenchController implements BenchPort {
  /** The state, the problems, pausing or muting. Not each frame. */
  readonly changed: Signal = new Signal();
  /** Each frame. */
  readonly updated: Signal<Update> = new Signal();
  /** A new run has begun, with empty logs. */
  readonly restarted: Signal<Run> = new Signal();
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

  /** The latest, while the debugger is on. */
  debugView: DebugView | undefined;

  private debugOrders: DebugOrders | undefined;
  private builds: ReadonlyMap<string, Build> = new Map();
  private built: Project | undefined;
  private building: boolean = false;
  private closed: boolean = false;
  /** A restart that waits for the compiler. */
  private wanted: RestartOptions | undefined;
  /** The project's devices as the run has them, live changes included. */
  private runningDevices: readonly ProjectDevice[] = [];
  private runProblems: readonly Problem[] = [];
  private readonly views: Map<string, Json> = new Map();
  private readonly viewsChanged: Signal<ReadonlySet<string>> = new Signal();
  private readonly effects: Signal<Effect> = new Signal();
  private readonly stopFollowing: Unsubscribe;

  constructor(
    private readonly store: ProjectStore,
    readonly showProgram: (program: string) => void,
  ) {
    this.stopFollowing = store.changed.on(() => void this.follow());
    void this.follow();
  }

  close(): void {
    this.closed = true;
    this.stopFollowing();
    this.run?.end();
  }

  get devices(): readonly ProjectDevice[] {
    return this.store.project.devices;
  }

  /** Whether the run is going over moments that it has been through before. */
  get isReplaying(): boolean {
    const { run } = this;
    return run !== undefined && (run.goal !== undefined || run.time < run.length);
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
    this.run?.act(device, action, args.map(String));
  }

  async variablesOf(device: string): Promise<Record<string, Json>> {
    return (await this.run?.variablesOf(device)) ?? {};
  }

  editDevices(
    edit: (devices: readonly ProjectDevice[]) => readonly ProjectDevice[],
    { live = false }: { readonly live?: boolean } = {},
  ): void {
    const before = this.store.project.devices;
    const devices = edit(before);
    if (live && this.runningDevices === before) this.runningDevices = devices;
    this.store.edit((project) => withDevices(project, devices));
  }

  /** Whether a program has an error, so that its devices run an older version or nothing. */
  isBehind(program: string): boolean {
    return this.builds.get(program)?.current === false;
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
    const { run } = this;
    const isSwitch = !orders !== !this.debugOrders;
    this.debugOrders = orders;
    if (!isSwitch) return orders && run?.debug(orders);
    const sameMoment = run && {
      seed: run.plan.seed,
      inputs: run.moves,
      devices: run.plan.devices,
      at: run.goal ?? run.time,
      playOn: !this.paused || !!this.debugView?.halt,
    };
    this.debugView = this.built = undefined;
    this.restart(this.wanted ?? sameMoment);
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
    if (time < Math.max(run.time, run.goal ?? 0)) this.begin(run.plan, run.moves, run.length);
    this.run!.goal = time;
    this.setPaused(true);
  }

  restart(options: RestartOptions = {}): void {
    this.wanted = options;
    if ([...this.builds.values()].some((build) => build.unanswered)) this.built = undefined;
    if (this.built === this.store.project) this.start(options);
    else void this.follow();
  }

  private start(options: RestartOptions = {}): void {
    this.wanted = undefined;
    const { seed = newSeed(), inputs = [], at } = options;
    const programs = this.runnablePrograms();
    const ids = new Set(programs.map((program) => program.id));
    this.runningDevices = this.store.project.devices;
    const devices = (options.devices ?? this.runningDevices).filter(({ program }) =>
      ids.has(program),
    );
    this.views.clear();
    this.paused = at !== undefined && !options.playOn;
    this.begin(
      { seed, programs, devices, faults: this.store.project.faults },
      inputs,
      inputs.at(-1)?.time ?? 0,
      options.stepping,
    );
    this.run!.goal = at;
  }

  private begin(
    plan: BenchPlan,
    inputs: readonly Input[],
    length: number,
    stepping?: string,
  ): void {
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
    this.run = new Run(plan, inputs, owner);
    this.run.length = length;
    this.runProblems = [];
    this.restarted.emit(this.run);
    this.listProblems();
  }

  /** Edits that arrive while the compiler is busy are taken together afterwards. */
  private async follow(): Promise<void> {
    if (this.building) return;
    this.building = true;
    try {
      while (this.built !== this.store.project && !this.closed) await this.build();
    } catch (error) {
      reportError(error);
      this.setState("stuck");
    } finally {
      this.building = false;
    }
  }

  private async build(): Promise<void> {
    const { project } = this.store;
    const debug = this.debugOrders !== undefined;
    const builds = new Map<string, Build>();
    for (const program of project.programs) {
      builds.set(program.id, await buildProgram(program, this.builds.get(program.id), debug));
    }
    this.builds = builds;
    if (debug !== (this.debugOrders !== undefined)) return;
    this.built = project;
    if (this.closed || project !== this.store.project) return;
    if (this.wanted || this.isRunOutOfDate()) this.start(this.wanted);
    else this.listProblems();
  }

  private runnablePrograms(): CompiledProgram[] {
    const used = new Set(this.store.project.devices.map((device) => device.program));
    return [...used].flatMap((id) => this.builds.get(id)?.runnable ?? []);
  }

  private isRunOutOfDate(): boolean {
    const running = this.run?.plan.programs;
    const { devices } = this.store.project;
    if (!running || this.runnablePrograms().some((each) => !running.includes(each))) return true;
    if (!sameJson(this.store.project.faults, this.run!.plan.faults)) return true;
    if (devices !== this.runningDevices && !sameJson(devices, this.runningDevices)) return true;
    this.runningDevices = devices;
    return false;
  }

  private receive(update: Update): void {
    for (const [device, view] of update.views) this.views.set(device, view);
    if (this.run?.moves.length) this.lastPlayed = this.run;
    this.debugView = this.debugOrders && update.debug;
    if (this.debugView?.halt && !this.paused) this.setPaused(true);
    this.setState("running");
    if (update.views.length > 0) this.viewsChanged.emit(new Set(update.views.map(([id]) => id)));
    for (const effect of update.effects) this.effects.emit(effect);
    if (!sameJson(update.problems, this.runProblems)) {
      this.runProblems = update.problems;
      this.listProblems();
    }
    this.updated.emit(update);
  }

  private listProblems(): void {
    const compiled = [...this.builds.values()].flatMap((build) => build.problems);
    const running = this.runProblems.map((problem) => {
      const program = this.store.project.programs.find(({ id }) => id === problem.program);
      const build = program && this.builds.get(program.id);
      const placed = program && isBuildOf(build, program) && build.current;
      return placed ? problem : { ...problem, place: undefined };
    });
    const problems = [...compiled, ...running];
    if (!sameJson(problems, this.problems)) this.problems = problems;
    this.changed.emit();
  }

  private setState(state: BenchController["state"]): void {
    if (state === this.state) return;
    this.state = state;
    this.changed.emit();
  }
}

function newSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}

function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
