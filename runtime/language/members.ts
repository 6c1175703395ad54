// Fields, items and methods of a value whose type the compiler did not know.
import type { Declaration, Native } from "../api/declaration";
import type { Device } from "../kernel/device";
import { UserError, words } from "../words";
import { apiKeys } from "./api-keys";
import { Instance, isLiteral, isProgramObject, KEY_MARK, keyFor, setterKeyFor } from "./objects";
import { allocate, sizes, textOn } from "./values";

type Run = (device: Device, ...args: unknown[]) => unknown;

export function nothingHere(): UserError {
  return new UserError(
    words("There is nothing here yet (null or undefined). Give it a value before you use it."),
  );
}

/** A native as a function of the program's. */
export function asValue(device: Device, native: Native<never>, ...first: unknown[]): unknown {
  return (...args: unknown[]): unknown => (native as Run)(device, ...first, ...args);
}

const BUILT_IN_CLASSES: Partial<Record<string, string>> = {
  string: "String",
  number: "Number",
  boolean: "Boolean",
};

function nativeMember(device: Device, value: unknown, name: string): Declaration | undefined {
  const { byKey, membersNamed } = apiKeys(device.setup.kind);
  const builtIn = Array.isArray(value) ? "Array" : BUILT_IN_CLASSES[typeof value];
  return membersNamed.get(name)?.find((member) => {
    const owner = byKey.get(`class ${member.name.slice(0, -name.length - 1)}`);
    if (owner?.kind !== "class") return false;
    return owner.instances ? value instanceof owner.instances : owner.name === builtIn;
  });
}

function checkKnown(device: Device, value: unknown): void {
  const hasNoFields =
    typeof value !== "object" || Array.isArray(value) || value instanceof Uint8Array;
  if (!hasNoFields || value === undefined || device.setup.kind.javaScriptValues) return;
  throw new UserError(
    words(
      "The device can't tell what kind of value this is. Say so first, as in (value as number[]) or (value as string).",
    ),
  );
}

/** What a getter gives may be a call that is still under way. */
export function get(device: Device, object: unknown, key: unknown): unknown {
  checkKnown(device, object);
  if (typeof key === "number") {
    if (typeof object === "string") return object.charAt(key);
    if (Array.isArray(object)) return object[key];
    if (object instanceof Uint8Array) return object[key | 0] ?? 0;
  }
  if (isProgramObject(object)) {
    const field = object[keyFor(textOn(device, key))];
    const isMethod =
      typeof field === "function" && !Object.hasOwn(object, keyFor(textOn(device, key)));
    return isMethod ? field.bind(object) : field;
  }
  if (object === undefined || object === null) throw nothingHere();
  const member = nativeMember(device, object, textOn(device, key));
  if (member?.kind === "property") return (member.get as Run | undefined)?.(device, object);
  return member?.kind === "method" && member.run ? asValue(device, member.run, object) : undefined;
}

export function set(device: Device, object: unknown, key: unknown, value: unknown): unknown {
  checkKnown(device, object);
  const isItem = typeof key === "number" && !isProgramObject(object);
  return isItem
    ? setItem(device, object, key, value)
    : setKey(device, object, keyFor(textOn(device, key)), value);
}

/** Gives what a setter gives, which may be a call that is still under way. */
export function setKey(device: Device, object: unknown, key: string, value: unknown): unknown {
  if (isLiteral(object)) {
    if (object[key] === undefined) allocate(device, sizes.slot + key.length);
    object[key] = value;
  } else if (object instanceof Instance && Object.hasOwn(object, key)) {
    object[key] = value;
  } else {
    return callSetter(device, object, key.slice(KEY_MARK.length), value);
  }
  return undefined;
}

function callSetter(device: Device, object: unknown, name: string, value: unknown): unknown {
  if (object === undefined || object === null) throw nothingHere();
  const setter = object instanceof Instance && object[setterKeyFor(name)];
  if (typeof setter === "function") return setter.call(object, value);
  checkKnown(device, object);
  const member = nativeMember(device, object, name);
  if (member?.kind === "property" && member.set) return (member.set as Run)(device, object, value);
  throw new UserError(words("This has no part called “{name}” that can be changed.", { name }));
}

/** A list grows to hold the item. An index that is no place in a list changes nothing. */
export function setItem(device: Device, list: unknown, index: number, value: unknown): unknown {
  if (list instanceof Uint8Array) list[+index] = value as number;
  else if (!Array.isArray(list)) setKey(device, list, keyFor(textOn(device, index)), value);
  else if (Number.isInteger(index) && index >= 0) {
    if (index >= list.length) setLength(device, list, index + 1);
    list[index] = value;
  }
  return value;
}

export function setLength(device: Device, list: unknown[], length: number): void {
  const wanted = Math.max(0, Math.trunc(length) || 0);
  if (wanted <= list.length) list.length = wanted;
  else allocate(device, sizes.slot * (wanted - list.length));
  while (list.length < wanted) list.push(undefined);
}

export function remove(device: Device, object: unknown, key: unknown): boolean {
  if (object === undefined || object === null) throw nothingHere();
  return isLiteral(object) && delete object[keyFor(textOn(device, key))];
}
