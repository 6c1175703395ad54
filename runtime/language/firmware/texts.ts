// Texts on the board. A character is one byte, and a place is cut to a 32-bit whole number.
import type { Device } from "../../kernel/device";
import type { Task } from "../../kernel/task";
import { fillGaps, type Replacer } from "../texts";
import { boardText, newList, newText, spend } from "../values";
import { boardParseFloat, boardParseInt } from "./number-text";
import { compare } from "./operators";

function substr(device: Device, value: unknown, start: number, length?: number): string {
  const whole = boardText(value);
  const from = (start | 0) < 0 ? Math.max(whole.length + (start | 0), 0) : start | 0;
  const count = length === undefined ? whole.length : Math.max(length | 0, 0);
  return newText(device, whole.slice(from, from + count));
}

function slice(device: Device, value: unknown, start: number, end?: number): string {
  const { length } = boardText(value);
  const from = start < 0 ? Math.max(length + start, 0) : start;
  const to = end === undefined ? length : end < 0 ? length + end : end;
  return substr(device, value, from, to - from);
}

/** An empty text is found at the very end, and nothing is found from there on. */
function indexOf(device: Device, value: unknown, part: unknown, start: number = 0): number {
  const [whole, wanted, from] = [boardText(value), boardText(part), Math.max(start | 0, 0)];
  spend(device, whole.length);
  if (from >= whole.length) return -1;
  return wanted === "" ? whole.length : whole.indexOf(wanted, from);
}

function split(device: Device, value: unknown, separator?: unknown, limit?: number): string[] {
  const most = limit === undefined ? undefined : limit < 0 ? 0 : limit | 0;
  if (separator === undefined) return newList(device, most === 0 ? [] : [value as string]);
  return newList(device, newText(device, boardText(value)).split(boardText(separator), most));
}

export const textCalls = {
  "String.length": (_: Device, value: unknown): number => boardText(value).length,
  "String.substr": substr,
  "String.__substr": substr,
  "String.slice": slice,
  "String.indexOf": indexOf,
  "String.split": split,
  "String.includes": (device: Device, value: unknown, part: unknown, start?: number): boolean =>
    indexOf(device, value, part, start) >= 0,
  "String.charAt": (_: Device, value: unknown, at: number): string =>
    boardText(value).charAt(at | 0),
  "String.charCodeAt": (_: Device, value: unknown, at: number): number =>
    boardText(value).charCodeAt(at | 0) % 256,
  "String.fromCharCode": (_: Device, code: number): string => String.fromCharCode(code & 0xff),
  "String.compare": (_: Device, a: unknown, b: unknown): number =>
    compare(boardText(a), boardText(b)),

  *"String.replace"(device: Device, value: unknown, part: unknown, by: Replacer): Task<unknown> {
    const [whole, old] = [boardText(value), boardText(part)];
    const at = indexOf(device, whole, old);
    if (at < 0) return value;
    return yield* fillGaps(device, [whole.slice(0, at), whole.slice(at + old.length)], old, by);
  },

  parseFloat: (_: Device, value: unknown): number => boardParseFloat(boardText(value)),
  parseInt: (_: Device, value: unknown, radix?: number): number =>
    value ? boardParseInt(boardText(value), radix) : NaN,
};
