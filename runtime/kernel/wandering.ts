import type { Floor } from "../world/floor";
import { hallOf, nearestIn, type Hall } from "../world/hall";
import { isSameSpot, metresBetween, partWay, toMillimetre, type Spot } from "../world/spots";
import type { Bench } from "./bench";
import { toMicros } from "./clock";
import type { Random } from "./random";

type Span = readonly [least: number, most: number];

/** In millimetres a second. */
const PACE: Span = [600, 1200];
const FIRST_REST_MS: Span = [0, 1000];
const REST_MS: Span = [500, 3000];
/** How long two stand together. */
const MEETING_MS: Span = [1000, 3000];
/** How long one that a hand has moved stays where it was put. */
const HELD_MS = 2000;

/** In metres: the longest walk, and how far off it looks for somebody to meet. */
const STROLL = 5;
/** The share of walks that lead to somebody. */
const SOCIABLE = 0.25;
/** In metres, between two that meet: near enough for what radio games take as touching. */
const TOUCHING = 0.12;

interface Wanderer {
  readonly id: string;
  readonly random: Random;
  /** Counts up when it is interrupted, which cancels what it was about to do. */
  intention: number;
  /** It is in a hand or with somebody, and can't be called away. */
  isBusy: boolean;
}

/**
 * Carries devices about as children do in a hall: they stroll, stop, and go up to each other. Only
 * the ends of a walk are on the clock. The floor works out the way between when it is asked.
 */
export class Wandering {
  private readonly floor: Floor;
  private readonly hall: Hall;
  private readonly wanderers: Map<string, Wanderer> = new Map();
  /** Kept while a device stands, so that it doesn't take the same turns again. */
  private readonly streams: Map<string, Random> = new Map();
  /** They go where they are driven. */
  private readonly robots: ReadonlySet<string>;

  constructor(private readonly bench: Bench) {
    this.floor = bench.world.floor;
    const onFloor = bench.plan.devices.filter(({ id }) => this.floor.spotOf(id));
    this.hall = hallOf(onFloor, bench.plan.floor?.size);
    this.robots = new Set(onFloor.filter(({ robot }) => robot).map(({ id }) => id));
    for (const { id, wanders } of onFloor) if (wanders) this.start(id);
  }

  start(id: string): void {
    if (this.wanderers.has(id) || this.robots.has(id)) return;
    const random = this.streams.get(id) ?? this.bench.random(`wander ${id}`);
    const wanderer: Wanderer = { id, random, intention: 0, isBusy: false };
    this.streams.set(id, random);
    this.wanderers.set(id, wanderer);
    this.rest(wanderer, random.between(...FIRST_REST_MS));
  }

  stop(id: string): void {
    const wanderer = this.wanderers.get(id);
    if (!wanderer) return;
    wanderer.intention++;
    this.wanderers.delete(id);
    this.floor.move(id, this.spotOf(id));
  }

  /** Keeps it where a hand has just put it, for a while. */
  hold(id: string): void {
    const wanderer = this.wanderers.get(id);
    if (!wanderer) return;
    wanderer.isBusy = true;
    this.rest(wanderer, HELD_MS);
  }

  private rest(wanderer: Wanderer, ms: number): void {
    this.next(wanderer, ms, () => {
      wanderer.isBusy = false;
      const other = wanderer.random.chance(SOCIABLE) ? this.somebodyNear(wanderer) : undefined;
      if (other === undefined) this.stroll(wanderer);
      else this.meet(wanderer, other);
    });
  }

  private stroll(wanderer: Wanderer): void {
    const { random } = wanderer;
    const here = this.spotOf(wanderer.id);
    // One that was put down outside the hall makes its way back.
    const [x, y] = nearestIn(this.hall, here);
    const [left, top] = nearestIn(this.hall, [x - STROLL, y - STROLL]);
    const [right, bottom] = nearestIn(this.hall, [x + STROLL, y + STROLL]);
    const aim: Spot = [
      toMillimetre(left + random.fraction() * (right - left)),
      toMillimetre(top + random.fraction() * (bottom - top)),
    ];
    const to = partWay(here, aim, Math.min(1, STROLL / metresBetween(here, aim)));
    this.walk(wanderer, to, timeFor(metresBetween(here, to), random), random.between(...REST_MS));
  }

  private somebodyNear({ id, random }: Wanderer): string | undefined {
    const free = this.floor.neighboursOf(id, STROLL).filter((other) => {
      const spot = this.spotOf(other);
      const isNear = metresBetween(this.spotOf(id), spot) <= STROLL;
      const isInside = isSameSpot(spot, nearestIn(this.hall, spot));
      return isNear && isInside && !this.wanderers.get(other)?.isBusy;
    });
    return free[random.between(0, free.length - 1)];
  }

  /** Another wanderer comes half of the way. */
  private meet(wanderer: Wanderer, otherId: string): void {
    const other = this.wanderers.get(otherId);
    const [here, there] = [this.spotOf(wanderer.id), this.spotOf(otherId)];
    const apart = Math.max(TOUCHING, metresBetween(here, there));
    const metresEach = (apart - TOUCHING) / (other ? 2 : 1);
    const ms = timeFor(metresEach, wanderer.random);
    const together = wanderer.random.between(...MEETING_MS);
    wanderer.isBusy = true;
    this.walk(wanderer, partWay(here, there, metresEach / apart), ms, together);
    if (!other) return;
    other.isBusy = true;
    this.walk(other, partWay(there, here, metresEach / apart), ms, together);
  }

  private walk(wanderer: Wanderer, to: Spot, ms: number, restMs: number): void {
    const { clock } = this.bench;
    const start = clock.now;
    this.floor.walk(wanderer.id, { to, progress: () => (clock.now - start) / toMicros(ms) });
    this.next(wanderer, ms, () => {
      this.floor.move(wanderer.id, to);
      this.rest(wanderer, restMs);
    });
  }

  /** Takes the place of whatever it was about to do. */
  private next(wanderer: Wanderer, ms: number, action: () => void): void {
    const { clock } = this.bench;
    const intention = ++wanderer.intention;
    clock.at(clock.now + toMicros(ms), () => {
      if (wanderer.intention === intention) action();
    });
  }

  private spotOf(id: string): Spot {
    return this.floor.spotOf(id)!;
  }
}

/** In whole milliseconds, and one at least. */
function timeFor(metres: number, random: Random): number {
  return Math.max(1, Math.round((metres * 1_000_000) / random.between(...PACE)));
}
