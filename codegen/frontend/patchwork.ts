// A text made of pieces of several files, which knows where each piece came from.
import type ts from "typescript";
import type { Place } from "../../runtime/problem";
import { lastBefore } from "./last-before";
import { placeAt } from "./syntax";

interface Piece {
  /** Where it begins in the new text. */
  readonly at: number;
  readonly length: number;
  readonly file: ts.SourceFile;
  readonly pos: number;
  readonly end: number;
}

export class Patchwork {
  text: string = "";
  private readonly pieces: Piece[] = [];

  /** Adds a stretch of a file, or other text in its place. */
  add(
    file: ts.SourceFile,
    pos: number,
    end: number,
    text: string = file.text.slice(pos, end),
  ): void {
    this.pieces.push({ at: this.text.length, length: text.length, file, pos, end });
    this.text += text;
  }

  placeOf(start: number, end: number): Place {
    const [first, last] = [this.pieceAt(start), this.pieceAt(Math.max(start, end - 1))];
    const from = Math.min(first.pos + start - first.at, first.end);
    const to =
      end >= last.at + last.length ? last.end : Math.min(last.pos + end - last.at, last.end);
    return placeAt(first.file, from, last.file === first.file ? Math.max(from, to) : from);
  }

  private pieceAt(position: number): Piece {
    return lastBefore(this.pieces, ({ at }) => at <= position);
  }
}
