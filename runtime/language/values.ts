// What natives need in order to handle a program's values. Numbers, strings, booleans and arrays
// are JavaScript's own, a Buffer is a Uint8Array, and a native class's object is whatever it likes.
import type { Device } from "../kernel/device";
import { HALT, isTask, type Callback, type Task } from "../kernel/task";
import { UserError, words } from "../words";
import { followsFirmware } from "./firmware/follows";
import { boardNumberText } from "./firmware/number-text";
import { Instance, keyFor } from "./objects";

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

/** What a class's own `toString` gives, or else the value itself. */
function described(value: unknown): unknown {
  if (!(value instanceof Instance) || typeof value[TO_STRING] !== "function") return value;
  const result = (value[TO_STRING] as Callback<[], unknown>).call(value);
  return isTask(result) ? finishAtOnce(result) : result;
}

/** A value as `"" + value` gives it where no firmware has a say. */
export function toText(value: unknown): string {
  if (typeof value === "string") return value;
  const shown = described(value);
  const isObject = typeof shown === "function" || (typeof shown === "object" && shown !== null);
  return isObject ? "[object Object]" : `${shown as string | number | boolean | null | undefined}`;
}

/** A value as `"" + value` gives it on a micro:bit or a Calliope mini. */
export function boardText(value: unknown): string {
  if (typeof value === "string") return value;
  const shown = described(value);
  if (typeof shown === "number") return boardNumberText(shown);
  if (typeof shown === "function") return "[Function]";
  return typeof shown === "object" && shown !== null ? "[Object]" : String(shown);
}

/** A value as `"" + value` gives it on this device. */
export function textOn(device: Device, value: unknown): string {
  if (typeof value === "string") return value;
  return followsFirmware(device.setup.kind) ? boardText(value) : toText(value);
}

function finishAtOnce(task: Task<unknown>): unknown {
  for (let steps = 0; steps < TO_STRING_STEPS; steps++) {
    const step = task.next();
    if (step.done) return step.value;
    if (step.value !== undefined && step.value !== HALT) break;
  }
  throw new UserError(
    words("toString must give its text at once, with no pause and no endless loop."),
  );
}
