// Weighs what a board's program holds while it runs, and warns once a real board would be full.
import type { Device } from "../../../kernel/device";
import { placeOfSite } from "../../../kernel/sites";
import type { Place, Problem } from "../../../problem";
import { words, type Words } from "../../../words";
import type { HeapBudget, Target } from "../../../memory-budget";
import { Records } from "../../../memory/records";
import {
  MOST_BYTES,
  shortage,
  tooLargeAPiece,
  tooManyBytes,
  tooManyFibers,
} from "../../../memory/shortage";
import { Scales } from "./weigh";

/** A whole number that becomes a fraction allocates nothing on the bench, so time counts too. */
const AGAIN_MS = 500;
/** A fraction takes this many times the room of a whole number. */
const SWELLING = 4;
/** While nothing grows, so many bytes are allocated for each value that a weighing looks at. */
const BYTES_PER_WORK = 32;
const LEAST_GAP = 128;
/** Weighings that follow each other this closely, and find no growth, get rarer up to a point. */
const BUSY = { ms: 1, mostStretch: 32 };

const FEWER_FIBERS = words("Let one loop do the work of several.");

function keepLess(variable: string | undefined): Words {
  return variable
    ? words("Keep less in “{variable}”.", { variable })
    : words("Make fewer of these.");
}

const literalSets = new WeakMap<HeapBudget, ReadonlySet<unknown>>();

function literalsOf(heap: HeapBudget): ReadonlySet<unknown> {
  if (!literalSets.has(heap)) literalSets.set(heap, new Set(heap.literals));
  return literalSets.get(heap)!;
}

export class HeapWatch {
  private lastPeak: number = 0;
  private lastTime: number = -Infinity;
  private stretch: number = 1;
  private isBooked: boolean = false;
  /** Where the program was allocating when it was first found too heavy. */
  private grewAt: Place | undefined;

  constructor(private readonly device: Device) {}

  /** Says how many bytes the program may allocate on the bench before it is weighed again. */
  weigh(): number {
    const { device } = this;
    const { targets, heap } = device.setup.program.budget ?? {};
    if (!targets || !heap || this.lastPeak > MOST_BYTES) return Infinity;
    const scales = new Scales(literalsOf(heap));
    const heaviest = this.load(scales);
    const { peak } = scales;
    if (peak <= targets[0].room) this.grewAt = undefined;
    else this.grewAt ??= placeOfSite(device.setup.program, device.scheduler.allocationSite);
    const records = device.bench.shared(Records);
    records.note(device, "heap", peak, () => {
      const filler = heap.fillers.find(([variable]) => variable === heaviest);
      return heapShortage(targets, scales, keepLess(filler?.[0]), filler?.[1] ?? this.grewAt);
    });
    const { fibers, comingBytes } = device.scheduler;
    records.note(device, "fibers", fibers.size, () => this.fiberShortage(targets));
    if (
      (peak + comingBytes) * SWELLING > targets[0].room ||
      fibers.size >= (targets[0].fibers ?? Infinity)
    )
      this.weighLater();
    return this.gapAfter(scales, targets);
  }

  /** Short where the next limit is near, and long enough that the bench stays quick. */
  private gapAfter({ peak, work }: Scales, targets: readonly Target[]): number {
    const { time } = this.device;
    const hasGrown = peak > this.lastPeak;
    const isBusy = !hasGrown && time - this.lastTime < BUSY.ms;
    this.stretch = isBusy ? Math.min(2 * this.stretch, BUSY.mostStretch) : 1;
    [this.lastPeak, this.lastTime] = [peak, time];
    const headroom = (targets.find(({ room }) => room > peak)?.room ?? MOST_BYTES) - peak;
    const gap = (this.stretch * Math.min(headroom, targets[0].room)) / SWELLING;
    return Math.max(LEAST_GAP, gap, hasGrown ? work : BYTES_PER_WORK * work);
  }

  private weighLater(): void {
    if (this.isBooked) return;
    this.isBooked = true;
    this.device.after(AGAIN_MS, () => {
      this.isBooked = false;
      if (!this.device.scheduler.isStopped) this.weigh();
    });
  }

  /** Puts all that the program holds on the scales, and names the variable that holds most of it. */
  private load(scales: Scales): string | undefined {
    const { scheduler, instance } = this.device;
    const { names } = instance!.code;
    const held = names.map(([, key]) => scales.add(instance!.globals[key]));
    const others = [
      Object.values(instance!.globals),
      scheduler.heldByNatives.values(),
      this.device.holdings(),
    ];
    for (const values of others) for (const value of values) scales.add(value);
    for (const { frames, depth, callback } of scheduler.fibers) {
      scales.add(callback);
      const deepest = frames === scheduler.frames ? scheduler.depth : depth;
      for (let i = 0; i <= deepest; i++) frames[i]?.forEach((value) => scales.add(value));
    }
    const most = held.reduce((a, b) => Math.max(a, b), 0);
    const ofOthers = scales.bytes - held.reduce((a, b) => a + b, 0);
    return most > 0 && most >= ofOthers ? names[held.indexOf(most)][0] : undefined;
  }

  private fiberShortage(targets: readonly Target[]): Problem | undefined {
    const { scheduler, setup } = this.device;
    const needed = scheduler.fibers.size;
    const demands = targets.map((target) => ({ target, needed, room: target.fibers ?? Infinity }));
    const place = placeOfSite(setup.program, [...scheduler.fibers].at(-1)!.site);
    return shortage(demands, tooManyFibers, FEWER_FIBERS, place);
  }
}

function heapShortage(
  targets: readonly Target[],
  { peak, largestPiece }: Scales,
  advice: Words,
  place: Place | undefined,
): Problem | undefined {
  const inAll = targets.map((target) => ({ target, needed: peak, room: target.room }));
  const inOne = targets.map((target) => ({
    target,
    needed: largestPiece,
    room: Math.min(target.room, target.largest ?? Infinity),
  }));
  const ofAll = shortage(inAll, tooManyBytes, advice, place);
  const ofOne = shortage(inOne, tooLargeAPiece, advice, place);
  return (ofOne?.tooLargeFor.length ?? 0) > (ofAll?.tooLargeFor.length ?? 0) ? ofOne : ofAll;
}
