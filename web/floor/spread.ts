// Finds room on the screen for boxes of one size, each as near to its home as the others allow.
import { distance, ORIGIN, sum } from "../surface/plane";
import type { Point } from "../widgets/point";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Claim {
  readonly home: Point;
  /** How far from home it stood before. It tries to keep to that side, so that it doesn't flit. */
  readonly before: Point;
}

/** How much a step from where it was counts, against a step from home. */
const LOYALTY = 0.6;

/** Boxes that only meet at their edges don't overlap, whatever the rounding. */
const HAIR = 0.01;

const SEARCH = { stepsToABox: 4, boxes: 8 } as const;

/** In boxes, the nearest first. */
const STEPS: readonly Point[] = ((): Point[] => {
  const reach = SEARCH.stepsToABox * SEARCH.boxes;
  const along = Array.from({ length: 2 * reach + 1 }, (_, i) => (i - reach) / SEARCH.stepsToABox);
  const steps = along.flatMap((y) => along.map((x) => ({ x, y })));
  return steps.sort((a, b) => distance(a, ORIGIN) - distance(b, ORIGIN));
})();

/**
 * Gives each box's middle. Earlier claims go first. One whose home is on the screen stays on it,
 * and one that finds no room stays at home.
 */
export function spread(claims: readonly Claim[], box: Size, screen: Size): Point[] {
  const taken: Point[] = [];
  let lastInWay: Point | undefined;
  const meet = (a: Point, b: Point): boolean =>
    Math.abs(a.x - b.x) < box.width - HAIR && Math.abs(a.y - b.y) < box.height - HAIR;
  const inWayOf = (place: Point): Point | undefined =>
    lastInWay && meet(lastInWay, place)
      ? lastInWay
      : (lastInWay = taken.find((other) => meet(other, place)));
  const isOnScreen = ({ x, y }: Point, { width, height }: Size): boolean =>
    Math.min(x, screen.width - x) >= width / 2 && Math.min(y, screen.height - y) >= height / 2;

  function roomFor({ home, before }: Claim): Point {
    const isSeen = isOnScreen(home, { width: 0, height: 0 });
    const isFree = (place: Point): boolean =>
      (!isSeen || isOnScreen(place, box)) && !inWayOf(place);
    const stepped = ({ x, y }: Point): Point => sum(home, { x: x * box.width, y: y * box.height });
    const nearest = STEPS.find((step) => isFree(stepped(step)));
    const beside = taken
      .filter((other) => meet(other, home))
      .flatMap(({ x, y }) =>
        [1, -1].flatMap((way) => [
          { x: x + way * box.width, y: home.y },
          { x: home.x, y: y + way * box.height },
        ]),
      );
    const old = sum(home, before);
    const cost = (place: Point): number => distance(place, home) + LOYALTY * distance(place, old);
    const places = [...beside, ...(nearest ? [stepped(nearest)] : []), old].filter(isFree);
    return places.sort((a, b) => cost(a) - cost(b)).at(0) ?? home;
  }

  const take = (place: Point): Point => taken[taken.push(place) - 1];
  // First all whose homes are free, so that one that steps aside drives no other out.
  const atHome = claims.map(({ home }) => (inWayOf(home) ? undefined : take(home)));
  return claims.map((claim, index) => atHome[index] ?? take(roomFor(claim)));
}
