// The program's text, with the sketch's line that each of its lines came from, and its comments.
import type { Node } from "web-tree-sitter";
import { Unwritten } from "../unwritten";
import { lineOf, type Located } from "./refusals";

export interface Line {
  readonly text: string;
  readonly from: number;
  /** The key of the lines that will take its place. */
  readonly standsFor?: number;
}

/**
 * Stands between a `>` and a bracket. TypeScript would read `a < b || c > (d)` as a generic call,
 * so after a `<` this becomes a plus sign.
 */
export const MAYBE_PLUS = "\0";

export function line(at: Located, written: string): Line {
  const less = written.search(/ <<? /);
  const text = written.replaceAll(MAYBE_PLUS, (_, place: number) =>
    less >= 0 && less < place ? "+" : "",
  );
  return { text, from: lineOf(at) };
}

/** Without blank lines at either end, or two in a row. */
export function tidy(lines: readonly Line[]): Line[] {
  const kept = lines.filter(({ text }, i) => text !== "" || (i > 0 && lines[i - 1].text !== ""));
  return kept.at(-1)?.text === "" ? kept.slice(0, -1) : kept;
}

export function indented(lines: readonly Line[]): Line[] {
  return tidy(lines).map(({ text, from }) => ({ text: text && `    ${text}`, from }));
}

export function braced(
  at: Located,
  head: string,
  lines: readonly Line[],
  end: string = "}",
): Line[] {
  return [line(at, `${head} {`.trimStart()), ...indented(lines), line(at, end)];
}

export class Comments {
  private readonly unwritten: Unwritten<Node>;
  private readonly rows: string[];

  constructor(root: Node, source: string) {
    this.unwritten = new Unwritten(root.descendantsOfType("comment"), (each) => each.startIndex);
    this.rows = source.split("\n");
  }

  private linesOf(comment: Node): Line[] {
    const indent = new RegExp(`^[ \\t]{0,${comment.startPosition.column}}`);
    // TypeScript ends a line at these separators too, and obeys some comments.
    const text = comment.text.replace(/[\u2028\u2029]/g, " ").replace(/@(?=ts-)/g, "@ ");
    return text.split("\n").map((each) => line(comment, each.replace(indent, "").trimEnd()));
  }

  private gapAbove(node: Node): Line[] {
    const { row, column } = node.startPosition;
    const startsLine = (this.rows[row] ?? "").search(/\S/) >= column;
    return startsLine && this.rows[row - 1]?.trim() === "" ? [line(node, "")] : [];
  }

  /** The comments in a stretch of the text that are still to be written. */
  between(start: number, end: number): Line[] {
    return this.unwritten
      .take(start, end)
      .flatMap((comment) => [...this.gapAbove(comment), ...this.linesOf(comment)]);
  }

  /** A node's lines, with the comments from `start` on above it, and those that end its last line. */
  around(node: Node, start: number, write: () => Line[]): Line[] {
    const above = [...this.between(start, node.startIndex), ...this.gapAbove(node)];
    const lines = write();
    const isWaiting =
      node.type === "function_definition" || lines.some((each) => each.standsFor !== undefined);
    const inside = isWaiting
      ? []
      : this.between(node.startIndex, node.endIndex).filter(({ text }) => text);
    const { row } = node.endPosition;
    const next = node.nextNamedSibling;
    const limit =
      next && next.type !== "comment" ? next.startIndex : (node.parent?.endIndex ?? Infinity);
    const beside = this.unwritten.take(
      node.endIndex,
      limit,
      (comment) => comment.startPosition.row === row,
    );
    const [first, ...below] = beside.flatMap((comment) => this.linesOf(comment));
    const last = lines.at(-1);
    if (!first) return [...above, ...inside, ...lines];
    const joined = last ? { ...last, text: `${last.text} ${first.text}` } : first;
    return [...above, ...inside, ...lines.slice(0, -1), joined, ...below];
  }

  /** Each node's lines in turn, with all the comments from `start` to `end` in their places. */
  among(nodes: readonly Node[], start: number, end: number, write: (node: Node) => Line[]): Line[] {
    const lines = nodes.flatMap((node, i) =>
      this.around(node, nodes[i - 1]?.endIndex ?? start, () => write(node)),
    );
    return [...lines, ...this.between(nodes.at(-1)?.endIndex ?? start, end)];
  }
}
