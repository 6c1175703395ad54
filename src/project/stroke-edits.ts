// Draws and rubs out the floor's lines and walls.
import { metresBetween, partWay, type Spot } from "../../runtime/world/spots";
import {
  nearestOn,
  piecesOf,
  type Marking,
  type Piece,
  type Stroke,
} from "../../runtime/world/strokes";
import { keptOnFloor, MOST_FLOOR_POINTS } from "./floor-places";
import type { Project } from "./project";
import { without } from "./stored-bench";

/** In metres: how far a stored line may stray from the curve that it stands for. */
const STRAY = 0.0008;
const ROUNDINGS = 3;

/** A floor with nothing on it has no key at all. */
export function withStrokes(
  project: Project,
  marking: Marking,
  strokes: readonly Stroke[],
): Project {
  const floor = {
    ...without(project.floor ?? {}, [marking]),
    ...(strokes.length > 0 && { [marking]: strokes }),
  };
  const isBare = Object.values(floor).every((value) => value === undefined);
  return isBare ? without(project, ["floor"]) : { ...project, floor };
}

export function areTooMany(strokes: readonly Stroke[]): boolean {
  return strokes.reduce((points, { length }) => points + length, 0) > MOST_FLOOR_POINTS;
}

/** Without the points that lie within `metres` of the way between those that stay. */
export function simplified(points: Stroke, metres: number = STRAY): Spot[] {
  const kept = new Set([0, points.length - 1]);
  const spans = [[0, points.length - 1]];
  for (const [first, last] of spans) {
    let [furthest, most] = [0, metres];
    for (let i = first + 1; i < last; i++) {
      const off = metresBetween(points[i], nearestOn([points[first], points[last]], points[i]));
      if (off > most) [furthest, most] = [i, off];
    }
    if (furthest === 0) continue;
    kept.add(furthest);
    spans.push([first, furthest], [furthest, last]);
  }
  return points.filter((_, index) => kept.has(index)).map(keptOnFloor);
}

/** Each corner is cut off, but by no more than `most` metres, so that straight stretches stay. */
function rounded(points: Stroke, isLoop: boolean, most: number): Spot[] {
  const cut = piecesOf(points).flatMap(([from, to]) => {
    const share = Math.min(0.25, most / metresBetween(from, to));
    return [partWay(from, to, share), partWay(from, to, 1 - share)];
  });
  return isLoop ? [...cut, cut[0]] : [points[0], ...cut.slice(1, -1), points.at(-1)!];
}

/**
 * A line that a robot can follow, from the way of a hand that shakes by `shake` metres. One that
 * ends within `snap` metres of its beginning becomes a loop.
 */
export function smoothed(way: Stroke, shake: number, snap: number): Spot[] {
  const hasLeft = way.some((spot) => metresBetween(spot, way[0]) > 3 * snap);
  const isLoop = hasLeft && metresBetween(way[0], way.at(-1)!) <= snap;
  const away = way.findLastIndex((spot) => metresBetween(spot, way[0]) > snap);
  let points = simplified(isLoop ? [...way.slice(0, away + 1), way[0]] : way, shake);
  for (let round = 1; round <= ROUNDINGS; round++) points = rounded(points, isLoop, 0.06 / round);
  return simplified(points);
}

function joined(pieces: readonly (Piece | undefined)[]): Stroke[] {
  const strokes: Spot[][] = [];
  let stroke: Spot[] | undefined;
  for (const piece of pieces) {
    if (!piece) stroke = undefined;
    else if (stroke) stroke.push(piece[1]);
    else strokes.push((stroke = [...piece]));
  }
  return strokes;
}

/** What is left of a piece on either side of a disc that it runs through. */
function outside([from, to]: Piece, middle: Spot, radius: number): (Piece | undefined)[] {
  const length = metresBetween(from, to);
  const along =
    ((middle[0] - from[0]) * (to[0] - from[0]) + (middle[1] - from[1]) * (to[1] - from[1])) /
    length;
  const half = Math.sqrt(Math.max(0, radius ** 2 - metresBetween(from, middle) ** 2 + along ** 2));
  const at = (metres: number): Spot => keptOnFloor(partWay(from, to, metres / length));
  const before: Piece[] = along - half > STRAY ? [[from, at(along - half)]] : [];
  const after: Piece[] = along + half < length - STRAY ? [[at(along + half), to]] : [];
  return [...before, undefined, ...after];
}

/** A line loses what is under the rubber, and a wall each straight stretch that it touches. */
export function rubbed(
  marking: Marking,
  strokes: readonly Stroke[],
  middle: Spot,
  radius: number,
): readonly Stroke[] {
  const isTouched = (piece: Piece): boolean =>
    metresBetween(middle, nearestOn(piece, middle)) < radius - STRAY;
  const rest = (piece: Piece): (Piece | undefined)[] => {
    if (!isTouched(piece)) return [piece];
    return marking === "lines" ? outside(piece, middle, radius) : [undefined];
  };
  return strokes.flatMap((stroke) => {
    const pieces = piecesOf(stroke);
    return pieces.some(isTouched) ? joined(pieces.flatMap(rest)) : [stroke];
  });
}
