/** One dot of a picture that is written as rows of marks. */
export interface Dot {
  readonly column: number;
  readonly row: number;
  readonly mark: string;
  /** Where its mark stands in the text. */
  readonly offset: number;
}

/** Finds the marks in a picture's text. A line with none of them is no row. */
export function dotsOf(text: string, marks: string): Dot[] {
  const dots: Dot[] = [];
  let [column, row] = [0, 0];
  for (let offset = 0; offset < text.length; offset++) {
    const mark = text[offset];
    if (marks.includes(mark)) dots.push({ column: column++, row, mark, offset });
    else if (mark === "\n" && column > 0) [column, row] = [0, row + 1];
  }
  return dots;
}

/** Changes one mark, so that the rest stays as its writer laid it out. */
export function withMark(text: string, offset: number, mark: string): string {
  return text.slice(0, offset) + mark + text.slice(offset + 1);
}
