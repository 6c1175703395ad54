// A program's comments, handed out once each as the text is read from top to bottom.
import ts from "typescript";
import type { BlockJson, BlockState } from "../../blocks/catalogue/stored";
import type { Span } from "../../runtime/problem";
import { walk } from "../frontend/syntax";
import { asLineComments, wordsOf } from "../generate/comments";
import type { Lines } from "./lines";

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

/** Outside its literals, whatever looks like a comment in a program is one. */
function commentsIn(file: ts.SourceFile): Span[] {
  const comments: Span[] = [];
  let from = 0;
  const scanTo = (end: number): void => {
    for (const { index, 0: text } of file.text.slice(from, end).matchAll(COMMENT)) {
      comments.push({ start: from + index, end: from + index + text.length });
    }
  };
  walk(file, (node) => {
    if (!ts.isLiteralExpression(node) && !ts.isTemplateLiteralToken(node)) return;
    scanTo(node.getStart(file));
    from = node.end;
  });
  scanTo(file.text.length);
  return comments;
}

/** What a block keeps of some comments. */
export interface Note {
  readonly words: string;
  readonly state: BlockState;
}

export class Comments {
  private readonly all: Span[];
  private next: number = 0;
  /** Passed, but not taken yet. They go to the next place in a stack. */
  private readonly waiting: Span[] = [];

  constructor(
    file: ts.SourceFile,
    private readonly lines: Lines,
  ) {
    this.all = commentsIn(file);
  }

  /** Takes those that start between two places. */
  take(to: number, from: number = 0): Span[] {
    while (this.all[this.next]?.start < to) this.waiting.push(this.all[this.next++]);
    return this.waiting.splice(this.waiting.findLastIndex(({ start }) => start < from) + 1);
  }

  /** Takes the next one, if it stands on the line where something ends, and `fits`. */
  takeAfter(end: number, fits: (comment: Span, between: string) => boolean): Span | undefined {
    const comment = this.all[this.next];
    if (!comment || comment.start < end || !this.lines.isOneLine(end, comment.end))
      return undefined;
    const between = this.lines.text.slice(end, comment.start).trim();
    return fits(comment, between) ? this.all[this.next++] : undefined;
  }

  /** Where the comments end that follow a place directly and are indented further than `indent`. */
  endOfIndented(from: number, indent: string): number {
    let end = from;
    for (let i = this.next; i < this.all.length; i++) {
      const { start } = this.all[i];
      if (start < end) continue;
      const isInside =
        !this.lines.startsLine(start) || this.lines.indentAt(start).length > indent.length;
      if (!isInside || this.lines.text.slice(end, start).trim()) break;
      end = this.all[i].end;
    }
    return end;
  }

  noteOf(comments: readonly Span[], state: BlockState = {}): Note {
    const { lines } = this;
    const written = comments
      .map((comment, i) => {
        const isBeside = i > 0 && lines.isOneLine(comments[i - 1].end, comment.start);
        return (i === 0 ? "" : isBeside ? " " : "\n") + lines.dedented(comment).trimEnd();
      })
      .join("");
    const words = wordsOf(written);
    const isPlain = words !== "" && asLineComments(words).join("\n") === written;
    return { words, state: isPlain ? state : { ...state, verbatim: written } };
  }
}

export function attach(block: BlockJson, { words, state }: Note): void {
  block.icons = { comment: { text: words } };
  addState(block, state);
}

/** Leaves out what is absent or false, which keeps a project file small. */
export function addState(block: BlockJson, state: BlockState): BlockJson {
  const said = Object.entries(state).filter(([, value]) => value !== undefined && value !== false);
  if (said.length > 0) block.extraState = { ...block.extraState, ...Object.fromEntries(said) };
  return block;
}
