// Questions about how a text is laid out.
import ts from "typescript";
import { MOST_PARTS } from "../../blocks/catalogue/stored";
import type { Span } from "../../runtime/problem";
import { LINE_BREAK } from "../generate/comments";

export class Lines {
  readonly text: string;

  constructor(private readonly file: ts.SourceFile) {
    this.text = file.text;
  }

  isOneLine(from: number, to: number): boolean {
    return this.lineOf(from) === this.lineOf(to);
  }

  startsLine(position: number): boolean {
    const before = this.endOfTextBefore(position);
    return before === 0 || !this.isOneLine(before, position);
  }

  endsLine(position: number): boolean {
    const rest = /[ \t]*(?:[\r\n\u2028\u2029]|$)/y;
    rest.lastIndex = position;
    return rest.test(this.text);
  }

  blankLinesAbove(position: number): number {
    const isGuarded = this.text[position - 1] === ";" && this.startsLine(position - 1);
    const before = this.endOfTextBefore(isGuarded ? position - 1 : position);
    const breaks = before === 0 ? 0 : this.lineOf(position) - this.lineOf(before);
    return Math.min(Math.max(0, breaks - 1), MOST_PARTS);
  }

  /** Of the line that a position is in. */
  indentAt(position: number): string {
    const indent = /[ \t]*/y;
    indent.lastIndex = this.file.getLineStarts()[this.lineOf(position)];
    return indent.exec(this.text)![0];
  }

  /** A piece of the text, without the indentation of the line in which it starts. */
  dedented({ start, end }: Span): string {
    const rows = this.text.slice(start, end).split(LINE_BREAK);
    if (rows.length === 1) return rows[0];
    const indent = new RegExp(`^[ \\t]{0,${this.indentAt(start).length}}`);
    return rows.map((row) => row.replace(indent, "")).join("\n");
  }

  /** A semicolon at the start of a line guards that line, and is no part of the statement above. */
  spanOf(node: ts.Node): Span {
    const start = node.getStart(this.file);
    const endsInGuard = this.text[node.end - 1] === ";" && this.startsLine(node.end - 1);
    const guard = endsInGuard ? node.getLastToken(this.file) : undefined;
    return { start, end: guard && !ts.isEmptyStatement(guard.parent) ? guard.pos : node.end };
  }

  private lineOf(position: number): number {
    return this.file.getLineAndCharacterOfPosition(position).line;
  }

  private endOfTextBefore(position: number): number {
    let end = position;
    while (end > 0 && /\s/.test(this.text[end - 1])) end--;
    return end;
  }
}
