// A hex states its packed project's length in 16 bits, and MakeCode can't open a longer one. What is
// most easily done without is left out first.
import type { Problem } from "../../runtime/problem";
import { words, type Words } from "../../runtime/words";
import { originalEditor } from "../devices/editors";
import { packText } from "./lzma";
import { projectFiles, type Carrying, type ExportedProgram } from "./project-files";

const MOST_PACKED_BYTES = 60_000;
/** In characters. More would never pack that small, and packing is slow. */
const LONGEST_TRIED = 3_000_000;

const NO_BLOCKS = words(
  "The file holds all of the program, but has no room for its loose blocks and their layout. Download the project to keep those.",
);
const LEFT_OUT: Readonly<Record<Carrying, readonly Words[]>> = {
  all: [],
  code: [
    words(
      "The file works on the board, but has no room for its extensions' help and translations. Download the project to keep those.",
    ),
  ],
  addresses: [
    words(
      "The file works on the board, but has no room for its extensions' text. Whoever opens it must get them again. Download the project to keep them.",
    ),
  ],
};
const NO_WAY_BACK = words(
  "The file works on the board, but its extensions make it too long for MakeCode to open. For MakeCode, save a .mkcd file.",
);

export interface Fitted {
  readonly program: ExportedProgram;
  readonly warnings: Problem[];
}

function fitted(program: ExportedProgram, messages: readonly Words[]): Fitted {
  return { program, warnings: messages.map((message) => ({ severity: "warning", message })) };
}

function textOf(program: ExportedProgram): string {
  return JSON.stringify(projectFiles(program, originalEditor));
}

function fits(text: string): boolean {
  if (text.length > LONGEST_TRIED) return false;
  return text.length < MOST_PACKED_BYTES / 3 || packText(text).length < MOST_PACKED_BYTES;
}

/** It has no such limit, but its blocks would get into the hex that MakeCode makes of it. */
export function fittedForMkcd(whole: ExportedProgram): Fitted {
  const keepsBlocks = !whole.blocksFile || fits(textOf({ ...whole, dependencies: [] }));
  return keepsBlocks ? fitted(whole, []) : fitted({ ...whole, blocksFile: undefined }, [NO_BLOCKS]);
}

export function fittedForHex(whole: ExportedProgram): Fitted {
  if (!whole.dependencies?.length) return fittedForMkcd(whole);
  const plain = { ...whole, blocksFile: undefined };
  const noBlocks = whole.blocksFile ? [NO_BLOCKS] : [];
  const tries = [
    ...[fitted(whole, []), fitted({ ...whole, carrying: "code" }, LEFT_OUT.code)],
    ...[
      fitted(plain, noBlocks),
      fitted({ ...plain, carrying: "code" }, [...LEFT_OUT.code, ...noBlocks]),
    ],
    fitted({ ...whole, carrying: "addresses" }, LEFT_OUT.addresses),
    fitted({ ...plain, carrying: "addresses" }, [...LEFT_OUT.addresses, ...noBlocks]),
  ];
  const tried = new Set<string>();
  for (const each of tries) {
    const text = textOf(each.program);
    if (!tried.has(text) && fits(text)) return each;
    tried.add(text);
  }
  // We can open it all the same.
  return fitted(whole, [NO_WAY_BACK]);
}
