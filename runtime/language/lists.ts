// Arrays, with MakeCode's methods and its answers past either end.
import type { Declaration, Param } from "../api/declaration";
import { blocksIn, classType, declarersFor, num, optional, param, text } from "../api/declare";
import type { Device } from "../kernel/device";
import { words } from "../words";
import { lists } from "./categories";
import { setItem, setLength } from "./members";
import { allocate, joinTexts, newList, sizes, spend, textOn } from "./values";

const { fn, method, property } = declarersFor<Device>({ isOperator: true });
const block = blocksIn(lists);
const more = blocksIn(lists, "more");
const hidden = blocksIn(lists, "hidden");

type List = unknown[];

const value: Param = param("value", "T", "0");
const index = num("index");

export function insertAt(device: Device, list: List, at: number, item: unknown): void {
  allocate(device, sizes.slot);
  spend(device, list.length);
  list.splice(at, 0, item);
}

export function removeAt(device: Device, list: List, at: number): unknown {
  spend(device, list.length);
  return at >= 0 && at < list.length ? list.splice(at, 1)[0] : undefined;
}

function indexOf(device: Device, list: List, item: unknown, from?: number): number {
  spend(device, list.length);
  return list.indexOf(item, from);
}

export function joinList(device: Device, list: List, separator?: string): string {
  const parts = list.map((item) => textOn(device, item ?? ""));
  return joinTexts(device, parts, textOn(device, separator ?? ","));
}

const listClass = classType("Array", {
  typeParameters: ["T"],
  help: words("A list of values, counted from 0."),
  variable: "list",
});

const length = property("Array.length", {
  type: "number",
  help: words("How many items the list has."),
  block: block(words("length of {this}")),
  get: (_, list: List) => list.length,
});

/** On the C++ devices a list never changes its length. */
export const fixedListsApi: readonly Declaration<Device>[] = [listClass, length];

const removeLast = {
  help: words("Takes the last item out of the list."),
  run: (_: Device, list: List): unknown => list.pop(),
};
const removeFirst = {
  help: words("Takes the first item out of the list."),
  run: (device: Device, list: List): unknown => removeAt(device, list, 0),
};
const removeOne = {
  params: [index],
  help: words("Takes out the item at a place."),
  run: removeAt,
};
const addFirst = {
  params: [value],
  help: words("Puts a value at the start of the list."),
  run(device: Device, list: List, item: unknown): number {
    insertAt(device, list, 0, item);
    return list.length;
  },
};

export const listsApi: readonly Declaration<Device>[] = [
  listClass,
  { ...length, set: setLength },
  method("Array.push", {
    params: [value],
    help: words("Adds a value to the end of the list."),
    block: block(words("add {value} to the end of {this}")),
    run(device, list: List, item: unknown): void {
      allocate(device, sizes.slot);
      list.push(item);
    },
  }),
  method("Array.pop", {
    ...removeLast,
    returns: "T",
    block: block(words("take last from {this}")),
  }),
  method("Array.shift", {
    ...removeFirst,
    returns: "T",
    block: block(words("take first from {this}")),
  }),
  method("Array.removeAt", {
    ...removeOne,
    returns: "T",
    block: block(words("take item {index} from {this}")),
  }),
  method("Array._pickRandom", {
    returns: "T",
    help: words("One of the items, by chance."),
    block: block(words("random item of {this}")),
    run: (device, list: List) => list[device.random.between(0, list.length - 1)],
  }),
  method("Array.indexOf", {
    params: [value, optional(num("from"))],
    returns: "number",
    help: words("The first place of a value, or −1."),
    block: block(words("place of {value} in {this}")),
    run: indexOf,
  }),
  method("Array.insertAt", {
    params: [index, value],
    help: words("Squeezes a value in at a place."),
    block: block(words("insert {value} at {index} in {this}")),
    run: insertAt,
  }),
  method("Array.unshift", {
    ...addFirst,
    returns: "number",
    block: hidden(words("add {value} to the start of {this}, and count")),
  }),
  method("Array._unshiftStatement", {
    ...addFirst,
    block: more(words("add {value} to the start of {this}")),
  }),
  method("Array._popStatement", {
    ...removeLast,
    block: more(words("remove last from {this}")),
  }),
  method("Array._shiftStatement", {
    ...removeFirst,
    block: more(words("remove first from {this}")),
  }),
  method("Array._removeAtStatement", {
    ...removeOne,
    block: more(words("remove item {index} from {this}")),
  }),
  method("Array.removeElement", {
    params: [value],
    returns: "boolean",
    help: words("Takes a value out where it first stands, and says whether it was there."),
    block: more(words("remove {value} from {this}")),
    run(device, list: List, item: unknown): boolean {
      const at = indexOf(device, list, item);
      removeAt(device, list, at);
      return at >= 0;
    },
  }),
  method("Array.reverse", {
    help: words("Turns the list back to front."),
    block: more(words("reverse {this}")),
    run(device, list: List): void {
      spend(device, list.length);
      list.reverse();
    },
  }),
  method("Array.join", {
    params: [optional(text("separator", ", "))],
    returns: "string",
    help: words("The items as one text."),
    block: more(words("join {this} with {separator}")),
    run: joinList,
  }),
  method("Array.concat", {
    params: [param("other", "T[]", "[]")],
    returns: "T[]",
    help: words("A new list with the items of both."),
    block: more(words("{this} followed by {other}")),
    run: (device, list: List, other: List) => newList(device, [...list, ...other]),
  }),
  method("Array.slice", {
    params: [optional(num("start")), optional(num("end", 2))],
    returns: "T[]",
    help: words("A copy from start up to but not including end."),
    block: more(words("part of {this} from {start} up to {end}")),
    run: (device, list: List, start?: number, end?: number) =>
      newList(device, list.slice(start, end)),
  }),
  method("Array.splice", {
    params: [num("start"), num("count", 1)],
    help: words("Removes some items in a row."),
    block: more(words("remove {count} items at {start} from {this}")),
    run(device, list: List, start: number, count: number): void {
      spend(device, list.length);
      if (start >= 0) list.splice(start, Math.ceil(count));
    },
  }),
  method("Array.fill", {
    params: [value, optional(num("start")), optional(num("end", 2))],
    returns: "T[]",
    help: words("Sets every item to one value."),
    block: more(words("{this} filled with {value}")),
    run(device, list: List, item: unknown, start?: number, end?: number): List {
      spend(device, list.length);
      return list.fill(item, start, end);
    },
  }),
  method("Array.get", {
    params: [index],
    returns: "T",
    hidden: true,
    help: words("The item at a place."),
    block: hidden(words("get {index} of {this}")),
    run: (_, list: List, at: number) => list[+at],
  }),
  method("Array.set", {
    params: [index, value],
    hidden: true,
    help: words("Replaces the item at a place."),
    block: hidden(words("put {value} at {index} of {this}")),
    run: (device, list: List, at: number, item: unknown) => void setItem(device, list, at, item),
  }),
  fn("Array.isArray", {
    params: [param("value", "any", "0")],
    returns: "boolean",
    help: words("Whether a value is a list."),
    block: hidden(words("{value} is a list")),
    run: (_, candidate: unknown) => Array.isArray(candidate),
  }),
];
