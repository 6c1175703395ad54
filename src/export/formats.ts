// The files that real devices take, and the boards that they can be made for.
import { deviceKind, deviceKinds } from "../../runtime/devices";
import type { DeviceKind, Format } from "../../runtime/kernel/device-kind";
import type { Target } from "../../runtime/memory-budget";

export const endings: Readonly<Record<Format, string>> = {
  hex: ".hex",
  mkcd: ".mkcd",
  ino: ".ino",
  flow: ".flow.json",
};

export function formatsFor(device: string): readonly Format[] {
  return deviceKind(device).formats ?? [];
}

export function kindsTaking(format: Format): DeviceKind[] {
  return deviceKinds.filter(({ formats }) => formats?.includes(format));
}

/** None, if the kind's one file is for all of its boards. */
export function boardChoices({ boards = [], defaultBoard }: DeviceKind): readonly Target[] {
  return defaultBoard ? boards : [];
}

/** Those that a sketch may leave open. */
export const arduinoBoards: readonly Target[] = kindsTaking("ino").flatMap(boardChoices);

/** All that there is a choice of. */
export const realBoards: readonly Target[] = [
  ...new Set([...arduinoBoards, ...deviceKinds.flatMap(boardChoices)]),
];
