// Sets small blocks of text in rows, as many to a row as the terminal has room for.
import { stripVTControlCharacters } from "node:util";

const USUAL_WIDTH = 80;
const GAP = 3;

/** Output to a file or a pipe is the same wherever it is made. */
export function terminalWidth(): number {
  return process.stdout.columns || USUAL_WIDTH;
}

function widthOf(line: string): number {
  return [...stripVTControlCharacters(line)].length;
}

/** Each row has an empty line before it. */
export function sideBySide(blocks: readonly (readonly string[])[], width: number): string[] {
  const column = Math.max(...blocks.flat().map(widthOf)) + GAP;
  const perRow = Math.max(1, Math.floor((width + GAP) / column));
  const padded = (line: string = ""): string => line + " ".repeat(column - widthOf(line));
  const lines: string[] = [];
  for (let first = 0; first < blocks.length; first += perRow) {
    const row = blocks.slice(first, first + perRow);
    const height = Math.max(...row.map(({ length }) => length));
    const lineAt = (y: number): string => row.map((block) => padded(block[y])).join("");
    lines.push("", ...Array.from({ length: height }, (_, y) => lineAt(y).trimEnd()));
  }
  return lines;
}
