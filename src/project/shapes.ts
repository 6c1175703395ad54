// Places on the hexagonal grid, in axial coordinates.
export const shapes = ["line", "ring", "flower", "field"] as const;
export type Shape = (typeof shapes)[number];

type Spot = [q: number, r: number];

/** How many tiles a shape has when nobody says. */
export const usualCount: Readonly<Record<Shape, number>> = {
  line: 3,
  ring: 6,
  flower: 7,
  field: 19,
};

/** Walking a ring clockwise from its easternmost place. */
const STEPS: readonly Spot[] = [
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
];

function ringAt(radius: number): Spot[] {
  let [q, r] = [radius, 0];
  return STEPS.flatMap(([dq, dr]) =>
    Array.from({ length: radius }, (): Spot => {
      [q, r] = [q + dq, r + dr];
      return [q - dq, r - dr];
    }),
  );
}

/** A flower is a field of seven. A ring is closed when its count is a multiple of six. */
export function placesFor(shape: Shape, count: number = usualCount[shape]): Spot[] {
  if (shape === "line") return Array.from({ length: count }, (_, q): Spot => [q, 0]);
  if (shape === "ring") return ringAt(Math.ceil(count / 6)).slice(0, count);
  const places: Spot[] = [[0, 0]];
  for (let radius = 1; places.length < count; radius++) places.push(...ringAt(radius));
  return places.slice(0, count);
}
