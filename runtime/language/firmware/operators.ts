// The firmware's operators, for values whose types say too little.
import type { Device } from "../../kernel/device";
import { allocate, boardText, sizes } from "../values";
import { boardParseFloat } from "./number-text";

export function toNumber(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value === "string") return boardParseFloat(value);
  return typeof value === "boolean" || value === null ? Number(value) : NaN;
}

export function join(device: Device, a: unknown, b: unknown): string {
  const left = boardText(a);
  const right = boardText(b);
  allocate(device, sizes.slot + left.length + right.length);
  return left + right;
}

/** `==`. A number equals a text that starts with it, and a truth value equals no text. */
export function equals(a: unknown, b: unknown): boolean {
  const left = a ?? null;
  const right = b ?? null;
  if (typeof a === typeof b || left === null || right === null) return left === right;
  return (typeof a === "number" || typeof b === "number") && toNumber(a) === toNumber(b);
}

/** −1, 0 or 1, or NaN if neither comes first. */
export function compare(a: unknown, b: unknown): number {
  if (a === b) return 0;
  if (typeof a === "string" && typeof b === "string") return a < b ? -1 : 1;
  const [x, y] = [toNumber(a), toNumber(b)];
  return x === y ? 0 : Math.sign(x - y);
}
