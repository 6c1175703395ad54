// Adds many devices to the floor at once, and arranges those that are there.
import { boxRound, onBothAxes, type Box } from "../../runtime/world/box";
import type { RobotModel } from "../../runtime/world/robot-models";
import { isSpot, metresBetween, toMillimetre, type Spot } from "../../runtime/world/spots";
import { spotsFor, type Arrangement } from "./arrangements";
import { withNewDevices, withWandering } from "./edits";
import { isInHall, spotsOf, withSpots } from "./floor-places";
import type { Expectation, Project, ProjectDevice } from "./project";

export interface Formation {
  readonly arrangement: Arrangement;
  /** Metres between neighbours. */
  readonly spacing: number;
  /** For `scattered`. */
  readonly seed: number;
}

export interface Crowd extends Formation {
  readonly program: string;
  /** With the joiners. */
  readonly count: number;
  /** Devices of the project that take the first places. */
  readonly joiners: readonly string[];
  readonly wanders: boolean;
  /** What they all sit in. */
  readonly robot?: RobotModel;
}

type Size = readonly [width: number, depth: number];

function shifted(spots: readonly Spot[], by: Spot): Spot[] {
  return spots.map((spot) => onBothAxes((axis) => toMillimetre(spot[axis] + by[axis])));
}

/** The shift that puts the middle of one box on the middle of another, and into the hall if it can. */
function centring(box: Box, on: Box, hall: Size | undefined): Spot {
  return onBothAxes((axis) => {
    const shift = (on.low[axis] + on.high[axis] - box.low[axis] - box.high[axis]) / 2;
    return hall ? Math.max(-box.low[axis], Math.min(shift, hall[axis] - box.high[axis])) : shift;
  });
}

/** To the right of what is there or below it: where the hall has room, or the whole stays squarer. */
function beside(taken: readonly Spot[], shape: readonly Spot[], gap: number, hall?: Size): Spot[] {
  const [there, box] = [boxRound(taken), boxRound(shape)];
  const level = centring(box, there, hall);
  const [right, below] = [0, 1].map((way) => {
    const past = (axis: 0 | 1): number => there.high[axis] + gap - box.low[axis];
    const by = onBothAxes((axis) => (axis === way ? past(axis) : level[axis]));
    const spots = shifted(shape, by);
    const { low, high } = boxRound([...taken, ...spots]);
    const overhang = hall ? Math.max(0, high[0] - hall[0], high[1] - hall[1]) : 0;
    return { spots, overhang, side: Math.max(high[0] - low[0], high[1] - low[1]) };
  });
  return ((below.overhang - right.overhang || below.side - right.side) < 0 ? below : right).spots;
}

function shapeOf({ arrangement, spacing, seed }: Formation, count: number): Spot[] {
  return spotsFor(arrangement, count, spacing, seed);
}

/**
 * New spots for some of those on the floor: round their middle, which may be round another device,
 * or beside the others if one of those is in the way.
 */
export function arranged(
  spots: ReadonlyMap<string, Spot>,
  ids: ReadonlySet<string>,
  formation: Formation,
  hall?: Size,
): Map<string, Spot> {
  const { spacing } = formation;
  const movers = [...spots].filter(([id]) => ids.has(id));
  if (movers.length === 0) return new Map();
  const others = [...spots].filter(([id]) => !ids.has(id)).map(([, spot]) => spot);
  const shape = shapeOf(formation, movers.length);
  const before = boxRound(movers.map(([, spot]) => spot));
  const here = shifted(shape, centring(boxRound(shape), before, hall));
  const isInTheWay = (other: Spot): boolean =>
    here.some((spot) => metresBetween(spot, other) < spacing / 2);
  const places = others.some(isInTheWay) ? beside(others, shape, spacing, hall) : here;
  return new Map(movers.map(([id], index) => [id, places[index]]));
}

/** A hall of a stated size grows, in whole metres, until these are inside. */
function withRoomFor(project: Project, spots: readonly Spot[]): Project {
  const { floor } = project;
  const before = floor?.size;
  if (!before) return project;
  const { high } = boxRound(spots);
  const size = onBothAxes((axis) =>
    high[axis] > before[axis] ? Math.ceil(high[axis]) : before[axis],
  );
  return { ...project, floor: { ...floor, size } };
}

/** Beside those that are there already, which stay where they are. */
export function withCrowd(project: Project, crowd: Crowd): Project {
  const { program, count, joiners, spacing, wanders, robot } = crowd;
  const spots = spotsOf(project);
  for (const id of joiners) spots.delete(id);
  const shape = shapeOf(crowd, count);
  const places =
    spots.size > 0 ? beside([...spots.values()], shape, spacing, project.floor?.size) : shape;
  joiners.forEach((id, index) => spots.set(id, places[index]));
  const placed = project.devices.map((device): ProjectDevice =>
    spots.has(device.id) ? { ...device, at: spots.get(device.id) } : device,
  );
  const devices = withNewDevices(placed, places.slice(joiners.length), program);
  const members = new Set([...joiners, ...devices.slice(placed.length).map(({ id }) => id)]);
  const seated = devices.map((each) => (robot && members.has(each.id) ? { ...each, robot } : each));
  return withWandering(withRoomFor({ ...project, devices: seated }, places), members, wanders);
}

/** Shifts all that is given in metres, so that every distance stays what it was. */
function withFloorShifted(project: Project, by: Spot): Project {
  const spots = spotsOf(project);
  const shiftInput = (text: string): string => {
    const [time, device, action, ...args] = text.trim().split(/\s+/);
    const spot = onBothAxes((axis) => Number(args[axis]));
    const isMove = action?.toLowerCase() === "move" && spots.has(device);
    if (!isMove || !spot.every(Number.isFinite)) return text;
    return [time, device, action, ...shifted([spot], by)[0], ...args.slice(2)].join(" ");
  };
  const shiftExpectation = (expectation: Expectation): Expectation =>
    isSpot(expectation.near)
      ? { ...expectation, near: shifted([expectation.near], by)[0] }
      : expectation;
  const checks = project.checks?.map((check) => ({
    ...check,
    ...(check.inputs && { inputs: check.inputs.map(shiftInput) }),
    ...(check.expect && { expect: check.expect.map(shiftExpectation) }),
  }));
  const { walls, lines } = project.floor ?? {};
  const floor = {
    ...project.floor,
    ...(walls && { walls: walls.map((wall) => shifted(wall, by)) }),
    ...(lines && { lines: lines.map((line) => shifted(line, by)) }),
  };
  const places = new Map([...spots].map(([id, spot]) => [id, shifted([spot], by)[0]]));
  return { ...project, devices: withSpots(project, places), floor, ...(checks && { checks }) };
}

/** A hall begins at 0, 0. If that leaves devices outside, all are brought to its middle together. */
function broughtInside(project: Project, size: Size): Project {
  const spots = [...spotsOf(project).values()];
  if (spots.every((spot) => isInHall(spot, size))) return project;
  return withFloorShifted(
    project,
    centring(boxRound(spots), { low: [0, 0], high: size }, undefined),
  );
}

/** With no size, the hall is as large as those in it need. */
export function withHall(project: Project, size: Size | undefined): Project {
  const inside = size ? broughtInside(project, size) : project;
  const floor = { ...inside.floor, size };
  const isBare = Object.values(floor).every((value) => value === undefined);
  return { ...inside, floor: isBare ? undefined : floor };
}
