import type { Json } from "../../runtime/json";
import { deviceKind } from "../../runtime/devices";
import type { FloorPlan } from "../../runtime/kernel/conditions";
import type { RobotModel } from "../../runtime/world/robot-models";
import { firstSpots, type Spot } from "../../runtime/world/spots";
import type { Project } from "./project";

/** One moment of a run: the `view()` of each device that is filmed. */
export type Frame = readonly Json[];

/** What a film of robots shows besides the devices. */
export interface Arena extends Pick<FloorPlan, "lines" | "walls"> {
  /** What each device sits in. */
  readonly robots: readonly (RobotModel | null)[];
}

/** Some moments of a run, for a card on the home screen. */
export interface Film {
  /** The kind of each device in a frame. */
  readonly kinds: readonly string[];
  readonly frames: readonly Frame[];
  /** In a film of the floor: for each frame, where each device stands. */
  readonly spots?: readonly (readonly Spot[])[];
  readonly arena?: Arena;
  /** With an arena: for each frame, the way that each device faces. */
  readonly headings?: readonly (readonly number[])[];
}

/** The devices that a card shows. */
export interface Cast {
  readonly ids: readonly string[];
  readonly kinds: readonly string[];
  /** Where each begins, if they are too many to be shown side by side, or any is a robot. */
  readonly spots?: readonly Spot[];
  readonly arena?: Arena;
}

export const FILM_FRAMES = 20;

const MOST_BOARDS = 3;
const MOST_ON_FLOOR = 49;
const MOST_TILES = 61;

/** As many of the devices as a card has room for. */
export function castOf({ programs, devices, floor }: Project): Cast {
  const kindOf = new Map(programs.map(({ id, device }) => [id, device]));
  const all = devices.map(({ id, at, program, robot }) => ({
    id,
    at,
    robot,
    kind: kindOf.get(program)!,
  }));
  const tiles = all.filter(({ kind }) => deviceKind(kind).tiled);
  const boards = all.filter(({ kind }) => !deviceKind(kind).tiled);
  const cast = (chosen: typeof all): Cast => ({
    ids: chosen.map(({ id }) => id),
    kinds: chosen.map(({ kind }) => kind),
  });
  const hasRobots = boards.some(({ robot }) => robot);
  if (hasRobots || boards.length > Math.max(MOST_BOARDS, tiles.length)) {
    const spots = firstSpots(boards);
    const chosen = nearestToFirst(boards, spots);
    const robots = chosen.map(({ robot }) => robot ?? null);
    const arena = { robots, lines: floor?.lines, walls: floor?.walls };
    return {
      ...cast(chosen),
      spots: chosen.map(({ id }) => spots.get(id)!),
      ...(hasRobots && { arena }),
    };
  }
  const room = tiles.length > 0 ? MOST_BOARDS - 1 : MOST_BOARDS;
  return cast([...boards.slice(0, room), ...tiles.slice(0, MOST_TILES)]);
}

/** Of a great crowd this gives a square patch, where its first few would be a thin strip. */
function nearestToFirst<Board extends { readonly id: string }>(
  boards: readonly Board[],
  spots: ReadonlyMap<string, Spot>,
): Board[] {
  if (boards.length <= MOST_ON_FLOOR) return [...boards];
  const [left, top] = spots.get(boards[0].id)!;
  const away = ({ id }: Board): number => {
    const [x, y] = spots.get(id)!;
    return Math.max(Math.abs(x - left), Math.abs(y - top));
  };
  return [...boards].sort((a, b) => away(a) - away(b)).slice(0, MOST_ON_FLOOR);
}
