import { deviceKind } from "../../runtime/devices";
import type { Json } from "../../runtime/json";
import type { CompiledProgram } from "../../runtime/kernel/plan";
import type { Effect } from "../../runtime/kernel/records";
import type { Problem } from "../../runtime/problem";
import type { Update } from "../../runtime/session";
import type { ProjectDevice } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import type { BenchPort } from "../devices/picture";
import { newSeed } from "../running/restarts";
import { Run, type RunOwner } from "../running/run";
import { Sandbox } from "../sandbox/sandbox";
import { Signal, type Unsubscribe } from "../widgets/signal";
import { valueText } from "../widgets/value-text";

const LINES_SHOWN = 3;

/** The devices in the help. They have a sandbox of their own, and know of no project. */
export class ExampleBench implements BenchPort {
  /** Its state, what is printed, or the problem. */
  readonly changed: Signal = new Signal();
  readonly isRecording: boolean = false;
  devices: readonly ProjectDevice[];
  state: "off" | "running" | "stuck" = "off";
  /** The latest lines on the serial port. */
  printed: readonly string[] = [];
  /** The worst: a crash, or a call that works only on a real device. */
  problem: Problem | undefined;

  private sandbox: Sandbox = new Sandbox();
  private run: Run | undefined;
  private lines: readonly string[] = [];
  private readonly views: Map<string, Json> = new Map();
  private readonly viewsChanged: Signal<ReadonlySet<string>> = new Signal();
  private readonly effects: Signal<Effect> = new Signal();

  constructor(
    private readonly program: CompiledProgram,
    count: number,
  ) {
    const { tiled } = deviceKind(program.device);
    this.devices = Array.from({ length: count }, (_, i) => ({
      id: String(i + 1),
      program: program.id,
      ...(tiled && { at: [i, 0] as const }),
    }));
  }

  start(): void {
    this.run?.end();
    if (this.sandbox.stopped) this.sandbox = new Sandbox();
    const owner: RunOwner = {
      isPaused: () => false,
      speed: () => 1,
      prepare: () => {},
      receive: (update) => this.receive(update),
      fail: () => this.setState("stuck"),
    };
    const plan = { seed: newSeed(), programs: [this.program], devices: this.devices };
    this.run = new Run(plan, { inputs: [], length: 0 }, owner, this.sandbox);
    this.lines = this.printed = [];
    this.problem = undefined;
    this.setState("running");
  }

  close(): void {
    this.run?.end();
    this.sandbox.stop();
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

  variableText(_device: string, _variable: string, value: Json): string {
    return valueText(value);
  }

  editDevices(edit: (devices: readonly ProjectDevice[]) => readonly ProjectDevice[]): void {
    this.devices = edit(this.devices);
  }

  /** It is on show already, beside the devices. */
  showProgram(): void {}

  private receive({ views, effects, serial, unfinished, problems }: Update): void {
    for (const [device, view] of views) this.views.set(device, view);
    if (views.length > 0) this.viewsChanged.emit(new Set(views.map(([id]) => id)));
    for (const effect of effects) this.effects.emit(effect);
    this.lines = [...this.lines, ...serial.map(({ text }) => text)].slice(-LINES_SHOWN);
    const printed = [...this.lines, ...unfinished.map(({ text }) => text)].slice(-LINES_SHOWN);
    const problem = problems.find(({ severity }) => severity === "error") ?? problems.at(0);
    if (isSameData([printed, problem], [this.printed, this.problem])) return;
    this.printed = printed;
    this.problem = problem;
    this.changed.emit();
  }

  private setState(state: ExampleBench["state"]): void {
    this.state = state;
    this.changed.emit();
  }
}
