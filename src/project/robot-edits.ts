// Puts boards into robots, and lays out ready-made tracks for them.
import { boxRound, onBothAxes, type Box } from "../../runtime/world/box";
import type { Pose } from "../../runtime/world/poses";
import { ROBOT_RADIUS, type RobotModel } from "../../runtime/world/robot-models";
import { metresBetween, partWay, type Spot } from "../../runtime/world/spots";
import { piecesOf, type Stroke } from "../../runtime/world/strokes";
import { addDevice } from "./edits";
import { keptHeading, keptOnFloor, spotsOf, withHeadings, withSpots } from "./floor-places";
import type { Project, ProjectDevice } from "./project";
import { without } from "./stored-bench";
import { simplified, withStrokes } from "./stroke-edits";

export const tracks = ["oval", "eight", "box"] as const;
export type Track = (typeof tracks)[number];

/** In metres: from one robot to the next on a line, and from a track to what lies round it. */
const ROOM = 4 * ROBOT_RADIUS;
const LEAST_BOX: Spot = [1, 0.7];
const CURVE_POINTS = 240;
/** The places along a line that are tried for one more robot. */
const PLACES_TRIED = 200;

/** Round 0, 0, for an angle that goes once round. Each begins on a stretch that leads to +x. */
const CURVES: Readonly<Record<Exclude<Track, "box">, (angle: number) => Spot>> = {
  oval: (angle) => [
    0.16 * Math.sign(Math.sin(angle)) + 0.22 * Math.sin(angle),
    -0.22 * Math.cos(angle),
  ],
  // It crosses itself at right angles, where a robot is least tempted to turn off.
  eight: (angle) => [
    -0.42 * Math.cos(angle + Math.PI / 4),
    -0.21 * Math.sin(2 * angle + Math.PI / 2),
  ],
};

function lengthOf(stroke: Stroke): number {
  return piecesOf(stroke).reduce((metres, piece) => metres + metresBetween(...piece), 0);
}

function poseAlong(stroke: Stroke, share: number): Pose {
  let metres = share * lengthOf(stroke);
  const pieces = piecesOf(stroke);
  const [from, to] =
    pieces.find((piece) => (metres -= metresBetween(...piece)) < 0) ?? pieces.at(-1)!;
  return {
    spot: keptOnFloor(partWay(to, from, -metres / metresBetween(from, to) || 0)),
    heading: keptHeading((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI),
  };
}

function withPoses(project: Project, poses: ReadonlyMap<string, Pose>): Project {
  const spots = new Map([...poses].map(([id, { spot }]) => [id, spot]));
  const headings = new Map([...poses].map(([id, { heading }]) => [id, heading]));
  return { ...project, devices: withHeadings(withSpots(project, spots), headings) };
}

function robotsOf({ devices }: Project): ProjectDevice[] {
  return devices.filter(({ robot }) => robot);
}

/** With no model, they are taken out of their robots. They stay where they are. */
export function withRobots(
  project: Project,
  ids: ReadonlySet<string>,
  robot: RobotModel | undefined,
): Project {
  const seated = (device: ProjectDevice): ProjectDevice =>
    robot ? { ...without(device, ["wanders"]), robot } : without(device, ["robot", "heading"]);
  const devices = project.devices.map((device) => (ids.has(device.id) ? seated(device) : device));
  return { ...project, devices };
}

/** On the first line, if there is one with room on it. */
export function addRobot(project: Project, program: string, robot: RobotModel): Project {
  const added = addDevice(project, program);
  const { id } = added.devices.at(-1)!;
  const seated = withRobots(added, new Set([id]), robot);
  const line = project.floor?.lines?.[0];
  if (!line) return seated;
  const taken = [...spotsOf(project).values()];
  for (let place = 0; place < PLACES_TRIED; place++) {
    const pose = poseAlong(line, place / PLACES_TRIED);
    const isFree = taken.every((spot) => metresBetween(spot, pose.spot) >= ROOM);
    if (isFree) return withPoses(seated, new Map([[id, pose]]));
  }
  return seated;
}

function middleOf({ low, high }: Box): Spot {
  return onBothAxes((axis) => (low[axis] + high[axis]) / 2);
}

/** Within the walls if it fits, or else above the boards that are no robots, or else where the robots are. */
function middleFor(project: Project, curve: Stroke): Spot {
  const walls = project.floor?.walls?.flat() ?? [];
  const [room, needed] = [boxRound(walls), boxRound(curve)];
  const fits = (axis: number): boolean =>
    room.high[axis] - room.low[axis] > needed.high[axis] - needed.low[axis];
  if (fits(0) && fits(1)) return middleOf(room);
  const spots = spotsOf(project);
  const all = [...spots.values()];
  for (const { id } of robotsOf(project)) spots.delete(id);
  if (spots.size === 0) return all.length > 0 ? middleOf(boxRound(all)) : [0, 0];
  const boards = boxRound([...spots.values()]);
  return [middleOf(boards)[0], boards.low[1] - ROOM - needed.high[1]];
}

function withLoop(project: Project, curveAt: (angle: number) => Spot): Project {
  const robots = robotsOf(project);
  const curve = Array.from({ length: CURVE_POINTS + 1 }, (_, i) =>
    curveAt((2 * Math.PI * (i % CURVE_POINTS)) / CURVE_POINTS),
  );
  const scale = Math.max(1, (robots.length * ROOM) / lengthOf(curve));
  const sized = curve.map((spot) => onBothAxes((axis) => spot[axis] * scale));
  const middle = middleFor(project, sized);
  const line = simplified(sized.map((spot) => onBothAxes((axis) => spot[axis] + middle[axis])));
  return linedUp(withStrokes(project, "lines", [line]));
}

/** With all robots spread along the longest line, facing the way that it was drawn. */
export function linedUp(project: Project): Project {
  const [line] = [...(project.floor?.lines ?? [])].sort((a, b) => lengthOf(b) - lengthOf(a));
  if (!line) return project;
  const robots = robotsOf(project);
  const poses = robots.map(({ id }, i) => [id, poseAlong(line, i / robots.length)] as const);
  return withPoses(project, new Map(poses));
}

function withBox(project: Project): Project {
  const spots = spotsOf(project);
  const robots = robotsOf(project).map(({ id }) => spots.get(id)!);
  const inside = [...robots, ...(project.floor?.lines?.flat() ?? [])];
  const box = boxRound(inside.length > 0 ? inside : [[0, 0]]);
  const corner = (...sides: Spot): Spot =>
    keptOnFloor(
      onBothAxes((axis) => {
        const span = Math.max(box.high[axis] - box.low[axis] + ROOM, LEAST_BOX[axis]);
        return middleOf(box)[axis] + (sides[axis] * span) / 2;
      }),
    );
  const wall = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)];
  return withStrokes(project, "walls", [wall]);
}

/** A loop takes the place of all lines, and has the robots spread along it. A box takes that of all walls. */
export function withTrack(project: Project, track: Track): Project {
  return track === "box" ? withBox(project) : withLoop(project, CURVES[track]);
}
