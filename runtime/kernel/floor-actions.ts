// What a hand does with any device that stands on the floor. It works on one that is off too.
import { limits } from "../limits";
import { UserError, words } from "../words";
import type { Spot } from "../world/spots";
import { numberArg } from "./arguments";
import type { Bench } from "./bench";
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
  wander: () => (bench, device) => bench.shared(Wandering).start(device),
  stand: () => (bench, device) => bench.shared(Wandering).stop(device),
};
