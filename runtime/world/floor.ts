import atan2 from "@stdlib/math-base-special-atan2";
import { firstSpots, isSameSpot, metresBetween, partWay, type Spot } from "./spots";
import { Squares } from "./squares";

/** What a plan says of how a thing starts on the floor. */
export interface Stood {
  readonly id: string;
  readonly at?: Spot;
  readonly heading?: number;
}

/** A straight line at a steady pace. */
export interface Walk {
  readonly to: Spot;
  /** How much of it is done just now, from 0 to 1. */
  progress(): number;
}

/** Something that moves a thing by itself, and so has to know what a hand does with it. */
export interface Vehicle {
  /** It is off the floor until it is put down. */
  lift(): void;
  /** With no spot, where it was lifted. */
  putDown(spot?: Spot, heading?: number): void;
}

/** A thing that has moved. Only one in a vehicle has its heading told. */
export type Moved = readonly [id: string, spot: Spot, heading?: number];

interface Thing {
  readonly id: string;
  /** Its number in the plan. */
  readonly order: number;
  /** Where it lies on the desk, if the plan gives it no place. */
  readonly seat: Spot | undefined;
  /** Where it stands, or where its walk began. */
  spot: Spot;
  walk: Walk | undefined;
  heading: number;
  vehicle?: Vehicle;
}

function whereIs({ spot, walk }: Thing): Spot {
  return walk ? partWay(spot, walk.to, walk.progress()) : spot;
}

/** Where it stands, or where its walk will end. */
function goalOf({ spot, walk }: Thing): Spot {
  return walk?.to ?? spot;
}

/** Where the things that are no tiles stand. */
export class Floor {
  private readonly things: Map<string, Thing>;
  private readonly desk: Set<Thing>;
  private readonly moved: Set<Thing>;
  /** One grid for each distance that has been asked about. */
  private readonly grids: Map<number, Squares<Thing>> = new Map();

  constructor(stood: readonly Stood[]) {
    const spots = firstSpots(stood);
    const things = stood.map(({ id, at, heading = 0 }, order): Thing => {
      const spot = spots.get(id)!;
      return { id, order, seat: at ? undefined : spot, spot, walk: undefined, heading };
    });
    this.things = new Map(things.map((thing) => [thing.id, thing]));
    this.desk = new Set(things.filter(({ seat }) => seat));
    this.moved = new Set(things);
  }

  spotOf(id: string): Spot | undefined {
    const thing = this.things.get(id);
    return thing && whereIs(thing);
  }

  /** In degrees: 0 faces +x, and 90 faces +y. */
  headingOf(id: string): number | undefined {
    return this.things.get(id)?.heading;
  }

  /** Whether it has no place in the plan, and lies where it was laid out. */
  isOnDesk(id: string): boolean {
    return this.desk.has(this.things.get(id)!);
  }

  /**
   * The others within `metres` of this one, and all that share the desk with it, in the plan's
   * order. Each new value of `metres` costs a grid, so keep to a few.
   */
  neighboursOf(id: string, metres: number): string[] {
    const centre = this.things.get(id)!;
    const spot = whereIs(centre);
    const onDesk = this.desk.has(centre);
    const found = onDesk ? [...this.desk] : [];
    if (found.length < this.things.size) {
      for (const thing of this.gridFor(metres).around(spot)) {
        if (onDesk && this.desk.has(thing)) continue;
        if (metresBetween(spot, whereIs(thing)) <= metres) found.push(thing);
      }
    }
    const others = found.filter((thing) => thing !== centre);
    return others.sort((a, b) => a.order - b.order).map((thing) => thing.id);
  }

  /** Ends its walk, if it is on one. */
  move(id: string, spot: Spot, heading?: number): void {
    const thing = this.things.get(id)!;
    thing.heading = heading ?? thing.heading;
    this.put(thing, spot, undefined);
  }

  mount(id: string, vehicle: Vehicle): void {
    this.things.get(id)!.vehicle = vehicle;
  }

  vehicleOf(id: string): Vehicle | undefined {
    return this.things.get(id)?.vehicle;
  }

  /** From where it is now. It faces the way that it goes, and counts as moving until `move`. */
  walk(id: string, walk: Walk): void {
    const thing = this.things.get(id)!;
    const spot = whereIs(thing);
    if (!isSameSpot(spot, walk.to)) thing.heading = bearing(spot, walk.to);
    this.put(thing, spot, walk);
  }

  /** Those that have moved since the last call. At the first, that is all of them. */
  takeMoved(): Moved[] {
    const moved = [...this.moved];
    for (const thing of moved) if (!thing.walk) this.moved.delete(thing);
    return moved.map((thing) =>
      thing.vehicle ? [thing.id, thing.spot, thing.heading] : [thing.id, whereIs(thing)],
    );
  }

  private put(thing: Thing, spot: Spot, walk: Walk | undefined): void {
    for (const grid of this.grids.values()) {
      if (!walk && !thing.walk && grid.isSameSquare(thing.spot, spot)) continue;
      grid.delete(thing, thing.spot, goalOf(thing));
      grid.add(thing, spot, walk?.to ?? spot);
    }
    thing.spot = spot;
    thing.walk = walk;
    if (thing.seat && !walk && isSameSpot(spot, thing.seat)) this.desk.add(thing);
    else this.desk.delete(thing);
    this.moved.add(thing);
  }

  private gridFor(metres: number): Squares<Thing> {
    let grid = this.grids.get(metres);
    if (!grid) {
      this.grids.set(metres, (grid = new Squares(metres)));
      for (const thing of this.things.values()) grid.add(thing, thing.spot, goalOf(thing));
    }
    return grid;
  }
}

/** In whole degrees. `Math.atan2` differs from one engine to another. */
function bearing([x1, y1]: Spot, [x2, y2]: Spot): number {
  return (Math.round((atan2(y2 - y1, x2 - x1) * 180) / Math.PI) + 360) % 360;
}
