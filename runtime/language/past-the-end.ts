// On a C++ device nothing stops a program that reaches past a list's end: it touches other memory.
// That can't be copied, so on the bench it reads a blank item, writes nowhere, and is warned.
import type { Device } from "../kernel/device";
import { words } from "../words";
import { spend } from "./values";

const OUTSIDE = words(
  "The list has no item at this place. The first is 0, and the last is one less than its length. A real device would use some other piece of memory here.",
);

function blankLike(device: Device, value: unknown): unknown {
  spend(device, 1);
  if (typeof value === "number") return 0;
  if (typeof value === "boolean") return false;
  if (typeof value === "string") return "";
  if (Array.isArray(value)) return value.map((item) => blankLike(device, item));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([name, field]) => [name, blankLike(device, field)]);
  const blank = Object.create(Object.getPrototypeOf(value) as object | null) as object;
  return Object.assign(blank, Object.fromEntries(fields));
}

export function outside(device: Device, list: readonly unknown[]): unknown {
  device.warn("outside", OUTSIDE);
  return blankLike(device, list[0]);
}
