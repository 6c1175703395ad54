// A bench is shown as a column of cards, or as a floor.
import { deviceKind } from "../../runtime/devices";
import type { Project, ProjectDevice } from "../../src/project/project";

export type BenchView = "cards" | "floor";

/** So many cards fit one above the other. */
const MOST_CARDS_AT_FIRST = 2;

/** Those that have a place in metres: all but the tiles. */
export function standingDevices({ programs, devices }: Project): ProjectDevice[] {
  const tiled = programs.filter(({ device }) => deviceKind(device).tiled).map(({ id }) => id);
  return devices.filter(({ program }) => !tiled.includes(program));
}

/** Tiles alone need no floor, since they have their table. */
export function benchViewFor(project: Project, wish: BenchView | undefined): BenchView {
  const standing = standingDevices(project);
  if (standing.length === 0) return "cards";
  const needsFloor =
    standing.length > MOST_CARDS_AT_FIRST ||
    standing.some(({ at, wanders }) => at ?? wanders) ||
    !!project.wires?.length;
  return wish ?? (needsFloor ? "floor" : "cards");
}
