// Compares the floor of a run with the floor of the project.
import type { DevicePlan } from "../../runtime/kernel/plan";
import type { Act } from "../../runtime/world/positions";
import { firstSpots, isSameSpot, type Spot } from "../../runtime/world/spots";
import { standersOf, type Peopled } from "../../src/project/floor-places";

/** What hands have made of a device on the floor. Where it has walked to since is no part of it. */
export interface Stance {
  /** Where it was last put down. */
  readonly spot: Spot;
  /** Only a robot has one: the way that it faced then. */
  readonly heading?: number;
  readonly wanders: boolean;
}

export type Stances = ReadonlyMap<string, Stance>;

/** By id. */
export function stancesAfter(bench: Peopled<DevicePlan>, inputs: readonly Act[] = []): Stances {
  const standers = standersOf(bench);
  const spots = firstSpots(standers);
  const stances = new Map(
    standers.map(({ id, robot, heading = 0, wanders = false }) => [
      id,
      { spot: spots.get(id)!, heading: robot && heading, wanders: wanders && !robot },
    ]),
  );
  for (const { device, action, args } of inputs) {
    const stance = stances.get(device);
    if (!stance) continue;
    if (action === "move") stance.spot = [Number(args[0]), Number(args[1])];
    if (stance.heading !== undefined) {
      if (action === "move" && args.length > 2) stance.heading = Number(args[2]);
    } else if (action === "wander" || action === "stand") stance.wanders = action === "wander";
  }
  return stances;
}

export function spotsIn(stances: Stances): Map<string, Spot> {
  return new Map([...stances].map(([id, { spot }]) => [id, spot]));
}

export function headingsIn(stances: Stances): Map<string, number | undefined> {
  return new Map([...stances].map(([id, { heading }]) => [id, heading]));
}

export function moveTo(device: string, spot: Spot, heading?: number): Act {
  return { device, action: "move", args: [spot, heading ?? []].flat().map(String) };
}

export function wanderOrStand(device: string, wanders: boolean): Act {
  return { device, action: wanders ? "wander" : "stand", args: [] };
}

/** The inputs that lead from the one to the other, for the devices that both have. */
export function actsBetween(now: Stances, wanted: Stances): Act[] {
  return [...wanted].flatMap(([id, { spot, heading, wanders }]) => {
    const stance = now.get(id);
    const acts: Act[] = [];
    const isMoved = stance && (!isSameSpot(stance.spot, spot) || stance.heading !== heading);
    if (isMoved) acts.push(moveTo(id, spot, heading));
    if (stance && stance.wanders !== wanders) acts.push(wanderOrStand(id, wanders));
    return acts;
  });
}
