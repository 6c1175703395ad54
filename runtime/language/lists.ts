// Arrays, with MakeCode's methods and its answers past either end.
import type { Declaration, Param } from "../api/declaration";
import { blocksIn, classType, declarersFor, num, optional, param, text } from "../api/declare";
import type { Device } from "../kernel/device";
import { words } from "../words";
import { lists } from "./categories";
import { setItem, setLength } from "./members";
import { allocate, joinTexts, newList, sizes, spend, textOn } from "./values";

const { fn, method, property } = declarersFor<Device>();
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
  help: words("A list of values, counted from 0.", "Eine Liste von Werten, gezählt ab 0."),
  variable: "list",
});

const length = property("Array.length", {
  type: "number",
  help: words("How many items the list has.", "Wie viele Einträge die Liste hat."),
  block: block("length of {this}", "Länge von {this}"),
  get: (_, list: List) => list.length,
});

/** On the C++ devices a list never changes its length. */
export const fixedListsApi: readonly Declaration<Device>[] = [listClass, length];

const removeLast = {
  help: words("Takes the last item out of the list.", "Nimmt den letzten Eintrag aus der Liste."),
  run: (_: Device, list: List): unknown => list.pop(),
};
const removeFirst = {
  help: words("Takes the first item out of the list.", "Nimmt den ersten Eintrag aus der Liste."),
  run: (device: Device, list: List): unknown => removeAt(device, list, 0),
};
const removeOne = {
  params: [index],
  help: words("Takes out the item at a place.", "Nimmt den Eintrag an einer Stelle heraus."),
  run: removeAt,
};
const addFirst = {
  params: [value],
  help: words(
    "Puts a value at the start of the list.",
    "Setzt einen Wert an den Anfang der Liste.",
  ),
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
    help: words("Adds a value to the end of the list.", "Hängt einen Wert an das Ende der Liste."),
    block: block("add {value} to the end of {this}", "hänge {value} an {this} an"),
    run(device, list: List, item: unknown): void {
      allocate(device, sizes.slot);
      list.push(item);
    },
  }),
  method("Array.pop", {
    ...removeLast,
    returns: "T",
    block: block("take last from {this}", "nimm Letztes aus {this}"),
  }),
  method("Array.shift", {
    ...removeFirst,
    returns: "T",
    block: block("take first from {this}", "nimm Erstes aus {this}"),
  }),
  method("Array.removeAt", {
    ...removeOne,
    returns: "T",
    block: block("take item {index} from {this}", "nimm Eintrag {index} aus {this}"),
  }),
  method("Array._pickRandom", {
    returns: "T",
    help: words("One of the items, by chance.", "Einer der Einträge, wie es der Zufall will."),
    block: block("random item of {this}", "zufälliger Eintrag von {this}"),
    run: (device, list: List) => list[device.random.between(0, list.length - 1)],
  }),
  method("Array.indexOf", {
    params: [value, optional(num("from"))],
    returns: "number",
    help: words("The first place of a value, or −1.", "Die erste Stelle eines Werts, oder −1."),
    block: block("place of {value} in {this}", "Stelle von {value} in {this}"),
    run: indexOf,
  }),
  method("Array.insertAt", {
    params: [index, value],
    help: words(
      "Squeezes a value in at a place.",
      "Schiebt einen Wert an einer Stelle dazwischen.",
    ),
    block: block("insert {value} at {index} in {this}", "füge {value} bei {index} in {this} ein"),
    run: insertAt,
  }),
  method("Array.unshift", {
    ...addFirst,
    returns: "number",
    block: hidden(
      "add {value} to the start of {this}, and count",
      "setze {value} vor {this} und zähle",
    ),
  }),
  method("Array._unshiftStatement", {
    ...addFirst,
    block: more("add {value} to the start of {this}", "setze {value} an den Anfang von {this}"),
  }),
  method("Array._popStatement", {
    ...removeLast,
    block: more("remove last from {this}", "entferne Letztes aus {this}"),
  }),
  method("Array._shiftStatement", {
    ...removeFirst,
    block: more("remove first from {this}", "entferne Erstes aus {this}"),
  }),
  method("Array._removeAtStatement", {
    ...removeOne,
    block: more("remove item {index} from {this}", "entferne Eintrag {index} aus {this}"),
  }),
  method("Array.removeElement", {
    params: [value],
    returns: "boolean",
    help: words(
      "Takes a value out where it first stands, and says whether it was there.",
      "Entfernt einen Wert dort, wo er zuerst steht, und sagt, ob er da war.",
    ),
    block: more("remove {value} from {this}", "entferne {value} aus {this}"),
    run(device, list: List, item: unknown): boolean {
      const at = indexOf(device, list, item);
      removeAt(device, list, at);
      return at >= 0;
    },
  }),
  method("Array.reverse", {
    help: words("Turns the list back to front.", "Dreht die Reihenfolge der Liste um."),
    block: more("reverse {this}", "drehe {this} um"),
    run(device, list: List): void {
      spend(device, list.length);
      list.reverse();
    },
  }),
  method("Array.join", {
    params: [optional(text("separator", ", "))],
    returns: "string",
    help: words("The items as one text.", "Die Einträge als ein Text."),
    block: more("join {this} with {separator}", "verbinde {this} mit {separator}"),
    run: joinList,
  }),
  method("Array.concat", {
    params: [param("other", "T[]", "[]")],
    returns: "T[]",
    help: words(
      "A new list with the items of both.",
      "Eine neue Liste mit den Einträgen von beiden.",
    ),
    block: more("{this} followed by {other}", "{this} gefolgt von {other}"),
    run: (device, list: List, other: List) => newList(device, [...list, ...other]),
  }),
  method("Array.slice", {
    params: [optional(num("start")), optional(num("end", 2))],
    returns: "T[]",
    help: words(
      "A copy from start up to but not including end.",
      "Eine Kopie ab start und bis vor end.",
    ),
    block: more(
      "part of {this} from {start} up to {end}",
      "Teil von {this} ab {start} bis vor {end}",
    ),
    run: (device, list: List, start?: number, end?: number) =>
      newList(device, list.slice(start, end)),
  }),
  method("Array.splice", {
    params: [num("start"), num("count", 1)],
    help: words("Removes some items in a row.", "Entfernt einige Einträge hintereinander."),
    block: more(
      "remove {count} items at {start} from {this}",
      "entferne {count} Einträge ab {start} aus {this}",
    ),
    run(device, list: List, start: number, count: number): void {
      spend(device, list.length);
      if (start >= 0) list.splice(start, Math.ceil(count));
    },
  }),
  method("Array.fill", {
    params: [value, optional(num("start")), optional(num("end", 2))],
    returns: "T[]",
    help: words("Sets every item to one value.", "Setzt jeden Eintrag auf denselben Wert."),
    block: more("{this} filled with {value}", "{this} gefüllt mit {value}"),
    run(device, list: List, item: unknown, start?: number, end?: number): List {
      spend(device, list.length);
      return list.fill(item, start, end);
    },
  }),
  method("Array.get", {
    params: [index],
    returns: "T",
    hidden: true,
    help: words("The item at a place.", "Der Eintrag an einer Stelle."),
    block: hidden("get {index} of {this}", "hole {index} aus {this}"),
    run: (_, list: List, at: number) => list[+at],
  }),
  method("Array.set", {
    params: [index, value],
    hidden: true,
    help: words("Replaces the item at a place.", "Ersetzt den Eintrag an einer Stelle."),
    block: hidden("put {value} at {index} of {this}", "lege {value} auf {index} von {this}"),
    run: (device, list: List, at: number, item: unknown) => void setItem(device, list, at, item),
  }),
  fn("Array.isArray", {
    params: [param("value", "any", "0")],
    returns: "boolean",
    help: words("Whether a value is a list.", "Ob ein Wert eine Liste ist."),
    block: hidden("{value} is a list", "{value} ist eine Liste"),
    run: (_, candidate: unknown) => Array.isArray(candidate),
  }),
];
