import type { Bench } from "../../kernel/bench";
import type { Appointment, Micros } from "../../kernel/clock";
import { Drawings } from "../../kernel/drawings";
import type { Vehicle } from "../../world/floor";
import { directionOf, spotFrom, withinTurn } from "../../world/poses";
import { isSameSpot, type Spot } from "../../world/spots";
import { Arena } from "./arena";
import { Beam } from "./beam";
import { slide } from "./sliding";
import type { Build } from "./view";

/** A robot moves at each multiple of this on the bench's clock, by 2.3 mm at most. */
const STEP: Micros = 4000;

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

/** Two driven wheels on the floor. It is on the clock only while they turn. */
export class Chassis implements Vehicle, Appointment {
  order: number = 0;

  private readonly arena: Arena;
  private spot: Spot;
  private heading: number;
  private direction: Spot;
  private isLifted: boolean = false;
  private isBooked: boolean = false;
  /** From -1 to 1. */
  private readonly powers: Record<Side, number> = { left: 0, right: 0 };
  /** The metres that each wheel has turned through between the last step and `rolledUntil`. */
  private readonly rolled: Record<Side, number> = { left: 0, right: 0 };
  private rolledUntil: Micros = 0;

  constructor(
    private readonly bench: Bench,
    private readonly id: string,
    private readonly build: Build,
    /** Hears that it stands elsewhere, has left the ground, or has other lines or walls round it. */
    private readonly onMoved: () => void,
  ) {
    const { floor } = bench.world;
    this.arena = bench.shared(Arena);
    this.spot = floor.spotOf(id)!;
    this.heading = withinTurn(floor.headingOf(id)!);
    this.direction = directionOf(this.heading);
    this.arena.robots.set(id, this.spot);
    floor.mount(id, this);
    bench.shared(Drawings).listeners.push(onMoved);
  }

  /** From -1 for full speed backwards to 1, as of the bench's clock. */
  drive(powers: Readonly<Record<Side, number>>): void {
    this.roll();
    Object.assign(this.powers, powers);
    this.book();
  }

  /** `across` goes from -1 under the left sensor to 1 under the right one. */
  seesLine(across: number): boolean {
    if (this.isLifted) return false;
    const { ahead, apart } = this.build.lineSensors;
    return this.arena.isOnLine(spotFrom(this.spot, this.direction, ahead, (across * apart) / 2));
  }

  /** In metres from the sonar, and infinite if nothing is in range. */
  echo(): number {
    if (this.isLifted) return Infinity;
    const { spot, direction } = this;
    const apex = spotFrom(spot, direction, this.build.sonarAhead, 0);
    return this.arena.echoFor(this.id, new Beam(apex, direction));
  }

  lift(): void {
    this.isLifted = true;
    this.arena.robots.delete(this.id);
    this.onMoved();
  }

  putDown(spot: Spot = this.spot, heading: number = this.heading): void {
    this.roll();
    this.rolled.left = this.rolled.right = 0;
    this.isLifted = false;
    this.stand(spot, withinTurn(heading));
    this.book();
  }

  whenDue(): void {
    this.isBooked = false;
    if (this.isLifted) return;
    this.roll();
    const { left, right } = this.rolled;
    this.rolled.left = this.rolled.right = 0;
    const turn = (((left - right) / this.build.track) * 180) / Math.PI;
    const spot = this.spotAfter((left + right) / 2, turn);
    if (turn !== 0 || !isSameSpot(spot, this.spot)) {
      this.stand(spot, turn === 0 ? this.heading : withinTurn(this.heading + turn));
    }
    this.book();
  }

  /** The chord of an arc lies along the heading that it has half way. */
  private spotAfter(metres: number, turn: number): Spot {
    if (metres === 0) return this.spot;
    const [x, y] = turn === 0 ? this.direction : directionOf(this.heading + turn / 2);
    return slide(this.spot, [x * metres, y * metres], this.arena.obstaclesFor(this.id));
  }

  private roll(): void {
    const { now } = this.bench.clock;
    const metres = (this.build.topSpeed * (now - this.rolledUntil)) / 1_000_000;
    this.rolled.left += this.powers.left * metres;
    this.rolled.right += this.powers.right * metres;
    this.rolledUntil = now;
  }

  private book(): void {
    const { powers, rolled } = this;
    const isRolling = powers.left || powers.right || rolled.left || rolled.right;
    if (this.isBooked || this.isLifted || !isRolling) return;
    const { clock } = this.bench;
    this.isBooked = true;
    clock.book(clock.now - (clock.now % STEP) + STEP, this);
  }

  private stand(spot: Spot, heading: number): void {
    if (heading !== this.heading) this.direction = directionOf(heading);
    this.spot = spot;
    this.heading = heading;
    this.arena.robots.set(this.id, spot);
    const shown: Spot = [toPart(spot[0], 10_000), toPart(spot[1], 10_000)];
    this.bench.world.floor.move(this.id, shown, toPart(heading, 10) % 360);
    this.onMoved();
  }
}

/** To the nearest of so many parts of 1, and never -0. */
function toPart(value: number, parts: number): number {
  return Math.round(value * parts) / parts + 0;
}
