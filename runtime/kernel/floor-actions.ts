// What a hand does with any device that stands on the floor. It works on one that is off too.
import type { Spot } from "../world/spots";
import { numberArg } from "./arguments";
import type { Bench } from "./bench";
import { Wandering } from "./wandering";

/** Throws a `UserError` if the arguments are wrong, and else gives what is to be done. */
type Reader = (args: readonly string[]) => (bench: Bench, device: string) => void;

export const floorActions: Readonly<Record<string, Reader>> = {
  move([x, y]) {
    const spot: Spot = [numberArg(x), numberArg(y)];
    return (bench, device) => {
      bench.world.floor.move(device, spot);
      bench.shared(Wandering).hold(device);
    };
  },
  wander: () => (bench, device) => bench.shared(Wandering).start(device),
  stand: () => (bench, device) => bench.shared(Wandering).stop(device),
};
