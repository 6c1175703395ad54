// What natives need in order to handle a program's values. Numbers, strings, booleans and arrays
// are JavaScript's own, a Buffer is a Uint8Array, and a native class's object is whatever it likes.
import type { Json } from "../json";
import type { Device } from "../kernel/device";
import { HALT, isTask, type Callback, type Task } from "../kernel/task";
import { UserError, words } from "../words";
import { fieldsOf, Instance, isProgramObject, keyFor, objectFrom } from "./objects";

export { decodeUtf8, encodeUtf8 } from "./utf8";

/** What the memory limit counts for each thing, in bytes. A character or a Buffer's byte is 1. */
export const sizes = { slot: 8, object: 48, closure: 96 } as const;

/** A native handles this many characters, bytes or elements in one step of 1 µs. */
const ITEMS_PER_STEP = 32;

/** Call it before making something that a program can keep. Throws if it could never fit. */
export function allocate(device: Device, bytes: number): void {
  device.scheduler.allocate(bytes);
}

/** Makes work on many items take virtual time, so that a loop of it can't hang the host. */
export function spend(device: Device, items: number): void {
  if (items >= ITEMS_PER_STEP) device.scheduler.fuel -= Math.floor(items / ITEMS_PER_STEP);
}

export function newBuffer(device: Device, length: number): Uint8Array {
  const size = Math.max(0, Math.trunc(length) || 0);
  allocate(device, sizes.object + size);
  return new Uint8Array(size);
}

/** Accounts for a list that a native has made, and hands it on. */
export function newList<T>(device: Device, items: T[]): T[] {
  allocate(device, sizes.object + sizes.slot * items.length);
  spend(device, items.length);
  return items;
}

/** Accounts for a string that a native has made, and hands it on. */
export function newText(device: Device, text: string): string {
  allocate(device, sizes.slot + text.length);
  spend(device, text.length);
  return text;
}

/** Accounts for the text before it is made, since it may be far too long to make. */
export function joinTexts(device: Device, parts: readonly string[], separator: string): string {
  const length = parts.reduce((sum, part) => sum + part.length + separator.length, 0);
  allocate(device, sizes.slot + length);
  spend(device, parts.length);
  return parts.join(separator);
}

const TO_STRING = keyFor("toString");
const TO_STRING_STEPS = 1_000_000;

/** A value as `"" + value` gives it. */
export function toText(value: unknown): string {
  if (typeof value === "string") return value;
  if (value instanceof Instance && typeof value[TO_STRING] === "function") {
    const result = (value[TO_STRING] as Callback<[], unknown>).call(value);
    const text = isTask(result) ? finishAtOnce(result) : result;
    return text instanceof Instance ? "[object Object]" : toText(text);
  }
  if (typeof value === "function" || (typeof value === "object" && value !== null)) {
    return "[object Object]";
  }
  return String(value);
}

function finishAtOnce(task: Task<unknown>): unknown {
  for (let steps = 0; steps < TO_STRING_STEPS; steps++) {
    const step = task.next();
    if (step.done) return step.value;
    if (step.value !== undefined && step.value !== HALT) break;
  }
  throw new UserError(
    words(
      "toString must give its text at once, with no pause and no endless loop.",
      "toString muss seinen Text sofort liefern, ohne Pause und ohne Endlosschleife.",
    ),
  );
}

export interface JsonBounds {
  /** Of one list or object. */
  readonly items: number;
  readonly depth: number;
  readonly characters: number;
  /** Values in all. */
  readonly total: number;
}

const CUT = "…";
const DEFAULT_BOUNDS: JsonBounds = { items: 1000, depth: 16, characters: 10_000, total: 5000 };

/** A value as plain data. What is past the bounds, or contains itself, becomes "…". */
export function toJson(root: unknown, bounds: JsonBounds = DEFAULT_BOUNDS): Json {
  const path: unknown[] = [];
  let left = bounds.total;

  function some<T>(items: ArrayLike<T>, convertItem: (item: T) => Json, cut: Json): Json[] {
    const kept: Json[] = [];
    while (kept.length < Math.min(items.length, bounds.items) && left > 0) {
      kept.push(convertItem(items[kept.length]));
    }
    return kept.length < items.length ? [...kept, cut] : kept;
  }

  function convertObject(value: object): Json {
    if (Array.isArray(value) || value instanceof Uint8Array) {
      return some<unknown>(value, convert, CUT);
    }
    if (!isProgramObject(value)) return nativeFields(value);
    const fields = some(fieldsOf(value), ([name, field]) => [name, convert(field)], [CUT, CUT]);
    return Object.fromEntries(fields as [string, Json][]);
  }

  function convert(value: unknown): Json {
    left--;
    if (typeof value === "string") {
      return value.length > bounds.characters ? value.slice(0, bounds.characters) + CUT : value;
    }
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (typeof value === "boolean") return value;
    if (typeof value === "function") return "function";
    if (typeof value !== "object" || value === null) return null;
    if (path.length >= bounds.depth || path.includes(value)) return CUT;
    path.push(value);
    const json = convertObject(value);
    path.pop();
    return json;
  }

  return convert(root);
}

/** A native object shows its numbers and flags, such as a sprite's place. */
function nativeFields(object: object): Json {
  const shown = ["number", "boolean"];
  return Object.fromEntries(Object.entries(object).filter(([, v]) => shown.includes(typeof v)));
}

/** Plain data as a value of the program's. */
export function fromJson(device: Device, json: Json | undefined): unknown {
  if (typeof json === "string") return newText(device, json);
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) {
    return newList(
      device,
      json.map((item: Json) => fromJson(device, item)),
    );
  }
  const fields = Object.entries(json).map(([name, v]) => [name, fromJson(device, v)] as const);
  return objectFrom(newList(device, fields));
}
