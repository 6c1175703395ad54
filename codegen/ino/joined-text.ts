// All that is read of a sketch's files, as one text whose lines know where they came from.
import { limits } from "../../runtime/limits";
import { LineError } from "../../runtime/problem";
import { refuse } from "./refusals";
import type { SketchFile } from "./sketch-files";
import { tokenise, type Token } from "./tokens";

export interface Origin {
  readonly file: string;
  readonly line: number;
}

interface Scanned {
  readonly rows: readonly string[];
  /** Each ends in its line break. A comment can make one span several rows. */
  readonly lines: readonly (readonly Token[])[];
}

export class JoinedText {
  private origins: Origin[] = [];
  private readonly scanned: Map<string, Scanned> = new Map();
  private rowCount: number = 0;

  constructor(private readonly main: string) {}

  linesOf(file: SketchFile): Scanned["lines"] {
    if (!this.scanned.has(file.name)) this.scanned.set(file.name, this.scan(file));
    return this.scanned.get(file.name)!.lines;
  }

  private scan(file: SketchFile): Scanned {
    const text = file.text.replace(/\n?$/, "\n");
    const room = limits.programLines - this.rowCount;
    const rows = text.split("\n", room + 2);
    const lines: Token[][] = [[]];
    try {
      if (rows.length > room + 1) refuse({ text: "", line: room + 1 }, "lines");
      // The second line break ends a last line that has a backslash.
      for (const token of tokenise(`${text}\n`, /\.c$/.test(file.name))) {
        lines.at(-1)!.push(token);
        if (token.kind === "newline") lines.push([]);
      }
    } catch (error) {
      throw error instanceof LineError ? new LineError(error.line, error.reason, file.name) : error;
    }
    this.rowCount += rows.length - 1;
    return { rows, lines: lines.slice(0, -1) };
  }

  /** Adds one of a file's lines, and gives its tokens the numbers that they have here. */
  append(file: SketchFile, tokens: readonly Token[]): Token[] {
    const [first, last] = [tokens[0].line, tokens.at(-1)!.line];
    const shift = this.origins.length + 1 - first;
    for (let line = first; line <= last; line++) this.origins.push({ file: file.name, line });
    return tokens.map((token) => ({ ...token, line: token.line + shift }));
  }

  clear(): void {
    this.origins = [];
  }

  originOf(line: number): Origin {
    return this.origins[Math.min(line, this.origins.length) - 1] ?? { file: this.main, line };
  }

  get text(): string {
    return this.origins.map(({ file, line }) => this.scanned.get(file)!.rows[line - 1]).join("\n");
  }
}
