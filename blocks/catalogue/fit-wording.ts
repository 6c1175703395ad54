// A call's wording names the arguments that it usually has. A block may have fewer, or more.
import type { Words } from "../../runtime/words";

/** A part that a call's block has just now. */
export interface Gap {
  readonly part: string;
  /** Its name in the wording, if that is another. */
  readonly writtenAs?: string;
  /** Stands before it, if the wording lacks it. */
  readonly label?: Words;
}

/** No part. In a wording, it ends the words that come and go with the gap before them. */
export const PHRASE_END = "END";

/** A part that is gone takes the words before it along, and one that the wording lacks is added. */
export function fitWording(
  wording: string,
  gaps: readonly Gap[],
  say: (words: Words) => string,
): string {
  const pieces = wording.split(/\{([\w$]+)\}/);
  const parts = new Map(gaps.map(({ part, writtenAs }) => [writtenAs ?? part, part]));
  const mentioned = new Set(pieces.filter((_, i) => i % 2 === 1));
  const isThere = (i: number): boolean =>
    pieces[i] === PHRASE_END ? i === 1 || isThere(i - 2) : parts.has(pieces[i]);
  const kept = pieces.map((piece, i) => {
    if (i % 2 === 1) return parts.has(piece) ? `{${parts.get(piece)}}` : "";
    return i === 0 || i === pieces.length - 1 || isThere(i + 1) ? piece : "";
  });
  const added = gaps
    .filter(({ part, writtenAs }) => !mentioned.has(writtenAs ?? part))
    .map(({ part, label }) => `${label ? say(label) : ""} {${part}}`);
  return [...kept, ...added, "{MORE_PARAMS} {FEWER} {MORE} {DO}"].join(" ").replace(/ +/g, " ");
}
