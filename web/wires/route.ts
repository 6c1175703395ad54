// Where a lead lies: it hangs from its pins, and goes round its boards, never over them.
import type { Box } from "../floor/overlay";
import { distance } from "../surface/plane";
import type { Point } from "../widgets/point";

/** Lengths are for a board that is drawn this wide. */
const FULL_WIDTH = 320;
/** On the smallest boards a clip is too large for its pin, or else it couldn't be seen. */
const LEAST_SCALE = 0.3;
const CLIP_LENGTH = 58;
const SLACK = 10;
const LANE = 7;
/** In pixels. */
const CARD_LANE = 5;
const LANES = 4;
/** From one clip to the next on the same pin. */
const CLIP_SHIFTS = [0, 12, -12];
const BEND = 34;

export interface Anchor {
  readonly at: Point;
  /** The board's. */
  readonly box: Box;
  /** Cables keep to the edges of a card, clear of its controls. */
  readonly card?: Box;
}

export interface ClipPlace {
  /** The tip of its jaws. */
  readonly at: Point;
  /** Towards its cable, of length 1. */
  readonly along: Point;
  readonly scale: number;
}

export interface Route {
  readonly clips: readonly [ClipPlace, ClipPlace];
  /** An SVG path. */
  readonly cable: string;
  /** A point on the cable, away from both ends. */
  readonly middle: Point;
}

export function pointOnClip({ at, along, scale }: ClipPlace, length: number): Point {
  return { x: at.x + along.x * length * scale, y: at.y + along.y * length * scale };
}

/** It hangs down or, from a pin at the top of its board, sticks out to the side. */
function clipAt({ at, box }: Anchor): ClipPlace {
  const isAtTop = at.y < box.y - box.height / 10;
  const along = isAtTop ? { x: at.x < box.x ? -1 : 1, y: 0 } : { x: 0, y: 1 };
  return { at, along, scale: Math.max(LEAST_SCALE, box.width / FULL_WIDTH) };
}

/** The ways round one board, for the lead in a certain lane. */
class Surround {
  readonly clip: ClipPlace;
  readonly tail: Point;
  readonly left: number;
  readonly right: number;
  readonly below: number;

  constructor(
    readonly anchor: Anchor,
    lane: number,
  ) {
    const { box, card } = anchor;
    this.clip = clipAt(anchor);
    this.tail = pointOnClip(this.clip, CLIP_LENGTH);
    const gap = (SLACK + lane * LANE) * Math.min(1, this.clip.scale);
    const reach = card ? card.width / 2 - (lane + 0.7) * CARD_LANE : box.width / 2 + gap;
    this.left = (card ?? box).x - reach;
    this.right = (card ?? box).x + reach;
    this.below = Math.max(this.tail.y, box.y + box.height / 2) + gap;
  }

  /** Set for a clip that sticks out to the side. */
  get side(): number | undefined {
    const { x } = this.clip.along;
    if (x === 0) return undefined;
    return x < 0 ? Math.min(this.left, this.tail.x) : Math.max(this.right, this.tail.x);
  }

  downTo(y: number): Point[] {
    const x = this.side ?? this.tail.x;
    return [this.tail, { x, y: this.tail.y }, { x, y }];
  }
}

/** Lays leads one after another, each beside those that go the same way. */
export class Router {
  private readonly counts: Map<string, number> = new Map();

  route(a: Anchor, b: Anchor): Route {
    const anchors = [a, b].map((anchor) => this.besideOthers(anchor));
    const inLane = (lane: number): Surround[] => anchors.map((each) => new Surround(each, lane));
    const { way } = courseOf(inLane(0));
    return routeOf(inLane(this.count(way) % LANES));
  }

  private besideOthers(anchor: Anchor): Anchor {
    const { at, along, scale } = clipAt(anchor);
    const shift = CLIP_SHIFTS[this.count(`${at.x} ${at.y}`) % CLIP_SHIFTS.length] * scale;
    return { ...anchor, at: { x: at.x + along.y * shift, y: at.y + along.x * shift } };
  }

  private count(key: string): number {
    const count = this.counts.get(key) ?? 0;
    this.counts.set(key, count + 1);
    return count;
  }
}

