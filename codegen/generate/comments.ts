// A block shows a comment's words. These turn words into comments and back.
import type { BlockState } from "../../blocks/catalogue/stored";

export const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

function wordsOfOne(comment: string): string {
  if (comment.startsWith("//")) return comment.replace(/^\/\/ ?/, "").trimEnd();
  const lines = comment.slice(2, -2).split("\n");
  return lines
    .map((line) => line.trim().replace(/^\*+ ?/, ""))
    .join("\n")
    .trim();
}

export function wordsOf(comments: string): string {
  return (comments.match(COMMENT) ?? []).map(wordsOfOne).join("\n");
}

export function asLineComments(words: string): string[] {
  return words.split(LINE_BREAK).map((line) => `// ${line}`.trimEnd());
}

/** The comment as it was written, if its words are unchanged and it holds nothing but comments. */
function unchanged(words: string, { verbatim }: BlockState): string | undefined {
  if (verbatim === undefined || verbatim.replace(COMMENT, "").trim()) return undefined;
  const last = verbatim.match(COMMENT)?.at(-1) ?? "";
  const isClosed = last.startsWith("//") || (last.length >= 4 && last.endsWith("*/"));
  return isClosed && wordsOf(verbatim) === words ? verbatim : undefined;
}

export function commentLines(words: string, state: BlockState): string[] {
  return unchanged(words, state)?.split(LINE_BREAK) ?? asLineComments(words);
}

/** For the middle of a line. */
export function inlineComment(words: string, state: BlockState): string {
  const written = unchanged(words, state);
  const isInline = written?.match(COMMENT)!.every((comment) => comment.startsWith("/*"));
  if (written && isInline && !LINE_BREAK.test(written)) return written;
  return `/* ${words.split(LINE_BREAK).join(" ").replaceAll("*/", "* /")} */`;
}
