import { limits } from "../limits";
import { toMicros, type Appointment, type Clock, type Micros } from "./clock";
import { Fiber, FIBER_BYTES } from "./fiber";
import { outOfMemory } from "./memory";
import type { Code, Globals } from "./program";
import { HALT, type Task, type Wait } from "./task";

/** A fiber that keeps the processor for this long is starving its device. */
export const STARVATION: Micros = 1_000_000;

/** Allocating this much takes a step, so that a slice can't fill the host's memory unnoticed. */
const BYTES_PER_STEP = 4096;

type Pause = Exclude<Wait, undefined | typeof HALT>;

export interface SchedulerOwner {
  /** The program threw, and nothing caught it. */
  crash(thrown: unknown): void;
  starve(): void;
  /** How far ahead of the bench's clock the device may run, and so how long a slice is. */
  runAhead(): Micros;
  /** A slice has ended, in which the program allocated this much. */
  allocated(bytes: number): void;
  /** Says how much more may be allocated before it is asked again. */
  weigh(): number;
}

/** One device's processor: cooperative fibers that take turns, first come, first served. */
export class Scheduler implements Appointment {
  order: number = 0;
  /** The device's program. Every slice needs both, so they are kept right here. */
  code: Code | undefined = undefined;
  globals: Globals | undefined = undefined;
  /** Steps of 1 µs left in this slice. Compiled code counts it down, and yields when it is below 0. */
  fuel: number = 0;
  /** How deep the running fiber's calls are. Compiled code keeps it. */
  depth: number = 0;
  /** What is running: see sites.ts. Compiled code keeps it. */
  site: number = -1;
  /** The running fiber's frames. Compiled code keeps them. */
  frames: Fiber["frames"] = [];
  /** The function that the program last handed to a native. Compiled code keeps it. */
  callback: unknown;
  /** The program's functions and values that natives hold on to, each under whatever holds it. */
  readonly heldByNatives: Map<unknown, unknown> = new Map();
  /** Where the program last allocated. */
  allocationSite: number = -1;
  /** While the owner weighs: what is about to be allocated, and so can't be on the scales yet. */
  comingBytes: number = 0;
  /** For how long the running fiber has kept the processor. */
  turnLength: Micros = 0;
  /** The one that is running, or is next. */
  fiber: Fiber | undefined = undefined;
  /** Every fiber that has not ended. */
  readonly fibers: Set<Fiber> = new Set();
  /** Called whenever a fiber has paused or ended. It may spawn more. */
  onTurnEnd: (() => void) | undefined = undefined;

  /** The end of the line that starts at `fiber`. */
  private lastInLine: Fiber | undefined = undefined;
  /** Those that have let others go first, and keep their places at the front. */
  private readonly gaveWay: Fiber[] = [];
  private readonly cleanUps: (() => void)[] = [];
  private freshBytes: number = 0;
  private untilWeighed: number = 0;
  private state: "idle" | "booked" | "running" | "stopped" = "idle";
  /** When the running slice began, or else when the last one ended. */
  private sliceStart: Micros = 0;
  private sliceSteps: number = 0;

  constructor(
    private readonly clock: Clock,
    private readonly owner: SchedulerOwner,
  ) {}

  /** The bench's time, plus the steps that the running slice has taken. */
  get now(): Micros {
    return this.state === "running"
      ? this.sliceStart + this.sliceSteps - this.fuel
      : this.clock.now;
  }

  /** After a crash, with the power off, and while a board is restarting. */
  get isStopped(): boolean {
    return this.state === "stopped";
  }

  /** No fiber is running, and none is in line. */
  get isIdle(): boolean {
    return this.state === "idle";
  }

  /** Lets the next in line run. This fiber goes on as soon as one pauses or ends. */
  *giveWay(): Task {
    yield (_, fiber): void => void this.gaveWay.push(fiber);
  }

  /** The new fiber starts once those before it have paused or ended. */
  spawn(task: Task<unknown>): Fiber {
    const fiber = this.newFiber(task);
    this.wake(fiber);
    return fiber;
  }

  /** Only between two turns. The new fiber goes before all that are in line. */
  spawnAhead(task: Task<unknown>): void {
    if (this.fiber) this.pushIn(this.newFiber(task));
    else this.spawn(task);
  }

