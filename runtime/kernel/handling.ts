// The inputs that move a device about the table. They are the world's, and never reach its program.
import { words } from "../words";
import { handled } from "../world/positions";
import type { Device } from "./device";

export function handle(device: Device, action: string, args: readonly string[]): void {
  const { id, bench, position } = device;
  const { table } = bench.world;
  table.move(id, handled(position, action, args));
  device.changed();
  // One that is in the way may be part of the same group, and about to move as well.
  if (table.bottomOf(id) !== id) device.after(1, () => warnIfPiled(device));
}

function warnIfPiled({ id, bench }: Device): void {
  const bottom = bench.world.table.bottomOf(id);
  if (bottom === id) return;
  bench.warnings.set(`pile ${id}`, {
    severity: "warning",
    device: id,
    message: words("Tile “{id}” was put on top of tile “{id2}”, where it touches no other.", {
      id,
      id2: bottom,
    }),
  });
}
