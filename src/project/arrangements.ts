// Ways to lay many devices out on the floor.
import { Random } from "../../runtime/kernel/random";
import { toMillimetre, type Spot } from "../../runtime/world/spots";

export const arrangements = ["row", "circle", "desks", "scattered", "square"] as const;
export type Arrangement = (typeof arrangements)[number];

type Layout = (count: number, seed: number) => Spot[];

function spots(count: number, spotOf: (n: number) => Spot): Spot[] {
  return Array.from({ length: count }, (_, n) => spotOf(n));
}

function grid(count: number, columns: number): Spot[] {
  return spots(count, (n) => [n % columns, Math.floor(n / columns)]);
}

/** With neighbours one unit apart. */
const layouts: Readonly<Record<Arrangement, Layout>> = {
  row: (count) => grid(count, count),
  square: (count) => grid(count, Math.ceil(Math.sqrt(count))),
  circle(count) {
    const step = (2 * Math.PI) / count;
    const radius = count < 2 ? 0 : 0.5 / Math.sin(step / 2);
    return spots(count, (n) => [
      radius * (1 + Math.sin(n * step)),
      radius * (1 - Math.cos(n * step)),
    ]);
  },
  // Two to a desk, with aisles between the desks.
  desks: (count) =>
    grid(count, 2 * Math.ceil(Math.sqrt(count) / 2)).map(([x, y]) => [
      x + Math.floor(x / 2) * 0.6,
      y * 1.3,
    ]),
  // Each in a square of its own, so that none hides another.
  scattered(count, seed) {
    const random = new Random(seed, "scattered");
    const shaken = (n: number): number => n * 1.5 + random.between(0, 60) / 100;
    return layouts.square(count, seed).map(([x, y]) => [shaken(x), shaken(y)]);
  },
};

/** From 0, 0 towards +x and +y, with neighbours about `spacing` metres apart. */
export function spotsFor(
  arrangement: Arrangement,
  count: number,
  spacing: number,
  seed: number = 1,
): Spot[] {
  const inMetres = (units: number): number => toMillimetre(units * spacing);
  return layouts[arrangement](count, seed).map(([x, y]) => [inMetres(x), inMetres(y)]);
}
