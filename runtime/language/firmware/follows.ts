import type { DeviceKind } from "../../kernel/device-kind";

/**
 * Whether a kind's real device runs MakeCode's firmware, whose values and order the bench then
 * follows. A real Sense HAT runs this very engine, and so has nothing to follow.
 */
export function followsFirmware(kind: DeviceKind): boolean {
  return kind.dialect === "static-typescript" && !kind.javaScriptValues;
}
