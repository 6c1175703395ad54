// Why a sketch can't be opened.
import { limits } from "../../runtime/limits";
import { LineError } from "../../runtime/problem";
import { words, type Words } from "../../runtime/words";

const reasons = {
  syntax: (what: string): Words =>
    words(
      `This is not C++ that Glowbench can read, near “${what}”.`,
      `Bei „${what}“ steht kein C++, das Glowbench lesen kann.`,
    ),
  missing: (what: string): Words =>
    words(`A “${what}” is missing here.`, `Hier fehlt ein „${what}“.`),
  construct: (what: string): Words =>
    words(`Glowbench can't translate “${what}”.`, `„${what}“ kann Glowbench nicht übersetzen.`),
  assembly: (): Words =>
    words(
      "Assembly is for the real chip alone, so it can't run on the bench.",
      "Assembler ist nur für den echten Chip und kann auf der Werkbank nicht laufen.",
    ),
  hardware: (what: string): Words =>
    words(
      `“${what}” reaches into the chip's hardware, which the bench doesn't have.`,
      `„${what}“ greift auf die Hardware des Chips zu, die es auf der Werkbank nicht gibt.`,
    ),
  pointer: (what: string): Words =>
    words(
      `“${what}” needs a pointer that the bench doesn't have. Keep a place in an array instead.`,
      `„${what}“ braucht einen Zeiger, den es auf der Werkbank nicht gibt. Merke dir stattdessen einen Platz in einem Array.`,
    ),
  union: (what: string): Words =>
    words(
      `Glowbench can't translate “${what}”. A union can hold up to 4 bytes of whole numbers, on a tile or an Uno.`,
      `„${what}“ kann Glowbench nicht übersetzen. Eine union darf bis zu 4 Bytes ganze Zahlen enthalten, auf einer Kachel oder einem Uno.`,
    ),
  overload: (what: string): Words =>
    words(
      `“${what}” suits more than one function of that name. Give one another name.`,
      `„${what}“ passt zu mehreren Funktionen dieses Namens. Gib einer einen anderen Namen.`,
    ),
  repointed: (what: string): Words =>
    words(
      `“${what}” points a pointer at something else. Keep a place in an array instead.`,
      `„${what}“ richtet einen Zeiger auf etwas anderes. Merke dir stattdessen einen Platz in einem Array.`,
    ),
  handedOn: (): Words =>
    words(
      "This sketch hands a pointer on through too many functions.",
      "Dieser Sketch reicht einen Zeiger durch zu viele Funktionen weiter.",
    ),
  library: (what: string): Words =>
    words(
      `The bench doesn't have the library ${what}.`,
      `Die Bibliothek ${what} gibt es auf der Werkbank nicht.`,
    ),
  unknown: (what: string): Words =>
    words(
      `“${what}” is not declared in this sketch, and the bench's device doesn't have it.`,
      `„${what}“ ist in diesem Sketch nicht deklariert, und das Gerät auf der Werkbank hat es nicht.`,
    ),
  twice: (what: string): Words =>
    words(
      `Two things are called “${what}”. Give one another name.`,
      `Zwei Dinge heißen „${what}“. Gib einem einen anderen Namen.`,
    ),
  types: (what: string): Words =>
    words(`“${what}” has the wrong type here.`, `„${what}“ hat hier den falschen Typ.`),
  arguments: (what: string): Words =>
    words(
      `“${what}” has too few or too many values.`,
      `„${what}“ hat zu wenige oder zu viele Werte.`,
    ),
  constant: (what: string): Words =>
    words(`“${what}” must be a fixed whole number.`, `„${what}“ muss eine feste ganze Zahl sein.`),
  tooWide: (what: string): Words =>
    words(
      `“${what}” needs 64 bits, and numbers on the bench have 32.`,
      `„${what}“ braucht 64 Bit, und Zahlen auf der Werkbank haben 32.`,
    ),
  tooLong: (what: string): Words =>
    words(
      `“${what}” is too large for the chip's memory.`,
      `„${what}“ ist zu groß für den Speicher des Chips.`,
    ),
  copied: (what: string): Words =>
    words(
      `“${what}” can't be copied here. Pass it by reference, with &, or copy its parts.`,
      `„${what}“ lässt sich hier nicht kopieren. Übergib es als Referenz, mit &, oder kopiere seine Teile.`,
    ),
  involved: (what: string): Words =>
    words(
      `“${what}” does too much at once. Split it into steps.`,
      `„${what}“ macht zu viel auf einmal. Teile es in Schritte.`,
    ),
  error: (what: string): Words =>
    words(
      `The sketch stops itself here: #error ${what}`,
      `Der Sketch bricht hier selbst ab: #error ${what}`,
    ),
  lines: (): Words =>
    words(
      `This sketch is too long. The limit is ${limits.programLines} lines.`,
      `Dieser Sketch ist zu lang. Die Grenze sind ${limits.programLines} Zeilen.`,
    ),
  size: (): Words =>
    words(
      "This sketch is too large once its macros are filled in.",
      "Dieser Sketch ist zu groß, wenn seine Makros eingesetzt sind.",
    ),
  nesting: (): Words =>
    words(
      `This is nested too deeply. The limit is ${limits.nesting} levels.`,
      `Das ist zu tief verschachtelt. Die Grenze sind ${limits.nesting} Ebenen.`,
    ),
  noSketch: (): Words =>
    words(
      "This is not a whole sketch: it has neither setup() nor loop().",
      "Das ist kein ganzer Sketch: Er hat weder setup() noch loop().",
    ),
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
