// The sandbox's face to its hosts: the page's worker, the CLI and the tests. Only data crosses it.
import { deviceKind } from "./devices";
import { positionsAfter } from "./world/positions";
import type { Moved } from "./world/floor";
import type { Json } from "./json";
import { Bench, type LoadedProgram } from "./kernel/bench";
import type { DebugView } from "./kernel/debugger";
import type { BenchPlan, CompiledProgram, Input } from "./kernel/plan";
import type { Effect, Message, SerialLine } from "./kernel/records";
import { loadProgram } from "./language/load-program";
import { partKinds } from "./parts";
import type { Problem } from "./problem";

function load(program: CompiledProgram): LoadedProgram {
  const kind = deviceKind(program.device);
  return { kind, factory: loadProgram(program, kind) };
}

export function createBench(plan: BenchPlan, inputs: readonly Input[] = []): Bench {
  const bench = new Bench(plan, load, partKinds);
  for (const input of inputs) bench.schedule(input);
  return bench;
}

export function problemsOn(bench: Bench): Problem[] {
  const errors = [...bench.devices.values()].flatMap((device) => device.error ?? []);
  return [...errors, ...bench.warnings.values()];
}

/** A serial line that has been begun, and has no end yet. */
export type UnfinishedLine = Omit<SerialLine, "time">;

/** Each update carries them all again, so a large field shows only some. */
const MOST_UNFINISHED = 100;

/** What is new since the update before. */
export interface Update {
  readonly time: number;
  readonly views: readonly (readonly [device: string, view: Json])[];
  /** Those on the floor that have moved. The first update has them all. */
  readonly spots: readonly Moved[];
  readonly serial: readonly SerialLine[];
  /** As they are now, not only the new ones. */
  readonly unfinished: readonly UnfinishedLine[];
  readonly messages: readonly Message[];
  readonly effects: readonly Effect[];
  /** Those that have happened, whether they were booked ahead or made live. */
  readonly inputs: readonly Input[];
  /** All of them, not only the new ones: a reset takes its device's error away. */
  readonly problems: readonly Problem[];
  /** Only while the debugger watches a device. */
  readonly debug?: DebugView;
}

/** All that a check can ask of one device, at one moment. */
export interface Snapshot {
  readonly time: number;
  readonly leds: Json;
  readonly variables: Readonly<Record<string, Json>>;
}

/** A bench that its host paces. The host asks for each update, so a busy program can't flood it. */
export class Session {
  readonly bench: Bench;
  private readonly settledAt: Map<string, number> = new Map();
  private sent: Record<"serial" | "messages" | "effects" | "inputs", number> = {
    serial: 0,
    messages: 0,
    effects: 0,
    inputs: 0,
  };

  constructor(plan: BenchPlan, inputs: readonly Input[] = []) {
    this.bench = createBench(plan, inputs);
  }

  /** Records an input `delay` ms from now, or as soon after as its button has settled. Says when. */
  act(device: string, action: string, args: readonly string[], delay: number = 0): number {
    const settling = this.bench.devices.get(device)?.setup.kind.settling?.[action];
    const settled = settling ? (this.settledAt.get(device) ?? 0) : 0;
    const time = Math.max(this.bench.time + delay, settled);
    this.bench.schedule({ time, device, action, args });
    if (settling) this.settledAt.set(device, time + settling);
    this.bench.runUntil(this.bench.time);
    return time;
  }

  /** Lets play go on differently. What was in the hand is put down where it is shown. */
  dropFuture(): void {
    const { bench } = this;
    bench.dropFuture();
    for (const [id, { cell, lifted }] of positionsAfter(bench.plan.devices, bench.inputs)) {
      if (lifted) this.act(id, "move", (bench.world.floor.spotOf(id) ?? cell).map(String));
    }
  }

  runUntil(ms: number): void {
    this.bench.runUntil(ms);
  }

  variablesOf(device: string): Record<string, Json> {
    return this.bench.devices.get(device)?.instance?.variables() ?? {};
  }

  snapshotOf(id: string): Snapshot {
    const leds = this.bench.devices.get(id)?.leds() ?? null;
    return { time: this.bench.time, leds, variables: this.variablesOf(id) };
  }

  /** How many serial lines and messages the next update would carry. */
  get backlog(): number {
    const { serial, messages } = this.bench;
    return serial.count - this.sent.serial + messages.count - this.sent.messages;
  }

  takeUpdate(): Update {
    const { devices, changedDevices, serial, messages, effects, time } = this.bench;
    const inputs = this.bench.inputs.slice(this.sent.inputs).filter((input) => input.time <= time);
    const update: Update = {
      time,
      views: changedDevices.take().map((id) => [id, devices.get(id)!.view()]),
      spots: this.bench.world.floor.takeMoved(),
      serial: serial.since(this.sent.serial),
      unfinished: [...devices.values()]
        .filter((device) => device.unfinishedLine)
        .slice(0, MOST_UNFINISHED)
        .map(({ id, unfinishedLine }) => ({ device: id, text: unfinishedLine })),
      messages: messages.since(this.sent.messages),
      effects: effects.since(this.sent.effects),
      inputs,
      problems: problemsOn(this.bench),
      debug: this.bench.debugger.view(devices),
    };
    this.sent = {
      serial: serial.count,
      messages: messages.count,
      effects: effects.count,
      inputs: this.sent.inputs + inputs.length,
    };
    return update;
  }
}
