import type { Span } from "../../runtime/problem";

/** The innermost block whose text holds all of a span, or else its start. */
export function blockAt(spans: Readonly<Record<string, Span>>, wanted: Span): string | undefined {
  let [best, bestLength]: [string | undefined, number] = [undefined, Infinity];
  for (const [id, { start, end }] of Object.entries(spans)) {
    if (start <= wanted.start && wanted.end <= end && end - start < bestLength) {
      [best, bestLength] = [id, end - start];
    }
  }
  if (best !== undefined || wanted.end === wanted.start) return best;
  return blockAt(spans, { start: wanted.start, end: wanted.start });
}
