// The chips of the kinds of device that take sketches.
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Chip } from "../targets/chip";
import { tile } from "./blinks/chip";
import { d1Mini, uno } from "./panel/chips";

/** A sketch that gives no sign of its chip is for the first. */
export const chips: readonly Chip[] = [uno, tile, d1Mini];

export function chipsOf(kind: DeviceKind): Chip[] {
  return chips.filter(({ device }) => device === kind.id);
}

/** The kind's first, unless it has that board. */
export function chipFor(kind: DeviceKind, board?: string): Chip {
  const own = chipsOf(kind);
  return own.find(({ id }) => id === board) ?? own[0];
}
