type Fits = (line: string) => boolean;

/** Words with the spaces that follow them, or the letters of one that is too long. */
function* piecesOf(text: string, fits: Fits): Generator<string> {
  for (const [word] of text.matchAll(/\S+\s*|\s+/g)) {
    if (fits(word.trimEnd())) yield word;
    else yield* word.match(/\P{Mark}\p{Mark}*|\p{Mark}+/gu)!;
  }
}

/** Breaks text into lines much as a text area would. SVG has no way of its own. */
export function* wrapped(text: string, fits: Fits): Generator<string> {
  for (const paragraph of text.split(/\r?\n/)) {
    let line = "";
    for (const piece of piecesOf(paragraph, fits)) {
      if (line && !fits((line + piece).trimEnd())) {
        yield line.trimEnd();
        line = "";
      }
      line += piece;
    }
    yield line;
  }
}
