// What a `Buffer` can do with its bytes. A number that reaches past either end reads as 0, and is not written.
import { Thrown } from "../../kernel/crash";
import { writable } from "../../kernel/buffer-access";
import { UserError, words } from "../../words";

type NumberKind =
  "Int8" | "Uint8" | "Int16" | "Uint16" | "Int32" | "Uint32" | "Float32" | "Float64";

export interface NumberFormat {
  readonly name: string;
  readonly kind: NumberKind;
  readonly size: number;
  readonly littleEndian: boolean;
}

/** In the order of the enum, whose values count from 1. */
export const numberFormats: readonly NumberFormat[] = `Int8LE UInt8LE Int16LE UInt16LE Int32LE
  Int8BE UInt8BE Int16BE UInt16BE Int32BE UInt32LE UInt32BE Float32LE Float64LE Float32BE Float64BE`
  .split(/\s+/)
  .map((name) => ({
    name,
    kind: name.slice(0, -2).replace("UI", "Ui") as NumberKind,
    size: Number(name.replace(/\D/g, "")) / 8,
    littleEndian: name.endsWith("LE"),
  }));

export const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** More than any board has. */
const LONGEST_OVERREACH = 2 ** 20;

const scratch = new DataView(new ArrayBuffer(8));

export function formatNumbered(value: number): NumberFormat {
  const format = numberFormats[value - 1];
  if (format) return format;
  throw new UserError(words("{value} is not a NumberFormat.", { value }));
}

export function formatNamed(name: string): NumberFormat {
  return numberFormats.find((format) => format.name === name)!;
}

function fits(bytes: Uint8Array, start: number, length: number): boolean {
  return start >= 0 && length > 0 && start + length <= bytes.length;
}

export function readNumber(bytes: Uint8Array, format: NumberFormat, at: number): number {
  if (!fits(bytes, at | 0, format.size)) return 0;
  for (let i = 0; i < format.size; i++) scratch.setUint8(i, bytes[(at | 0) + i]);
  return scratch[`get${format.kind}`](0, format.littleEndian);
}

export function writeNumber(
  bytes: Uint8Array,
  format: NumberFormat,
  at: number,
  value: number,
): void {
  if (!fits(bytes, at | 0, format.size)) return;
  writable(bytes);
  scratch[`set${format.kind}`](0, value, format.littleEndian);
  for (let i = 0; i < format.size; i++) bytes[(at | 0) + i] = scratch.getUint8(i);
}

/** A start and a length. Each may be left out, but an `undefined` that is passed counts as 0. */
export type Span = [start?: number, length?: number];

/** A negative length means all the rest. */
function wholeSpan(span: Span): [start: number, length: number] {
  return [span[0]! | 0, span.length > 1 ? span[1]! | 0 : -1];
}

/** A view of as much of the span as there is. */
export function part(bytes: Uint8Array, ...span: Span): Uint8Array {
  const [start, length] = wholeSpan(span);
  if (start < 0) return bytes.subarray(0, 0);
  return bytes.subarray(start, length < 0 ? undefined : start + length);
}

/** As `part`, for changing them. */
export function writablePart(bytes: Uint8Array, ...span: Span): Uint8Array {
  const view = part(bytes, ...span);
  if (view.length > 0) writable(bytes);
  return view;
}

/** From a start below 0, the board copies what lies before the bytes: their count, in four bytes. */
export function slice(bytes: Uint8Array, ...span: Span): Uint8Array {
  const [start, length] = wholeSpan(span);
  if (start >= 0) return part(bytes, start, length).slice();
  const size =
    length < 0 ? bytes.length : Math.min(length, bytes.length - start, LONGEST_OVERREACH);
  return new Uint8Array(size).map((_, i) => {
    const at = start + i;
    return at < 0 && at >= -4 ? bytes.length >> (8 * (at + 4)) : (bytes[at] ?? 0);
  });
}

/** What `shift` and `rotate` work on: nothing, unless all of the span is there. */
function movedPart(bytes: Uint8Array, by: number, span: Span): Uint8Array | undefined {
  const [start, given] = wholeSpan(span);
  const length = given < 0 ? bytes.length - start : given;
  return by !== 0 && fits(bytes, start, length) ? writablePart(bytes, start, length) : undefined;
}

/** To the left, or to the right if `by` is negative. Zeros come in. */
export function shift(bytes: Uint8Array, by: number, ...span: Span): void {
  const moved = movedPart(bytes, by, span);
  if (!moved) return;
  // The firmware then clears the bytes outside the span too.
  if (Math.abs(by) >= moved.length) bytes.fill(0);
  else if (by > 0) moved.copyWithin(0, by).fill(0, -by);
  else moved.copyWithin(-by, 0).fill(0, 0, -by);
}

export function rotate(bytes: Uint8Array, by: number, ...span: Span): void {
  const moved = movedPart(bytes, by, span);
  if (!moved) return;
  const left = ((by % moved.length) + moved.length) % moved.length;
  const head = moved.slice(0, left);
  moved.copyWithin(0, left).set(head, moved.length - left);
}

/** A board has one byte for each character, whatever the calls with UTF8 in their names say. */
export function bytesOfText(text: string): Uint8Array {
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

export function textOfBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** FNV-1, folded to so many bits. */
export function hashOf(bytes: Uint8Array, bits: number): number {
  if (!(bits >= 1)) return 0;
  const hash = bytes.reduce((sum, byte) => Math.imul(sum, 0x1000193) ^ byte, 0x811c9dc5);
  return (bits >= 32 ? hash : (hash ^ (hash >>> bits)) & ((1 << bits) - 1)) >>> 0;
}

export function bytesFromHex(hex: string): Uint8Array {
  if (/[^\da-f]/i.test(hex)) throw new Thrown("Invalid hex", "Invalid hex");
  if (hex.length % 2 === 1) {
    throw new UserError(
      words("Each byte needs two hexadecimal digits, but here one is left over."),
    );
  }
  return new Uint8Array(hex.length >> 1).map((_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
}

// Programs also run in an engine that has neither `btoa` nor `atob`.
export function base64Of(bytes: Uint8Array): string {
  const digits = Array.from({ length: Math.ceil((bytes.length * 8) / 6) }, (_, i) => {
    const at = (i * 6) >> 3;
    return BASE64[(((bytes[at] << 8) | bytes[at + 1]) >> (10 - ((i * 6) % 8))) & 63];
  });
  return digits.join("").padEnd(Math.ceil(bytes.length / 3) * 4, "=");
}

/** Four digits are three bytes. As in MakeCode, a digit that is missing at the end counts as 64. */
export function bytesFromBase64(text: string): Uint8Array {
  const digits = text.replace(/-/g, "+").replace(/_/g, "/");
  const bytes: number[] = [];
  for (let at = 0; at < digits.length; at += 4) {
    const group = digits.slice(at, at + 4);
    const isValid = /^[\w+/]{1,4}$|^[\w+/]{3}=$/.test(group);
    if (!isValid && !(/^[\w+/]{2}==$/.test(group) && at + 4 === digits.length)) {
      throw new Thrown("Invalid Base64", "Invalid Base64");
    }
    const [a, b, c, d] = [0, 1, 2, 3].map((i) => (group[i] ? BASE64.indexOf(group[i]) : 64));
    bytes.push((a << 2) | (b >> 4));
    if (c >= 0) bytes.push((b << 4) | (c >> 2));
    if (d >= 0) bytes.push((c << 6) | d);
  }
  return Uint8Array.from(bytes);
}
