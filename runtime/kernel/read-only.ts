// Bytes that a real device keeps in its flash memory, where a write stops the processor.
import { UserError, words } from "../words";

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
    words(
      "Bytes that are written as hex`…` can't be changed. Make a copy first, with .slice().",
      "Bytes, die als hex`…` geschrieben sind, lassen sich nicht ändern. Mache zuerst mit .slice() eine Kopie.",
    ),
  );
}
