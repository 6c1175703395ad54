// The part that each stack plays for someone who reads the program.
import { entryTypeOf } from "./api";

/** In the order in which they are read: what happens, how it begins, and what that is made of. */
export const ROLES = ["event", "set-up", "function", "enum"] as const;

export type Role = (typeof ROLES)[number];

const rolesByType = new Map<string, Role>([
  ["on_start", "set-up"],
  [entryTypeOf("setup"), "set-up"],
  ["function_define", "function"],
  ["enum_define", "enum"],
]);

/** Of a hat. “forever” and a device's main loop count as events. */
export function roleOf(type: string): Role {
  return rolesByType.get(type) ?? "event";
}
