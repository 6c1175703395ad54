// Monaco's own offsets drift from the source's, since it evens out line ends and drops a BOM.
import type { IPosition, IRange } from "monaco-editor/editor";
import type { Span } from "../../../runtime/problem";

/** Converts between offsets into one source and Monaco's lines and columns. */
export class Positions {
  private readonly lineStarts: number[];

  constructor(readonly source: string) {
    const ends = [...source.matchAll(/\r\n|\r|\n/g)].map((end) => end.index + end[0].length);
    this.lineStarts = [source.startsWith("\ufeff") ? 1 : 0, ...ends];
  }

  offsetOf({ lineNumber, column }: IPosition): number {
    return (this.lineStarts[lineNumber - 1] ?? this.source.length) + column - 1;
  }

  positionOf(offset: number): IPosition {
    const line = Math.max(
      0,
      this.lineStarts.findLastIndex((start) => start <= offset),
    );
    return { lineNumber: line + 1, column: Math.max(1, offset - this.lineStarts[line] + 1) };
  }

  rangeOf({ start, end }: Span): IRange {
    const [from, to] = [this.positionOf(start), this.positionOf(end)];
    return {
      startLineNumber: from.lineNumber,
      startColumn: from.column,
      endLineNumber: to.lineNumber,
      endColumn: to.column,
    };
  }
}
