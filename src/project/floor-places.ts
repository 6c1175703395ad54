// Where a project's devices stand on the floor, and where there is room for another.
import { deviceKind } from "../../runtime/devices";
import { limits } from "../../runtime/limits";
import {
  DESK_SPACING,
  firstSpots,
  isSameSpot,
  metresBetween,
  toMillimetre,
  type Spot,
} from "../../runtime/world/spots";
import type { Program, Project, ProjectDevice } from "./project";

/** A project, or the plan of a run. */
export interface Peopled<Device extends { readonly program: string } = ProjectDevice> {
  readonly programs: readonly { readonly id: string; readonly device: string }[];
  readonly devices: readonly Device[];
}

/** Of all walls together, and again of all lines. */
export const MOST_FLOOR_POINTS = 10_000;

/** Metres between a newcomer and a lone board. */
const ARMS_LENGTH = 1;

/** Metres at which boards still hear each other well, at the power that they start with. */
const EARSHOT = 20;

function devicesThatAre<Device extends { readonly program: string }>(
  tiled: boolean,
  { programs, devices }: Peopled<Device>,
): Device[] {
  const fitting = programs.filter(({ device }) => !!deviceKind(device).tiled === tiled);
  const ids = new Set(fitting.map(({ id }) => id));
  return devices.filter(({ program }) => ids.has(program));
}

export function tilesOf<Device extends { readonly program: string }>(
  bench: Peopled<Device>,
): Device[] {
  return devicesThatAre(true, bench);
}

/** All but the tiles. */
export function standersOf<Device extends { readonly program: string }>(
  bench: Peopled<Device>,
): Device[] {
  return devicesThatAre(false, bench);
}

export function floorPrograms({ programs }: Project): Program[] {
  return programs.filter(({ device }) => !deviceKind(device).tiled);
}

export function isOnFloor(spot: Spot): boolean {
  return spot.every((metres) => Math.abs(metres) <= limits.floorMetres);
}

/** The nearest spot that a project can hold. */
export function keptOnFloor([x, y]: Spot): Spot {
  const { floorMetres } = limits;
  // Adding 0 turns -0 into the 0 that a file would hold.
  const kept = (metres: number): number =>
    toMillimetre(Math.min(Math.max(metres, -floorMetres), floorMetres)) + 0;
  return [kept(x), kept(y)];
}

export function isInHall(spot: Spot, size: readonly [width: number, depth: number]): boolean {
  return spot.every((metres, axis) => metres >= 0 && metres <= size[axis]);
}

/** By id, with the seats of those on the desk. */
export function spotsOf(project: Peopled): Map<string, Spot> {
  return firstSpots(standersOf(project));
}

/**
 * The devices, with these at other spots. The seats on the desk depend on how many lie there, so
 * once one is moved, all the others get their seats as their places.
 */
export function withSpots(
  project: Peopled,
  spots: ReadonlyMap<string, Spot>,
): readonly ProjectDevice[] {
  const before = spotsOf(project);
  if ([...before].every(([id, spot]) => isSameSpot(spot, spots.get(id) ?? spot))) {
    return project.devices;
  }
  return project.devices.map((device) => {
    const at = before.has(device.id) && (spots.get(device.id) ?? before.get(device.id));
    return !at || (device.at && isSameSpot(device.at, at)) ? device : { ...device, at };
  });
}

/** A heading as a project holds it: in whole degrees, from 0 to 359. */
export function keptHeading(degrees: number): number {
  return ((Math.round(degrees) % 360) + 360) % 360;
}

/** The devices, with these facing other ways. */
export function withHeadings(
  devices: readonly ProjectDevice[],
  headings: ReadonlyMap<string, number | undefined>,
): readonly ProjectDevice[] {
  const turned = devices.map((device) => {
    const heading = headings.get(device.id);
    return heading === undefined || heading === (device.heading ?? 0)
      ? device
      : { ...device, heading };
  });
  return turned.every((device, index) => device === devices[index]) ? devices : turned;
}

/** Whether it has robots, or anything that is drawn for them. */
export function hasArena({ devices, floor }: Project): boolean {
  return devices.some(({ robot }) => robot) || !!floor?.lines?.length || !!floor?.walls?.length;
}

/** Some of a project's devices, each standing where it does among all. */
export function keepingSeats(
  project: Peopled,
  some: readonly ProjectDevice[],
): readonly ProjectDevice[] {
  return withSpots({ programs: project.programs, devices: some }, spotsOf(project));
}

/** A free spot among these, as far from its neighbour as they are from theirs. */
export function spotAmong(taken: readonly Spot[], isAllowed: (spot: Spot) => boolean): Spot {
  const last = taken.at(-1)!;
  const gaps = taken.slice(0, -1).map((spot) => metresBetween(spot, last));
  const usual = gaps.length > 0 ? Math.min(...gaps) : ARMS_LENGTH;
  const step = Math.min(Math.max(usual, DESK_SPACING), EARSHOT);
  const mean = (axis: number): number =>
    taken.reduce((sum, spot) => sum + spot[axis], 0) / taken.length;
  const middle: Spot = [mean(0), mean(1)];
  const candidates = taken
    .flatMap(([x, y]) => [
      [x + step, y],
      [x, y + step],
      [x - step, y],
      [x, y - step],
    ])
    .map(([x, y]): Spot => [toMillimetre(x), toMillimetre(y)])
    .sort((a, b) => metresBetween(a, middle) - metresBetween(b, middle));
  const isFree = (spot: Spot): boolean =>
    taken.every((other) => metresBetween(spot, other) > 0.9 * step);
  return candidates.find((spot) => isAllowed(spot) && isFree(spot)) ?? candidates.find(isFree)!;
}
