// The ways to use a Buffer that crash a real board. On the bench each is an error that says why.
import { UserError, words } from "../words";

/** What a board keeps in its flash memory. */
const readOnly = new WeakSet<Uint8Array>();

export function makeReadOnly(bytes: Uint8Array): Uint8Array {
  readOnly.add(bytes);
  return bytes;
}

export function isReadOnly(bytes: Uint8Array): boolean {
  return readOnly.has(bytes);
}

/** Hands on bytes that are about to be changed, or throws. */
export function writable(bytes: Uint8Array): Uint8Array {
  if (!readOnly.has(bytes)) return bytes;
  throw new UserError(
    words("Bytes that are written as hex`…` can't be changed. Make a copy first, with .slice()."),
  );
}

/** `bytes[index]`. Past either end it is 0. */
export function byteAt(bytes: Uint8Array, index: number): number {
  if ((index | 0) !== index) throw noSuchByte(bytes, index);
  return bytes[index] ?? 0;
}

/** `bytes[index] = value`. */
export function setByte(bytes: Uint8Array, index: number, value: number): void {
  if (bytes[index] === undefined) throw noSuchByte(bytes, index);
  writable(bytes)[index] = value;
}

function noSuchByte({ length }: Uint8Array, index: number): UserError {
  return new UserError(
    words(
      "This buffer of {length} bytes has no place {index}, and a real board would crash here. Places are whole numbers, and the first is 0.",
      { length, index },
    ),
  );
}
