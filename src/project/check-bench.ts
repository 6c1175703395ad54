import { deviceKind } from "../../runtime/devices";
import { UserError, words } from "../../runtime/words";
import type { Project } from "./project";

/** Throws a `UserError` unless the project's programs and devices fit together. */
export function checkBench({ programs, devices }: Project): void {
  const [twinProgram] = firstClash(programs, (program) => program.id) ?? [];
  if (twinProgram) {
    throw new UserError(words("Two programs are called “{id}”.", { id: twinProgram.id }));
  }
  const [twin] = firstClash(devices, (device) => device.id) ?? [];
  if (twin) {
    throw new UserError(words("Two devices are called “{id}”.", { id: twin.id }));
  }
  const kinds = new Map(programs.map((program) => [program.id, deviceKind(program.device)]));
  const stray = devices.find((device) => !kinds.has(device.program));
  if (stray) {
    throw new UserError(
      words("The device “{id}” runs the program “{program}”, which is not in the project.", {
        id: stray.id,
        program: stray.program,
      }),
    );
  }
  const tiles = devices.filter((device) => device.at && kinds.get(device.program)!.tiled);
  const [first, second] = firstClash(tiles, (tile) => tile.at!.join()) ?? [];
  if (first && second) {
    const place = first.at!.join(", ");
    throw new UserError(
      words("The tiles “{id}” and “{id2}” lie on the same place ({place}).", {
        id: first.id,
        id2: second.id,
        place,
      }),
    );
  }
}

function firstClash<T>(items: readonly T[], keyOf: (item: T) => string): [T, T] | undefined {
  const seen = new Map<string, T>();
  for (const item of items) {
    const earlier = seen.get(keyOf(item));
    if (earlier) return [earlier, item];
    seen.set(keyOf(item), item);
  }
  return undefined;
}
