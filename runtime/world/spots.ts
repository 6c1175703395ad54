// Places on the floor.

/** In metres. On the screen, y grows downwards. */
export type Spot = readonly [x: number, y: number];

/** How far apart things with no place of their own lie. */
export const DESK_SPACING = 0.3;

export function metresBetween([x1, y1]: Spot, [x2, y2]: Spot): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  // `Math.hypot` differs in its last bit from one engine to another.
  return Math.sqrt(dx * dx + dy * dy);
}

export function toMillimetre(metres: number): number {
  return Math.round(metres * 1000) / 1000;
}

/** By id, where each begins. Those with no `at` lie in a square on a desk. Give it no tiles. */
export function firstSpots(
  things: readonly { readonly id: string; readonly at?: Spot }[],
): Map<string, Spot> {
  const side = Math.ceil(Math.sqrt(things.filter(({ at }) => !at).length));
  let seat = 0;
  const onDesk = (n: number): Spot => [
    toMillimetre((n % side) * DESK_SPACING),
    toMillimetre(Math.floor(n / side) * DESK_SPACING),
  ];
  return new Map(things.map(({ id, at }) => [id, at ?? onDesk(seat++)]));
}

/** That share of the way from one to the other. */
export function partWay([x1, y1]: Spot, [x2, y2]: Spot, share: number): Spot {
  return [toMillimetre(x1 + (x2 - x1) * share), toMillimetre(y1 + (y2 - y1) * share)];
}

export function isSpot(value: unknown): value is Spot {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}

export function isSameSpot([x1, y1]: Spot, [x2, y2]: Spot): boolean {
  return x1 === x2 && y1 === y2;
}
