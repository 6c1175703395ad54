import type { Json } from "../../runtime/json";
import { deviceKind } from "../../runtime/devices";
import type { Project } from "./project";

/** One moment of a run: the `view()` of each device that is filmed. */
export type Frame = readonly Json[];

/** Some moments of a run, for a card on the home screen. */
export interface Film {
  /** The kind of each device in a frame. */
  readonly kinds: readonly string[];
  readonly frames: readonly Frame[];
}

export const FILM_FRAMES = 20;

const MOST_BOARDS = 3;
const MOST_TILES = 61;

/** As many of the devices as a card has room for. */
export function castOf({ programs, devices }: Project): { id: string; kind: string }[] {
  const kinds = new Map(programs.map(({ id, device }) => [id, device]));
  const all = devices.map(({ id, program }) => ({ id, kind: kinds.get(program)! }));
  const tiles = all.filter(({ kind }) => deviceKind(kind).tiled);
  const boards = all.filter(({ kind }) => !deviceKind(kind).tiled);
  const room = tiles.length > 0 ? MOST_BOARDS - 1 : MOST_BOARDS;
  return [...boards.slice(0, room), ...tiles.slice(0, MOST_TILES)];
}
