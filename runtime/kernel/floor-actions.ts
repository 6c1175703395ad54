// What a hand does with any device that stands on the floor. It works on one that is off too.
import { limits } from "../limits";
import { UserError, words } from "../words";
import type { Spot } from "../world/spots";
import type { Marking, Stroke } from "../world/strokes";
import { numberArg } from "./arguments";
import type { Bench } from "./bench";
import { Drawings } from "./drawings";
import { Wandering } from "./wandering";

/** Throws a `UserError` if the arguments are wrong, and else gives what is to be done. */
type Reader = (args: readonly string[]) => (bench: Bench, device: string) => void;

function metresArg(arg: string | undefined): number {
  const metres = numberArg(arg);
  if (Math.abs(metres) <= limits.floorMetres) return metres;
  throw new UserError(
    words("“{arg}” is past the edge of the floor, which reaches {most, number} metres each way.", {
      arg: arg!,
      most: limits.floorMetres,
    }),
  );
}

export function strokeArg(arg: string): Stroke {
  const numbers = arg.split(",").map(metresArg);
  if (numbers.length < 4 || numbers.length % 2 !== 0) {
    throw new UserError(
      words("“{arg}” is not two points or more. Write x and y of each, as in “0,0,1,0.5”.", {
        arg,
      }),
    );
  }
  return Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);
}

/** The floor is the same for all, so it doesn't matter which device gets this. */
function drawing(marking: Marking): Reader {
  return (args) => {
    const strokes = args.map(strokeArg);
    return (bench) => bench.shared(Drawings).replace(marking, strokes);
  };
}

export const floorActions: Readonly<Record<string, Reader>> = {
  move([x, y, degrees]) {
    const spot: Spot = [metresArg(x), metresArg(y)];
    const heading = degrees === undefined ? undefined : numberArg(degrees);
    return (bench, device) => {
      const { floor } = bench.world;
      const vehicle = floor.vehicleOf(device);
      if (vehicle) return vehicle.putDown(spot, heading);
      floor.move(device, spot, heading);
      bench.shared(Wandering).hold(device);
    };
  },
  lift: () => (bench, device) => bench.world.floor.vehicleOf(device)?.lift(),
  drop: () => (bench, device) => bench.world.floor.vehicleOf(device)?.putDown(),
  lines: drawing("lines"),
  walls: drawing("walls"),
  wander: () => (bench, device) => bench.shared(Wandering).start(device),
  stand: () => (bench, device) => bench.shared(Wandering).stop(device),
};
