// The methods of a list that call a function of the program's, which may pause.
import type { Declaration, Param } from "../api/declaration";
import { declarersFor, optional, param } from "../api/declare";
import type { Device } from "../kernel/device";
import { isTask, type Callback, type Task } from "../kernel/task";
import { words } from "../words";
import { allocate, newList, sizes, textOn } from "./values";

const { method } = declarersFor<Device>({ isOperator: true });

type List = unknown[];
type Visitor = Callback<[item: unknown, index: number], unknown>;

const visitor = (returns: string): Param =>
  param("callback", `(value: T, index: number) => ${returns}`);

/** Gives the first index at which `isLast` says so, or −1. Items added on the way are left out. */
function* visit(
  device: Device,
  list: List,
  callback: Visitor,
  isLast: (result: unknown, item: unknown) => boolean | void,
): Task<number> {
  const { length } = list;
  for (let i = 0; i < length; i++) {
    if (--device.scheduler.fuel < 0) yield;
    const item = list[i];
    const result = callback(item, i);
    if (isLast(isTask(result) ? yield* result : result, item)) return i;
  }
  return -1;
}

/** A list of the callback's results, or of the items for which it said yes. */
function* collect(
  device: Device,
  list: List,
  callback: Visitor,
  wanted: "results" | "items",
): Task<List> {
  const results = newList<unknown>(device, []);
  device.scheduler.heldByNatives.set(results, results);
  try {
    yield* visit(device, list, callback, (result, item) => {
      if (wanted === "items" && !result) return;
      allocate(device, sizes.slot);
      results.push(wanted === "items" ? item : result);
    });
  } finally {
    device.scheduler.heldByNatives.delete(results);
  }
  return results;
}

/** As text, with null and then undefined at the end. */
function byText(device: Device, a: unknown, b: unknown): number {
  const rank = (item: unknown): number => (item === undefined ? 2 : item === null ? 1 : 0);
  return rank(a) - rank(b) || Number(textOn(device, a) > textOn(device, b));
}

/** By exchanges, which leaves equal items in the order that MakeCode leaves them in. */
function* sort(
  device: Device,
  list: List,
  order?: Callback<[unknown, unknown], number>,
): Task<List> {
  const compare = order ?? ((a: unknown, b: unknown): number => byText(device, a, b));
  const { length } = list;
  for (let first = 0; first < length; first++) {
    for (let other = first + 1; other < length; other++) {
      if (--device.scheduler.fuel < 0) yield;
      const result = compare(list[first], list[other]);
      if ((isTask(result) ? yield* result : result) > 0) {
        [list[first], list[other]] = [list[other], list[first]];
      }
    }
  }
  return list;
}

export const listCallbacksApi: readonly Declaration<Device>[] = [
  method("Array.forEach", {
    params: [visitor("void")],
    help: words("Calls a function for each item."),
    *run(device, list: List, callback: Visitor): Task {
      yield* visit(device, list, callback, () => false);
    },
  }),
  method("Array.map", {
    typeParameters: ["U"],
    params: [visitor("U")],
    returns: "U[]",
    help: words("A new list of what a function makes of each item."),
    *run(device, list: List, callback: Visitor): Task<List> {
      return yield* collect(device, list, callback, "results");
    },
  }),
  method("Array.filter", {
    params: [visitor("boolean")],
    returns: "T[]",
    help: words("A new list of the items that pass a test."),
    *run(device, list: List, callback: Visitor): Task<List> {
      return yield* collect(device, list, callback, "items");
    },
  }),
  method("Array.find", {
    params: [visitor("boolean")],
    returns: "T",
    help: words("The first item that passes a test."),
    *run(device, list: List, callback: Visitor): Task<unknown> {
      let found: unknown;
      yield* visit(device, list, callback, (result, item) => {
        if (result) found = item;
        return Boolean(result);
      });
      return found;
    },
  }),
  method("Array.some", {
    params: [visitor("boolean")],
    returns: "boolean",
    help: words("Whether any item passes a test."),
    *run(device, list: List, callback: Visitor): Task<boolean> {
      return (yield* visit(device, list, callback, Boolean)) >= 0;
    },
  }),
  method("Array.every", {
    params: [visitor("boolean")],
    returns: "boolean",
    help: words("Whether all items pass a test."),
    *run(device, list: List, callback: Visitor): Task<boolean> {
      return (yield* visit(device, list, callback, (result) => !result)) < 0;
    },
  }),
  method("Array.reduce", {
    typeParameters: ["U"],
    params: [
      param("callback", "(soFar: U, value: T, index: number) => U"),
      param("start", "U", "0"),
    ],
    returns: "U",
    help: words("Folds the items into one value."),
    *run(
      device,
      list: List,
      fold: Callback<[unknown, unknown, number], unknown>,
      start: unknown,
    ): Task<unknown> {
      let soFar = start;
      const step: Visitor = (item, index) => fold(soFar, item, index);
      yield* visit(device, list, step, (result) => void (soFar = result));
      return soFar;
    },
  }),
  method("Array.sort", {
    params: [optional(param("compare", "(a: T, b: T) => number"))],
    returns: "T[]",
    help: words("Sorts the list: as text, unless a function compares two items."),
    run: sort,
  }),
];
