import type { Json } from "../../runtime/json";
import { Log } from "../../runtime/kernel/log";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import type { Message, SerialLine } from "../../runtime/kernel/records";
import { limits } from "../../runtime/limits";
import type { Update } from "../../runtime/session";
import { benchSandbox, type Sandbox } from "../sandbox/sandbox";
import { checkUpdate, checkVariables } from "../sandbox/sandbox-api";

/** Time that the page has missed beyond this, in a hidden tab say, is not made up for. */
const LONGEST_STEP_MS = 100;

/** How far the first answer runs, so that it already shows what the programs begin with. */
const FIRST_STEP_MS = 16;

export interface RunOwner {
  isPaused(): boolean;
  receive(update: Update): void;
  /** The sandbox has failed, and the run is over. */
  fail(): void;
}

/** A bench from power-on until it is restarted. It asks the sandbox for one update a frame. */
export class Run {
  readonly serial: Log<SerialLine> = new Log(limits.logEntries);
  readonly messages: Log<Message> = new Log(limits.logEntries);
  /** With the plan, these are enough to repeat the run. */
  readonly inputs: Input[] = [];
  time: number = 0;

  private readonly sandbox: Sandbox = benchSandbox();
  private readonly deviceIds: ReadonlySet<string>;
  private ended: boolean = false;
  private actedSinceUpdate: boolean = false;

  constructor(
    readonly plan: BenchPlan,
    inputs: readonly Input[],
    private readonly owner: RunOwner,
  ) {
    this.deviceIds = new Set(plan.devices.map((device) => device.id));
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

  act(device: string, action: string, args: readonly string[]): void {
    if (this.ended || !this.deviceIds.has(device)) return;
    this.actedSinceUpdate = true;
    this.sandbox
      .ask((api) => api.act(device, action, args))
      .catch((error) => this.sandbox.stopped || reportError(error));
  }

  async variablesOf(device: string): Promise<Record<string, Json>> {
    return checkVariables(
      await this.sandbox.ask((api) => api.variablesOf(device)).catch(() => ({})),
    );
  }

  private async pace(inputs: readonly Input[]): Promise<void> {
    await Promise.all([
      this.sandbox.ask((api) => api.start(this.plan, inputs)),
      this.advance(FIRST_STEP_MS),
    ]);
    let before = Math.floor(performance.now());
    for (await nextFrame(); !this.ended; await nextFrame()) {
      const now = Math.floor(performance.now());
      const step = Math.min(now - before, LONGEST_STEP_MS);
      before = now;
      if (!this.owner.isPaused()) await this.advance(step);
      else if (this.actedSinceUpdate) await this.advance(0);
    }
  }

  private async advance(step: number): Promise<void> {
    this.actedSinceUpdate = false;
    const update = checkUpdate(await this.sandbox.ask((api) => api.advance(this.time + step)));
    if (this.ended) return;
    this.time = update.time;
    for (const line of update.serial) this.serial.add(line);
    for (const message of update.messages) this.messages.add(message);
    for (const input of update.inputs) this.inputs.push(input);
    this.owner.receive({ ...update, views: update.views.filter(([id]) => this.deviceIds.has(id)) });
  }
}

function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}
