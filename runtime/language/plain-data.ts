// A program's values as data that can leave the sandbox, and back.
import type { Json } from "../json";
import type { Device } from "../kernel/device";
import { fieldsOf, isProgramObject, objectFrom } from "./objects";
import { newList, newText } from "./values";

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
