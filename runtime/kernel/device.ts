import type { Json, JsonObject } from "../json";
import { insidePackage, type Place, type Problem } from "../problem";
import { words, type Words } from "../words";
import type { Position } from "../world/positions";
import type { Bench } from "./bench";
import { toMicros, type Micros } from "./clock";
import { describeCrash } from "./crash";
import type { DeviceKind } from "./device-kind";
import { outOfMemory, type MemoryUser } from "./memory";
import { neededToShow, shownAfter } from "./own-time";
import type { CompiledProgram, DevicePlan } from "./plan";
import type { Code, ProgramFactory, ProgramInstance } from "./program";
import type { Random } from "./random";
import { Scheduler, type SchedulerOwner } from "./scheduler";
import { insideOfSite, ownSiteOf, placeOfSite } from "./sites";
import { invoke, type Task } from "./task";

/** How long the action `click` holds its button down. */
export const CLICK_MS = 60;

/** Longer serial lines are cut, so that a full log has a bounded size. */
export const SERIAL_LINE_LENGTH = 1000;

const ANNOUNCED_LENGTH = 200;

export const STARVED: Words = words(
  "This loop never pauses, so nothing else on this device gets a turn. Put a pause in it.",
);

export interface DeviceSetup {
  readonly bench: Bench;
  readonly kind: DeviceKind;
  readonly plan: DevicePlan;
  readonly program: CompiledProgram;
  readonly random: Random;
  /** How many microseconds a second its clock gains. */
  readonly drift: number;
}

/** One device from power-on until it is reset. Each kind adds its own state and behaviour. */
export abstract class Device implements SchedulerOwner, MemoryUser {
  readonly id: string;
  readonly bench: Bench;
  readonly random: Random;
  readonly scheduler: Scheduler;
  readonly poweredAt: Micros;
  /** Whether `leds` can change with time alone, when nothing is due on the clock. */
  readonly hasAfterglow: boolean = false;
  powered: boolean = true;
  /** It is not powered, because its moment within the bench's `startSpread` has not come. */
  isYetToStart: boolean = false;
  /** What stopped the program. */
  error: Problem | undefined;
  instance: ProgramInstance | undefined;
  /** Serial output that waits for its line's end. */
  unfinishedLine: string = "";
  private isLineCut: boolean = false;
  private readonly drift: number;

  constructor(readonly setup: DeviceSetup) {
    this.id = setup.plan.id;
    this.bench = setup.bench;
    this.random = setup.random;
    this.scheduler = new Scheduler(setup.bench.clock, this);
    this.poweredAt = setup.bench.clock.now;
    this.drift = setup.drift;
  }

  /** The display, in the form that the CLI prints and checks compare. */
  abstract leds(): Json;

  /** As `leds`, with whatever dims or darkens the whole display. */
  ledsAsSeen(): Json {
    return this.leds();
  }

  /** From 0 to 255, where the whole display can be dimmed. */
  brightness(): number | undefined {
    return undefined;
  }

  /** All that the device's picture needs. Call `changed` whenever it would differ. */
  abstract view(): Json;

  /** Carries out an input whose arguments the kind has already checked. */
  abstract act(action: string, args: readonly string[]): void;

  /** The first fiber. A kind with entry points calls them here, after the top level. */
  protected *run(program: Code): Task {
    yield* invoke(program.main);
  }

  start(factory: ProgramFactory): void {
    this.instance = factory(this);
    this.scheduler.code = this.instance.code;
    this.scheduler.globals = this.instance.globals;
    this.scheduler.spawn(this.run(this.instance.code));
    this.changed();
  }

  /**
   * In place of `start`, for a device that stays where it is but does nothing. With a `factory`, it
   * has its program's variables, still without values.
   */
  leaveOff(factory?: ProgramFactory): void {
    this.instance = factory?.(this);
    this.powered = false;
    this.scheduler.stop();
    this.changed();
  }

  powerOff(): void {
    if (this.unfinishedLine) this.writeSerial("\n");
    this.powered = false;
    this.scheduler.stop();
    this.instance?.release();
    this.bench.memory.forget(this);
  }

  /** Milliseconds on the bench's clock. */
  get time(): number {
    return this.scheduler.now / 1000;
  }

  /** Milliseconds since this device's power-on, by its own clock, with their fraction. */
  get uptime(): number {
    return this.uptimeAt(this.scheduler.now) / 1000;
  }

  /** What its own clock shows at a moment of the bench's. */
  uptimeAt(moment: Micros): Micros {
    const elapsed = moment - this.poweredAt;
    return this.drift === 0 ? elapsed : shownAfter(elapsed, this.drift);
  }

