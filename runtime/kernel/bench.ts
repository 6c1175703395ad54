import { limits } from "../limits";
import type { Problem } from "../problem";
import { keyOfWords } from "../words";
import { HANDLING } from "../world/positions";
import { owedReleases } from "./branching";
import { ChangedDevices } from "./changed-devices";
import { Clock, toMicros, type Micros } from "./clock";
import { Debugger } from "./debugger";
import type { Device, DeviceSetup } from "./device";
import type { DeviceKind } from "./device-kind";
import { EarlyInputs } from "./early-inputs";
import { devicesNamedBy, faultsAfter, isFaultInput } from "./fault-inputs";
import { ignoredFaults, type Faults } from "./faults";
import { floorActions } from "./floor-actions";
import { handle } from "./handling";
import { checkInput, REMOVE } from "./inputs";
import { Log } from "./log";
import { Memory } from "./memory";
import { driftOf, startTimes } from "./own-time";
import type { PartKind } from "./part";
import type { BenchPlan, CompiledProgram, DevicePlan, Input } from "./plan";
import type { ProgramFactory } from "./program";
import { Random } from "./random";
import type { Effect, Message, SerialLine } from "./records";
import { Wandering } from "./wandering";
import { World } from "./world";

const EFFECTS_KEPT = 1000;

export interface LoadedProgram {
  readonly kind: DeviceKind;
  readonly factory: ProgramFactory;
}

/** Something that all devices on a bench share, such as the air that radio travels through. */
export type SharedPart<T> = new (bench: Bench) => T;

/** Every device of a project, running in one virtual time. */
export class Bench {
  readonly clock: Clock = new Clock();
  readonly memory: Memory = new Memory(this.clock);
  /** In the plan's order. A reset puts a new object in a device's place. */
  readonly devices: Map<string, Device> = new Map();
  readonly serial: Log<SerialLine> = new Log(limits.logEntries);
  /** How many serial lines were too long for the log to keep whole. */
  linesCut: number = 0;
  /** Each hears all serial output as it is written, however much of it the log keeps. */
  readonly serialListeners: ((device: string, text: string) => void)[] = [];
  readonly messages: Log<Message> = new Log(limits.logEntries);
  readonly effects: Log<Effect> = new Log(EFFECTS_KEPT);
  readonly warnings: Map<string, Problem> = new Map();
  readonly changedDevices: ChangedDevices = new ChangedDevices();
  /** The inputs so far and those to come, in order of time. */
  readonly inputs: Input[] = [];

  readonly debugger: Debugger = new Debugger();
  /** Those that hold just now. */
  faults: Faults;
  readonly world: World;
  /** It outlasts a reset, which takes the device's own `error` away. */
  firstCrash: { readonly time: number; readonly error: Problem } | undefined;

  /** For each device that is yet to start, or has yet to catch up. */
  private readonly early: Map<string, EarlyInputs> = new Map();
  private readonly removed: Set<string> = new Set();
  private inputsDone: number = 0;
  private readonly programs: Map<string, LoadedProgram> = new Map();
  private readonly parts: Map<SharedPart<unknown>, unknown> = new Map();

  constructor(
    readonly plan: BenchPlan,
    load: (program: CompiledProgram) => LoadedProgram,
    readonly partKinds: readonly PartKind[] = [],
  ) {
    this.faults = plan.faults ?? {};
    for (const message of ignoredFaults(this.faults, plan.devices)) {
      this.warnings.set(keyOfWords(message), { severity: "warning", message });
    }
    const compiled = new Map(plan.programs.map((program) => [program.id, program]));
    for (const program of plan.programs) this.programs.set(program.id, load(program));
    const isTile = ({ program }: DevicePlan): boolean => !!this.programs.get(program)!.kind.tiled;
    const onFloor = plan.devices.filter((device) => !isTile(device));
    this.world = new World(plan.devices.filter(isTile), onFloor, this.faults);
    this.shared(Wandering);
    const switchedOff = new Set(this.faults.switchedOff);
    const starts = startTimes(plan, (program) => this.programs.get(program)!.kind);
    for (const own of plan.devices) {
      const { kind, factory } = this.programs.get(own.program)!;
      const device = this.create({
        bench: this,
        kind,
        plan: own,
        program: compiled.get(own.program)!,
        random: this.random(`device ${own.id}`),
        drift: plan.clockDrift && kind.keepsOwnTime ? driftOf(own.id, plan.seed) : 0,
      });
      const start = starts.get(own.id) ?? 0;
      if (switchedOff.has(own.id)) device.leaveOff(factory);
      else if (start > 0) this.startLater(device, factory, start);
      else device.start(factory);
    }
  }

  /** Milliseconds since power-on. */
  get time(): number {
    return this.clock.now / 1000;
  }

  /** Nothing happens before this moment, unless an input is added. */
  get nextDue(): number {
    return Math.min(this.clock.nextDue / 1000, this.inputs[this.inputsDone]?.time ?? Infinity);
  }

