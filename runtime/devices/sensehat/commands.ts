// Reads the drawing commands of Node-RED's Sense HAT node.
import { UserError, words, type Words } from "../../words";
import { fromRgb, readColour } from "./colours";
import { SIZE } from "./view";

/** Both ends included. */
export type Stretch = readonly [first: number, last: number];

export interface Patch {
  readonly x: Stretch;
  readonly y: Stretch;
  readonly colour: number;
}

export type Command =
  | { readonly type: "pixels"; readonly patches: readonly Patch[] }
  | { readonly type: "rotate"; readonly degrees: number }
  | { readonly type: "flip"; readonly sideways: boolean }
  | { readonly type: "light"; readonly low: boolean }
  | { readonly type: "text"; readonly text: string };

/** A line like this was meant for pixels. The real node would scroll it if it has a mistake. */
const MEANT_FOR_PIXELS = /^[-\d.* ]+,|^\w+ *, *[-\d.*]+ *,/;

/** Reads one line. Throws a `UserError` that names the part at fault. */
export function readCommand(line: string): Command {
  const upper = line.toUpperCase();
  if (/^R\d+$/.test(upper)) return { type: "rotate", degrees: readRotation(line) };
  if (upper === "FH" || upper === "FV") return { type: "flip", sideways: upper === "FH" };
  if (upper === "D0" || upper === "D1") return { type: "light", low: upper === "D0" };
  if (MEANT_FOR_PIXELS.test(line.trim())) return { type: "pixels", patches: readPatches(line) };
  return { type: "text", text: line };
}

function fault(reason: Words): never {
  throw new UserError(reason);
}

function readRotation(line: string): number {
  const degrees = Number(line.slice(1));
  if ([0, 90, 180, 270].includes(degrees)) return degrees;
  return fault(words("“{line}” is no rotation. Write R0, R90, R180 or R270.", { line }));
}

function readPatches(line: string): Patch[] {
  const parts = line.split(",").map((part) => part.trim());
  const patches: Patch[] = [];
  for (let at = 0; at < parts.length;) {
    const x = readStretch("x", parts[at++]);
    const y = readStretch("y", parts[at++]);
    const isRgb = /^-?\d/.test(parts[at] ?? "");
    const colour = isRgb ? readRgb(parts.slice(at, at + 3)) : readNamed(parts[at]);
    at += isRgb ? 3 : 1;
    patches.push({ x, y, colour });
  }
  return patches;
}

function readStretch(axis: "x" | "y", part: string | undefined): Stretch {
  if (!part) return fault(words("A value for {axis} is missing.", { axis }));
  if (part === "*") return [0, SIZE - 1];
  if (!/^[0-7](-[0-7])?$/.test(part)) {
    return fault(
      words("“{part}” can't be {axis}. Write 0 to 7, a range such as 2-5, or *.", { part, axis }),
    );
  }
  const ends = part.split("-").map(Number);
  return [Math.min(...ends), Math.max(...ends)];
}

function readRgb(parts: readonly string[]): number {
  if (parts.length === 3 && parts.every((part) => /^\d+$/.test(part))) {
    return fromRgb(Number(parts[0]), Number(parts[1]), Number(parts[2]));
  }
  return fault(
    words("“{parts}” is no colour. It needs three whole numbers: red, green and blue.", {
      parts: parts.join(","),
    }),
  );
}

function readNamed(part: string | undefined): number {
  if (!part) return fault(words("The colour is missing."));
  return (
    readColour(part) ??
    fault(
      words("“{part}” is no colour. Write a name such as red, or #ff0000, or 255,0,0.", { part }),
    )
  );
}
