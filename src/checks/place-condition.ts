// That a device, such as a robot, stands near a point of the floor.
import type { Bench } from "../../runtime/kernel/bench";
import { words, type Words } from "../../runtime/words";
import { isSpot, metresBetween, type Spot } from "../../runtime/world/spots";
import type { Expectation } from "../project/project";
import { badCheck, nameOn, type Condition, type Probe } from "./condition";

/** In metres, where an expectation has no `within`. */
export const USUALLY_WITHIN = 0.1;

export interface Region {
  readonly near: Spot;
  readonly within: number;
}

export function isDistance(value: unknown): value is number {
  return typeof value === "number" && value >= 0;
}

export function regionIn({ near, within = USUALLY_WITHIN }: Expectation): Region | undefined {
  return isSpot(near) && isDistance(within) ? { near, within } : undefined;
}

/** To the centimetre, and never -0. */
function metres(length: number): Words {
  return { figure: Math.round(length * 100) / 100 + 0, decimals: [0, 2] };
}

function pointText([x, y]: Spot): Words {
  return words("x = {x} m, y = {y} m", { x: metres(x), y: metres(y) });
}

export function describeRegion(id: string, { near, within }: Region): Words {
  const values = { id, within: metres(within), point: pointText(near) };
  return words("device {id} is within {within} m of {point}", values);
}

export function placeCondition(bench: Bench, id: string, region: Region): Condition {
  const { floor } = bench.world;
  const name = nameOn(bench, id);
  if (!floor.spotOf(id)) {
    throw badCheck(
      words("This check asks where device {id} is, but a tile has no place in metres.", {
        id: name,
      }),
    );
  }
  const probe: Probe = () => {
    const spot = floor.spotOf(id)!;
    const away = metresBetween(spot, region.near);
    if (away <= region.within) return undefined;
    const say = (): Words =>
      words("device {id} is at {place}, which is {away} m from {point}", {
        id: name,
        place: pointText(spot),
        away: metres(away),
        point: pointText(region.near),
      });
    return { devices: [id], say };
  };
  return { probe, met: () => describeRegion(name, region) };
}
