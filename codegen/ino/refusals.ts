// Why a sketch can't be opened.
import { limits } from "../../runtime/limits";
import { LineError } from "../../runtime/problem";
import { words, type Words } from "../../runtime/words";

const reasons = {
  syntax: (what: string): Words =>
    words("This is not C++ that Glowbench can read, near “{what}”.", { what }),
  missing: (what: string): Words => words("A “{what}” is missing here.", { what }),
  construct: (what: string): Words => words("Glowbench can't translate “{what}”.", { what }),
  assembly: (): Words =>
    words("Assembly is for the real chip alone, so it can't run on the bench."),
  hardware: (what: string): Words =>
    words("“{what}” reaches into the chip's hardware, which the bench doesn't have.", { what }),
  pointer: (what: string): Words =>
    words(
      "“{what}” needs a pointer that the bench doesn't have. Keep a place in an array instead.",
      { what },
    ),
  union: (what: string): Words =>
    words(
      "Glowbench can't translate “{what}”. A union can hold up to 4 bytes of whole numbers, on a tile or an Uno.",
      { what },
    ),
  overload: (what: string): Words =>
    words("“{what}” suits more than one function of that name. Give one another name.", { what }),
  repointed: (what: string): Words =>
    words("“{what}” points a pointer at something else. Keep a place in an array instead.", {
      what,
    }),
  handedOn: (): Words => words("This sketch hands a pointer on through too many functions."),
  library: (what: string): Words => words("The bench doesn't have the library {what}.", { what }),
  unknown: (what: string): Words =>
    words("“{what}” is not declared in this sketch, and the bench's device doesn't have it.", {
      what,
    }),
  twice: (what: string): Words =>
    words("Two things are called “{what}”. Give one another name.", { what }),
  types: (what: string): Words => words("“{what}” has the wrong type here.", { what }),
  arguments: (what: string): Words => words("“{what}” has too few or too many values.", { what }),
  constant: (what: string): Words => words("“{what}” must be a fixed whole number.", { what }),
  tooWide: (what: string): Words =>
    words("“{what}” needs 64 bits, and numbers on the bench have 32.", { what }),
  tooLong: (what: string): Words => words("“{what}” is too large for the chip's memory.", { what }),
  copied: (what: string): Words =>
    words("“{what}” can't be copied here. Pass it by reference, with &, or copy its parts.", {
      what,
    }),
  involved: (what: string): Words =>
    words("“{what}” does too much at once. Split it into steps.", { what }),
  error: (what: string): Words => words("The sketch stops itself here: #error {what}", { what }),
  lines: (): Words =>
    words("This sketch is too long. The limit is {programLines} lines.", {
      programLines: limits.programLines,
    }),
  size: (): Words => words("This sketch is too large once its macros are filled in."),
  nesting: (): Words =>
    words("This is nested too deeply. The limit is {nesting} levels.", { nesting: limits.nesting }),
  noSketch: (): Words => words("This is not a whole sketch: it has neither setup() nor loop()."),
};

/** A token, or a node of the syntax tree. */
export type Located = { readonly text: string } & (
  { readonly line: number } | { readonly startPosition: { readonly row: number } }
);

export function lineOf(at: Located): number {
  return "line" in at ? at.line : at.startPosition.row + 1;
}

const QUOTED_LENGTH = 40;

export function refuse(at: Located, reason: keyof typeof reasons, what: string = at.text): never {
  const [first] = what.trim().split("\n");
  const quoted = first.replace(/\s+/g, " ");
  const short = quoted.length > QUOTED_LENGTH ? `${quoted.slice(0, QUOTED_LENGTH)}…` : quoted;
  throw new LineError(lineOf(at), reasons[reason](short));
}
