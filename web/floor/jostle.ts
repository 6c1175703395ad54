// Squares of one size that make room for each other, each drawn towards its home. They go on from
// where they are, so that a crowd in motion shuffles and doesn't flit.
import type { Point } from "../widgets/point";

export interface Body {
  x: number;
  y: number;
  readonly home: Point;
  /** How readily it gives way, from 0 for not at all to 1. */
  readonly give: number;
}

export interface Room {
  readonly width: number;
  readonly height: number;
  /** From one body's middle to the next, side by side. */
  readonly pitch: number;
}

/** At each step a body goes this share of its way home, but no more than `most` of a pitch. */
const PULL = { share: 0.12, most: 0.04 } as const;
const SHOVES_A_STEP = 3;

/** At each step, once two homes have passed each other by so many pitches. */
const TURN = { after: 0.1, radians: 0.12 } as const;

/** In radians. Bodies that lie on each other, or in a line, part in all directions. */
const GOLDEN_ANGLE = 2.4;

function pull(body: Body, { pitch }: Room): void {
  const [x, y] = [body.home.x - body.x, body.home.y - body.y];
  const way = Math.hypot(x, y);
  const share = way < 0.3 ? 1 : Math.min(PULL.share, (PULL.most * pitch) / way);
  body.x += x * share;
  body.y += y * share;
}

/** How far apart two are for their shape, whose round corners let them slide past each other. */
export function spanOf(x: number, y: number): number {
  return Math.sqrt(Math.sqrt(x * x * x * x + y * y * y * y));
}

function shove(a: Body, b: Body, index: number, pitch: number): void {
  let [x, y] = [b.x - a.x, b.y - a.y];
  if (Math.abs(x) < 0.5) x += 0.3 * Math.cos(index * GOLDEN_ANGLE);
  if (Math.abs(y) < 0.5) y += 0.3 * Math.sin(index * GOLDEN_ANGLE);
  const apart = spanOf(x, y);
  if (apart >= pitch || apart === 0 || a.give + b.give === 0) return;
  const push = (pitch / apart - 1) / (a.give + b.give);
  a.x -= x * push * a.give;
  a.y -= y * push * a.give;
  b.x += x * push * b.give;
  b.y += y * push * b.give;
}

/** One whose home is in the room stays inside it. */
function wallIn(body: Body, { width, height, pitch }: Room): void {
  const { x, y } = body.home;
  if (body.give === 0 || x < 0 || y < 0 || x > width || y > height) return;
  const edge = pitch / 2 + 2;
  body.x = Math.min(Math.max(body.x, edge), width - edge);
  body.y = Math.min(Math.max(body.y, edge), height - edge);
}

function forNeighbours(
  bodies: readonly Body[],
  within: number,
  visit: (a: Body, b: Body, index: number) => void,
): void {
  for (let second = 1; second < bodies.length; second++) {
    const b = bodies[second];
    for (let first = 0; first < second; first++) {
      const a = bodies[first];
      if (Math.abs(a.x - b.x) < within && Math.abs(a.y - b.y) < within) visit(a, b, second);
    }
  }
}

/** Two whose homes have passed each other go round one another, or they would push for ever. */
function goRound(a: Body, b: Body, pitch: number): void {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const [homeX, homeY] = [b.home.x - a.home.x, b.home.y - a.home.y];
  const passed = -(x * homeX + y * homeY) / (pitch * pitch);
  if (passed < TURN.after || a.give + b.give === 0) return;
  const way = x * homeY - y * homeX < 0 ? -1 : 1;
  const turn = (way * TURN.radians * Math.min(passed, 1)) / (a.give + b.give);
  a.x += y * turn * a.give;
  a.y -= x * turn * a.give;
  b.x -= y * turn * b.give;
  b.y += x * turn * b.give;
}

export function jostle(bodies: readonly Body[], room: Room, steps: number): void {
  const { pitch } = room;
  for (let step = 0; step < steps; step++) {
    forNeighbours(bodies, 1.1 * pitch, (a, b) => goRound(a, b, pitch));
    for (const body of bodies) if (body.give > 0) pull(body, room);
    for (let round = 0; round < SHOVES_A_STEP; round++) {
      forNeighbours(bodies, pitch, (a, b, index) => shove(a, b, index, pitch));
      for (const body of bodies) wallIn(body, room);
    }
  }
}
