import type { Device } from "../kernel/device";
import { limits } from "../limits";
import { Records } from "./records";
import { shortage, tooManyCalls, USE_A_LOOP } from "./shortage";

/** Compiled code calls this in a recursion that has gone too deep for the smallest target. */
export function wentDeep(device: Device, recursion: number, depth: number): void {
  const { targets, recursions } = device.setup.program.budget!;
  const { place, callsBefore, depths } = recursions[recursion];
  const needed = depth - callsBefore;
  device.bench.shared(Records).note(device, `recursion ${recursion}`, needed, () => {
    const demands = targets.map((target) => ({ target, needed, room: depths[target.id] }));
    // The bench stops here, so it can't say that any target is large enough.
    const isCutShort = depth >= limits.callDepth;
    const known = isCutShort ? demands.filter(({ room }) => needed > room) : demands;
    return shortage(known, tooManyCalls, USE_A_LOOP, place);
  });
}
