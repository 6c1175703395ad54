import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { UserError, words } from "../../runtime/words";

/** UTF-8, or what a byte-order mark says. A guess at anything else could change a program. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(
      words("This file is not UTF-8 text. Save it again with the encoding UTF-8."),
    );
  }
}

/** For a file in which only ASCII counts, such as a link in a mail. Other letters may be lost. */
export function decodeLoosely(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The same text however an editor saved it: no byte-order mark, and lines end in LF. */
export function cleanSource(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
