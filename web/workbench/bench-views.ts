// A bench is shown as a column of cards, or as a floor.
import { hasArena, standersOf } from "../../src/project/floor-places";
import type { Project } from "../../src/project/project";

export type BenchView = "cards" | "floor";

/** So many cards fit one above the other. */
const MOST_CARDS_AT_FIRST = 2;

export function isCrowded(project: Project): boolean {
  return standersOf(project).length > MOST_CARDS_AT_FIRST;
}

/** Tiles alone need no floor, since they have their table. */
export function benchViewFor(project: Project, wish: BenchView | undefined): BenchView {
  const standing = standersOf(project);
  if (standing.length === 0) return "cards";
  const needsFloor =
    isCrowded(project) || hasArena(project) || standing.some(({ at, wanders }) => at ?? wanders);
  return wish ?? (needsFloor ? "floor" : "cards");
}
