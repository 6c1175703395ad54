// Compares the floor of a run with the floor of the project.
import type { DevicePlan } from "../../runtime/kernel/plan";
import type { Act } from "../../runtime/world/positions";
import { firstSpots, isSameSpot, type Spot } from "../../runtime/world/spots";
import { standersOf, type Peopled } from "../../src/project/floor-places";

/** What hands have made of a device on the floor. Where it has walked to since is no part of it. */
export interface Stance {
  /** Where it was last put down. */
  readonly spot: Spot;
  readonly wanders: boolean;
}

export type Stances = ReadonlyMap<string, Stance>;

/** By id. */
export function stancesAfter(bench: Peopled<DevicePlan>, inputs: readonly Act[] = []): Stances {
  const standers = standersOf(bench);
  const spots = firstSpots(standers);
  const stances = new Map(
    standers.map(({ id, wanders = false }) => [id, { spot: spots.get(id)!, wanders }]),
  );
  for (const { device, action, args } of inputs) {
    const stance = stances.get(device);
    if (!stance) continue;
    if (action === "move") stance.spot = [Number(args[0]), Number(args[1])];
    if (action === "wander" || action === "stand") stance.wanders = action === "wander";
  }
  return stances;
}

export function spotsIn(stances: Stances): Map<string, Spot> {
  return new Map([...stances].map(([id, { spot }]) => [id, spot]));
}

export function moveTo(device: string, spot: Spot): Act {
  return { device, action: "move", args: spot.map(String) };
}

export function wanderOrStand(device: string, wanders: boolean): Act {
  return { device, action: wanders ? "wander" : "stand", args: [] };
}

/** The inputs that lead from the one to the other, for the devices that both have. */
export function actsBetween(now: Stances, wanted: Stances): Act[] {
  return [...wanted].flatMap(([id, { spot, wanders }]) => {
    const stance = now.get(id);
    const acts: Act[] = [];
    if (stance && !isSameSpot(stance.spot, spot)) acts.push(moveTo(id, spot));
    if (stance && stance.wanders !== wanders) acts.push(wanderOrStand(id, wanders));
    return acts;
  });
}
