// MakeCode packs text in the .lzma container: 1 byte of settings, 4 of dictionary size, 8 of length.
import { compressString, decompress, decompressString } from "lzma1";
import { limits, tooLarge } from "../../runtime/limits";

const DICTIONARY_AT = 1;
const LENGTH_AT = 5;
const UNKNOWN_LENGTH = 2n ** 64n - 1n;
/** The first byte of every file that MakeCode or xz writes. */
export const LZMA_START = 0x5d;

export function packText(text: string): Uint8Array {
  return compressString(text, 4);
}

/** Throws a `UserError` past the size limit, and another error if the data is damaged. */
export function unpackText(packed: Uint8Array): string {
  if (packed[0] !== LZMA_START) throw new Error("not LZMA");
  const bounded = Uint8Array.from(packed);
  const header = new DataView(bounded.buffer);
  const length = header.getBigUint64(LENGTH_AT, true);
  if (length === UNKNOWN_LENGTH) header.setBigUint64(LENGTH_AT, BigInt(limits.fileBytes + 1), true);
  else if (length > limits.fileBytes) throw tooLarge();
  const dictionary = Math.min(header.getUint32(DICTIONARY_AT, true), limits.fileBytes);
  header.setUint32(DICTIONARY_AT, dictionary, true);
  const bytes = decompress(bounded);
  if (bytes.length > limits.fileBytes) throw tooLarge();
  return hasSplitCharacter(bytes) ? decompressString(bounded) : new TextDecoder().decode(bytes);
}

/** MakeCode encodes the two halves of an emoji one by one, which UTF-8 doesn't allow. */
function hasSplitCharacter(bytes: Uint8Array): boolean {
  return bytes.some((byte, at) => byte === 0xed && bytes[at + 1] >= 0xa0);
}