  random(name: string): Random {
    return new Random(this.plan.seed, name);
  }

  /** The bench's one instance of a shared part, made when it is first asked for. */
  shared<T>(Part: SharedPart<T>): T {
    if (!this.parts.has(Part)) this.parts.set(Part, new Part(this));
    return this.parts.get(Part) as T;
  }

  /** Records an input, to happen at its time or, if that is past, now. */
  schedule(input: Input): void {
    checkInput(input, this.devices.get(input.device)?.setup.kind, (id) => this.devices.has(id));
    const time = Math.max(input.time, this.time);
    let index = this.inputs.length;
    while (index > this.inputsDone && this.inputs[index - 1].time > time) index--;
    this.inputs.splice(index, 0, { ...input, time });
  }

  /** Forgets the inputs that are booked ahead, so that play can go on differently. */
  dropFuture(): void {
    const future = this.inputs.splice(
      this.inputs.findLastIndex(({ time }) => time <= this.time) + 1,
    );
    for (const input of owedReleases(this.inputs, future)) this.inputs.push(input);
  }

  /**
   * An input comes after all else that is due at its instant. So one that is recorded live and
   * one that is booked ahead for a replay fall in the same place.
   */
  runUntil(ms: number): void {
    while (this.inputsDone < this.inputs.length && this.inputs[this.inputsDone].time <= ms) {
      const input = this.inputs[this.inputsDone];
      this.clock.runUntil(toMicros(input.time));
      if (this.clock.interrupted) return;
      this.inputsDone++;
      this.carryOut(input);
    }
    this.clock.runUntil(toMicros(ms));
  }

  private carryOut(input: Input): void {
    const { device: id, action, args } = input;
    if (isFaultInput(input)) return this.changeFaults(input);
    const device = this.devices.get(id)!;
    if (HANDLING.includes(action) && this.world.table.has(id)) return handle(device, action, args);
    if (Object.hasOwn(floorActions, action)) return floorActions[action](args)(this, id);
    if (action === REMOVE) {
      this.removed.add(id);
      this.world.floor.vehicleOf(id)?.lift();
      return this.switchOff(device);
    }
    const { passesOn, lasting } = device.setup.kind;
    if (!device.isYetToStart && this.early.get(id)?.hasCaughtUp) this.early.delete(id);
    const early = this.early.get(id);
    if (!early || passesOn?.includes(action)) return this.operate(input);
    if (!device.isYetToStart) return early.add(input);
    const lasts = lasting?.includes(action);
    if (lasts) this.operate(input);
    // A press that is over before the start has left nothing behind.
    if (lasts ? action === "down" || action === "up" : action !== "reset") early.add(input);
  }

  private operate({ device: id, action, args }: Input): void {
    const device = this.devices.get(id)!;
    const { passesOn, lasting } = device.setup.kind;
    if (!device.powered && !passesOn?.includes(action) && !lasting?.includes(action)) return;
    if (action === "reset") this.reset(device);
    else device.act(action, args);
  }

  private changeFaults(input: Input): void {
    this.faults = faultsAfter(this.faults, [input]);
    this.world.setFaults(this.faults);
    for (const id of devicesNamedBy(input)) this.changedDevices.add(id);
    if (input.action === "off") this.switchOff(this.devices.get(input.device)!);
    else if (input.action === "on") this.switchOn(this.devices.get(input.device)!);
  }

  /** Goes on from where the debugger has stopped, to the next statement of `stepping` at most. */
  resume(stepping?: string): void {
    this.debugger.halt = undefined;
    this.debugger.stepping = stepping;
    this.clock.resume();
  }

  reset(device: Device): void {
    this.replace(device).start(this.programs.get(device.setup.program.id)!.factory);
  }

  private startLater(device: Device, factory: ProgramFactory, start: Micros): void {
    const { id } = device;
    device.isYetToStart = true;
    device.leaveOff(factory);
    const operate = (input: Input): void => this.operate(input);
    this.early.set(id, new EarlyInputs(this.clock, operate));
    this.clock.at(start, () => {
      const now = this.devices.get(id)!;
      if (now.isYetToStart) this.switchOn(now);
    });
  }

  private switchOn(device: Device): void {
    if (device.powered || this.removed.has(device.id)) return;
    this.reset(device);
    this.early.get(device.id)?.play();
  }

  private switchOff(device: Device): void {
    if (!device.powered && !device.isYetToStart) return;
    this.replace(device).leaveOff();
    this.early.get(device.id)?.giveUp();
    this.early.delete(device.id);
  }

  private replace(device: Device): Device {
    device.powerOff();
    return this.create(device.setup, device);
  }

  private create(setup: DeviceSetup, before?: Device): Device {
    const device = setup.kind.create(setup, before);
    this.devices.set(device.id, device);
    return device;
  }
}