function routeOf(ends: readonly Surround[]): Route {
  const { corners, bend } = courseOf(ends);
  const stretches = corners.slice(1).map((to, i) => [corners[i], to] as const);
  const [from, to] = stretches.reduce(
    (longest, each) => (distance(...each) > distance(...longest) ? each : longest),
    [corners[0], corners[0]],
  );
  const middle = towards(from, to, distance(from, to) / 2);
  return { clips: [ends[0].clip, ends[1].clip], cable: rounded(corners, bend), middle };
}

interface Course {
  readonly corners: readonly Point[];
  readonly bend: number;
  /** The same for leads that would lie on each other. */
  readonly way: string;
}

function courseOf([a, b]: readonly Surround[]): Course {
  const [upper, lower] = a.anchor.box.y <= b.anchor.box.y ? [a, b] : [b, a];
  const { box } = lower.anchor;
  const exit = upper.side ?? upper.tail.x;
  const tight = BEND * lower.clip.scale;
  const isBeside =
    box.y - box.height / 2 < upper.tail.y && upper.anchor.box.y + box.height / 2 > box.y;
  const passes = lower.side === undefined && (exit <= lower.left || exit >= lower.right);
  if (isBeside || passes) {
    const y = Math.max(upper.below, lower.below);
    const corners = [...upper.downTo(y), ...lower.downTo(y).toReversed()];
    const hangsFree = upper.side === undefined && lower.side === undefined;
    return {
      corners: withoutStraights(corners),
      bend: hangsFree ? Infinity : tight,
      way: `under ${box.y}`,
    };
  }
  const lane = lower.side ?? ((exit + lower.tail.x) / 2 < box.x ? lower.left : lower.right);
  const entry = lower.side === undefined ? lower.below : lower.tail.y;
  const corners = [
    ...upper.downTo(upper.below),
    { x: lane, y: upper.below },
    { x: lane, y: entry },
    { x: lower.tail.x, y: entry },
    lower.tail,
  ];
  return {
    corners: withoutStraights(corners),
    bend: tight,
    way: `${lane < box.x ? "left" : "right"} ${box.x}`,
  };
}

/** All stretches are level or upright, so a point that shares x or y with both neighbours is no corner. */
function withoutStraights(points: readonly Point[]): Point[] {
  const corners: Point[] = [];
  for (const next of points) {
    const [before, last] = [corners.at(-2), corners.at(-1)];
    const isInLine = (axis: "x" | "y"): boolean =>
      !!before && Math.abs(before[axis] - last![axis]) + Math.abs(last![axis] - next[axis]) < 1;
    if (isInLine("x") || isInLine("y")) corners.pop();
    if (corners.length === 0 || distance(corners.at(-1)!, next) > 0) corners.push(next);
  }
  return corners;
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function written({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

function rounded(corners: readonly Point[], bend: number): string {
  const last = corners.length - 1;
  const bends = corners.slice(1, -1).map((corner, i) => {
    // A stretch between two corners gives half of itself to each.
    const near = (other: number): Point => {
      const room = distance(corner, corners[other]) / (other === 0 || other === last ? 1 : 2);
      return towards(corner, corners[other], Math.min(bend, room));
    };
    return `L${written(near(i))}Q${written(corner)} ${written(near(i + 2))}`;
  });
  return `M${written(corners[0])}${bends.join("")}L${written(corners[last])}`;
}

/** A lead whose second clip is in the hand. */
export function routeToHand(anchor: Anchor, hand: Point): Route {
  const fixed = clipAt(anchor);
  const held = { at: hand, along: { x: 0, y: 1 }, scale: Math.max(0.6, fixed.scale) };
  const sag = 30 + distance(anchor.at, hand) / 8;
  const [start, end] = [fixed, held].map((clip) => pointOnClip(clip, CLIP_LENGTH));
  const [out, back] = [fixed, held].map((clip) =>
    pointOnClip(clip, CLIP_LENGTH + sag / clip.scale),
  );
  const cable = `M${written(start)}C${written(out)} ${written(back)} ${written(end)}`;
  return { clips: [fixed, held], cable, middle: end };
}
