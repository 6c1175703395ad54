import type { Act } from "../../runtime/world/positions";
import { isSameSpot, type Spot } from "../../runtime/world/spots";
import { keptOnFloor } from "../../src/project/floor-places";
import { moveTo, wanderOrStand, type Stance, type Stances } from "./stances";

/** What a hand needs of the bench. */
export interface HandPort {
  /** After the run's inputs so far. */
  stances(): Stances;
  /** Where the device has got to, if that is known. */
  spotOf(id: string): Spot | undefined;
  /** Says whether the run has taken the input. */
  act(act: Act): boolean;
}

interface Held extends Stance {
  /** Where it was picked up. */
  readonly origin: Spot;
}

/** As a project can hold them. */
export function rounded(spots: ReadonlyMap<string, Spot>): Map<string, Spot> {
  return new Map([...spots].map(([id, spot]) => [id, keptOnFloor(spot)]));
}

/** Carries devices over the floor of a run. A wanderer or a robot waits in it, and goes on when put down. */
export class FloorHand {
  /** Each with the spot that it has been carried to, and whether it was wandering. */
  readonly held: Map<string, Held> = new Map();

  constructor(private readonly bench: HandPort) {}

  /** Sets the robots down where they were lifted. Gives where each of the others was picked up. */
  giveUp(): Map<string, Spot> {
    const origins = new Map<string, Spot>();
    for (const [id, { heading, origin }] of this.held) {
      if (heading === undefined) origins.set(id, origin);
      else this.bench.act({ device: id, action: "drop", args: [] });
    }
    return origins;
  }

  carry(spots: ReadonlyMap<string, Spot>): void {
    const { bench, held } = this;
    let before: Stances | undefined;
    for (const [id, spot] of spots) {
      const inHand = held.get(id);
      const stance = inHand ?? (before ??= bench.stances()).get(id);
      if (!stance || (inHand && isSameSpot(inHand.spot, spot))) continue;
      const origin = inHand?.origin ?? bench.spotOf(id) ?? stance.spot;
      if (!inHand && stance.wanders) bench.act(wanderOrStand(id, false));
      // A robot is off the floor meanwhile, so that it neither drives away nor gets in the way.
      const isTaken =
        stance.heading === undefined
          ? bench.act(moveTo(id, spot))
          : inHand || bench.act({ device: id, action: "lift", args: [] });
      if (isTaken) held.set(id, { ...stance, spot, origin });
    }
  }

  /** Moves these, whether they were carried or not, and lets go of all. Robots have `headings`. */
  putDown(spots: ReadonlyMap<string, Spot>, headings: ReadonlyMap<string, number>): void {
    const { bench, held } = this;
    for (const [id, spot] of spots) {
      const inHand = held.get(id);
      const isThere = inHand && !headings.has(id) && isSameSpot(inHand.spot, spot);
      if (!isThere) bench.act(moveTo(id, spot, headings.get(id)));
    }
    const wanderers = [...held].filter(([, { wanders }]) => wanders);
    held.clear();
    for (const [id] of wanderers) bench.act(wanderOrStand(id, true));
  }
}
