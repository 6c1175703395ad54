// Text that knows its indentation and which block made it, before it is printed.
import type { Span } from "../../runtime/problem";

export const INDENT = "    ";
/** Not a symbol, because TypeScript would widen one in every list that holds it. */
export const newLine = null;

/** A string is printed as it is, so a line break within one is not indented. */
export type Doc =
  | string
  | typeof newLine
  | readonly Doc[]
  | { readonly doc: Doc; readonly block?: string; readonly indents?: boolean };

export function indented(doc: Doc): Doc {
  return { doc, indents: true };
}

export function joined(docs: readonly Doc[], separator: Doc): Doc {
  return docs.map((doc, i) => (i === 0 ? doc : [separator, doc]));
}

function isList(doc: Doc): doc is readonly Doc[] {
  return Array.isArray(doc);
}

export function firstCharacter(doc: Doc): string {
  if (doc === newLine) return "\n";
  if (typeof doc === "string") return doc.charAt(0);
  if (!isList(doc)) return firstCharacter(doc.doc);
  for (const part of doc) {
    const first = firstCharacter(part);
    if (first) return first;
  }
  return "";
}

export function print(
  root: Doc,
  indent: string = INDENT,
): { source: string; spans: Record<string, Span> } {
  const spans = Object.create(null) as Record<string, Span>;
  let source = "";
  let atLineStart = true;
  /** The spans that start at the next text, and so not at a line break or an indent. */
  const waiting: { start: number }[] = [];
  const write = (doc: Doc, depth: number): void => {
    if (doc === newLine) {
      // No blank lines above the first.
      if (source) source += "\n";
      atLineStart = true;
    } else if (typeof doc === "string") {
      if (!doc) return;
      if (atLineStart) source += indent.repeat(depth);
      while (waiting.length > 0) waiting.pop()!.start = source.length;
      source += doc;
      atLineStart = false;
    } else if (isList(doc)) {
      for (const part of doc) write(part, depth);
    } else {
      const span = { start: -1, end: -1 };
      waiting.push(span);
      write(doc.doc, doc.indents ? depth + 1 : depth);
      span.end = source.length;
      if (doc.block !== undefined && span.start >= 0) spans[doc.block] = span;
    }
  };
  write(root, 0);
  return { source, spans };
}