  /** Milliseconds on the bench's clock until `uptime` is this much. */
  timeUntil(uptime: number): number {
    const elapsed = this.scheduler.now - this.poweredAt;
    if (this.drift === 0) return uptime - elapsed / 1000;
    return (neededToShow(toMicros(uptime), this.drift) - elapsed) / 1000;
  }

  /** Where it lies, if its kind stands on the table. */
  get position(): Position {
    return this.bench.world.table.positionOf(this.id);
  }

  /** Where in the source the program is. */
  get place(): Place | undefined {
    return placeOfSite(this.setup.program, this.scheduler.site);
  }

  /** Where in an extension it is, if it is in one. */
  get inside(): Place | undefined {
    return insideOfSite(this.setup.program, this.scheduler.site);
  }

  /** A hardware timer: it needs no fiber, and a reset cancels it. */
  after(ms: number, action: () => void): void {
    this.bench.clock.at(this.scheduler.now + toMicros(ms), () => {
      if (this.powered) action();
    });
  }

  /**
   * Takes this long, and gives no other fiber a turn. Afterwards the device is no further ahead of
   * the bench than its links allow, so a call that uses a quick link begins with this.
   */
  *keepBusy(micros: Micros): Task {
    this.scheduler.fuel -= Math.max(0, micros);
    if (this.scheduler.fuel < 0) yield undefined;
  }

  /** Ends a click. The finger lets go even after a reset, so `release` gets the device as it is then. */
  afterClick(release: (device: this) => void): void {
    const { clock, devices } = this.bench;
    clock.at(clock.now + toMicros(CLICK_MS), () => release(devices.get(this.id) as this));
  }

  changed(): void {
    this.bench.changedDevices.add(this.id);
  }

  writeSerial(text: string): void {
    for (const listener of this.bench.serialListeners) listener(this.id, text);
    const lines = text.split("\n");
    const unfinished = lines.pop()!;
    for (const line of lines) {
      this.extendLine(line);
      this.bench.serial.add({ time: this.time, device: this.id, text: this.unfinishedLine });
      this.unfinishedLine = "";
      this.isLineCut = false;
    }
    this.extendLine(unfinished);
  }

  private extendLine(text: string): void {
    const room = SERIAL_LINE_LENGTH - this.unfinishedLine.length;
    this.unfinishedLine += text.slice(0, room);
    if (text.length <= room || this.isLineCut) return;
    this.isLineCut = true;
    this.bench.linesCut++;
  }

  effect(type: string, data: JsonObject): void {
    this.bench.effects.add({ time: this.time, device: this.id, type, data });
  }

  /** Gives a screen reader something to say. */
  announce(shown: string | Words): void {
    const text = typeof shown === "string" ? shown.slice(0, ANNOUNCED_LENGTH) : shown;
    this.effect("announce", { text: text as Json });
  }

  /** Marks the running call. Each place warns once a topic, however many devices run it. */
  warn(topic: string, message: Words): void {
    const { program } = this.setup;
    const key = `${program.id} ${ownSiteOf(program, this.scheduler.site)} ${topic}`;
    if (this.bench.warnings.has(key)) return;
    this.bench.warnings.set(key, this.problem("warning", message));
  }

  crash(thrown: unknown): void {
    this.error = this.problem("error", describeCrash(thrown));
    this.bench.firstCrash ??= { time: this.bench.time, error: this.error };
    this.scheduler.stop();
    this.changed();
  }

  allocated(bytes: number): void {
    if (this.powered) this.bench.memory.charge(this, bytes);
  }

  measure(): number {
    return this.instance?.measure() ?? 0;
  }

  /** A kind whose real devices have a heap checks here that the program would fit it. */
  weigh(): number {
    return Infinity;
  }

  /** What a kind keeps for its program and counts as the program's memory, such as its sprites. */
  holdings(): readonly unknown[] {
    return [];
  }

  runOutOfMemory(): void {
    this.scheduler.site = this.scheduler.allocationSite;
    if (!this.error) this.crash(outOfMemory());
    this.instance?.release();
  }

  runAhead(): Micros {
    return this.bench.world.runAheadOf(this.id);
  }

  starve(): void {
    this.warn("starved", STARVED);
  }

  private problem(severity: Problem["severity"], message: Words): Problem {
    const program = this.setup.program.id;
    const { place, inside } = this;
    const problem = { severity, message, program, device: this.id, place };
    if (!inside) return problem;
    // A warning on a call is about what the call does, however the extension goes about it.
    const namesPackage = severity === "error" || !place;
    return {
      ...problem,
      ...(namesPackage && { message: insidePackage(inside, message) }),
      ...(place ? { inside } : { place: inside }),
    };
  }
}