  /** Ends every fiber, for good. */
  stop(): void {
    this.state = "stopped";
    this.turnLength = 0;
    this.fiber = this.lastInLine = undefined;
    this.gaveWay.length = 0;
    this.fibers.clear();
    this.heldByNatives.clear();
    this.frames = [];
    this.callback = undefined;
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  /** For letting go of the program's functions, and so of its memory. */
  whenStopped(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  /** Counts memory that the program is about to take. Throws if it can't possibly fit. */
  allocate(bytes: number): void {
    // A size worked out from a value of the wrong type may be NaN, which would end all counting.
    if (!(bytes >= 0)) throw new TypeError("Not a size");
    this.allocationSite = this.site;
    this.freshBytes += bytes;
    if (bytes >= BYTES_PER_STEP) this.allocateMuch(bytes);
    if ((this.untilWeighed -= bytes) < 0) this.weighBefore(bytes);
  }

  private weighBefore(bytes: number): void {
    this.comingBytes = bytes;
    this.untilWeighed = this.owner.weigh();
    this.comingBytes = 0;
  }

  private allocateMuch(bytes: number): void {
    if (bytes > limits.memoryBytes || this.freshBytes > 2 * limits.memoryBytes) throw outOfMemory();
    this.fuel -= Math.floor(bytes / BYTES_PER_STEP);
  }

  private newFiber(task: Task<unknown>): Fiber {
    const fiber = new Fiber(this, task, this.callback, this.site);
    if (this.state === "running") this.allocate(FIBER_BYTES);
    this.fibers.add(fiber);
    return fiber;
  }

  private wake(fiber: Fiber): void {
    if (this.state === "stopped") return;
    this.joinLine(fiber);
    if (this.state === "idle") this.book();
  }

  private joinLine(fiber: Fiber): void {
    if (this.lastInLine) this.lastInLine.behind = fiber;
    else this.fiber = fiber;
    this.lastInLine = fiber;
  }

  private leaveLine(first: Fiber): void {
    this.fiber = first.behind;
    first.behind = undefined;
    if (!this.fiber) this.lastInLine = undefined;
  }

  private pushIn(fiber: Fiber): void {
    fiber.behind = this.fiber;
    this.fiber = fiber;
    this.lastInLine ??= fiber;
  }

  private book(): void {
    this.state = "booked";
    this.clock.book(this.sliceStart, this);
  }

  whenDue(): void {
    if (this.state === "booked") this.runSlice();
  }

  private runSlice(): void {
    const fiber = this.fiber!;
    this.state = "running";
    this.sliceStart = this.clock.now;
    this.fuel = this.sliceSteps = this.owner.runAhead();
    this.depth = fiber.depth;
    this.site = fiber.site;
    this.frames = fiber.frames;
    this.goOn(fiber);
  }

  // Here and in `suspend`, an arrow that captured `fiber` would allocate on every call; `bind` doesn't.
  private goOn(fiber: Fiber): void {
    this.code?.runAs(this.owner, this, this.globals);
    try {
      const step = fiber.task.next();
      if (step.value === HALT) {
        this.clock.interrupted = this.goOn.bind(this, fiber);
        return;
      }
      fiber.depth = this.depth;
      fiber.site = this.site;
      if (this.state === "running") this.endSlice(fiber, step);
    } catch (thrown) {
      this.owner.crash(thrown);
    } finally {
      this.code?.runAs();
    }
    if (this.freshBytes > 0) {
      this.owner.allocated(this.freshBytes);
      this.freshBytes = 0;
    }
  }

  private endSlice(fiber: Fiber, step: IteratorResult<Wait, unknown>): void {
    // Every slice takes time, so that fibers which only wake each other can't hold the clock still.
    const end = Math.max(this.now, this.sliceStart + 1);
    if (!step.done && step.value === undefined) {
      const before = this.turnLength;
      this.turnLength += end - this.sliceStart;
      if (before < STARVATION && this.turnLength >= STARVATION) this.owner.starve();
    } else {
      this.turnLength = 0;
      this.leaveLine(fiber);
      if (step.done) this.fibers.delete(fiber);
      else this.suspend(fiber, step.value as Pause);
      if (this.gaveWay.length > 0 && (!this.fiber || this.gaveWay.at(-1) !== fiber)) {
        while (this.gaveWay.length > 0) this.pushIn(this.gaveWay.pop()!);
      }
      this.onTurnEnd?.();
    }
    this.sliceStart = end;
    if (this.state !== "running") return;
    if (this.fiber) this.book();
    else this.state = "idle";
  }

  private suspend(fiber: Fiber, wait: Pause): void {
    if (typeof wait === "function") wait(this.wake.bind(this, fiber), fiber);
    else this.clock.book(this.now + (wait > 0 ? toMicros(wait) : 0), fiber);
  }

  /** As `wake`, without a second trip through the clock where that would change nothing. */
  endPause(fiber: Fiber): void {
    const isNext = this.state === "idle" && this.sliceStart <= this.clock.now && this.clock.isClear;
    if (!isNext) return this.wake(fiber);
    this.joinLine(fiber);
    this.runSlice();
  }
}
