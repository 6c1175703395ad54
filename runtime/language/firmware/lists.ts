// Lists on the board. A place is cut to a 32-bit whole number first, so 1.5 is 1 and NaN is 0.
import type { Device } from "../../kernel/device";
import { limits } from "../../limits";
import { words } from "../../words";
import { insertAt, removeAt } from "../lists";
import { setItem } from "../members";
import { newList, sizes, spend } from "../values";
import { equals } from "./operators";

type List = unknown[];

/** A list counts its items in 16 bits. */
const MOST_ITEMS = 0xffff;

const LOST = words("A list on the board has no place this far out, so the value is lost.");

/** A place past the bench's own limit on memory stops the program, as on every device. */
export function store(device: Device, list: List, index: number, item: unknown): unknown {
  const at = index | 0;
  // A list that is already too long for a board still grows at its end.
  const isLost = at >= MOST_ITEMS && at > list.length && at * sizes.slot < limits.memoryBytes;
  if (!isLost) return setItem(device, list, at, item);
  device.warn("lost item", LOST);
  return item;
}

/** It always searches from the start, and compares as `==` does. */
function indexOf(device: Device, list: List, item: unknown): number {
  spend(device, list.length);
  return list.findIndex((each) => equals(each, item));
}

function take(device: Device, list: List, at: number): unknown {
  return removeAt(device, list, at | 0);
}

function slice(device: Device, list: List, start: number = 0, end: number = list.length): List {
  const from = start < 0 ? Math.max(list.length + start, 0) : +start;
  const to = end < 0 ? list.length + end : Math.min(end, list.length);
  const items: List = [];
  for (let at = from; at < to; at++) items.push(list[at | 0]);
  return newList(device, items);
}

export const listCalls = {
  "Array.get": (_: Device, list: List, at: number): unknown => list[at | 0],
  "Array.set": (device: Device, list: List, at: number, item: unknown): void =>
    void store(device, list, at, item),
  "Array.removeAt": take,
  "Array._removeAtStatement": take,
  "Array.indexOf": indexOf,
  "Array.slice": slice,

  "Array.insertAt"(device: Device, list: List, index: number, item: unknown): void {
    const at = index | 0;
    if (at >= 0 && at < list.length) insertAt(device, list, at, item);
    else store(device, list, at, item);
  },

  "Array.removeElement"(device: Device, list: List, item: unknown): boolean {
    const at = indexOf(device, list, item);
    removeAt(device, list, at);
    return at >= 0;
  },

  "Array.splice"(device: Device, list: List, start: number, count: number): void {
    spend(device, list.length);
    if (!(start < 0) && (start | 0) >= 0) list.splice(start | 0, Math.ceil(count));
  },

  "Array.fill"(
    device: Device,
    list: List,
    item: unknown,
    start: number = 0,
    end: number = list.length,
  ): List {
    spend(device, list.length);
    return list.fill(item, start | 0, end | 0);
  },
};
