// Draws a board's parts in the terminal.
import pc from "picocolors";
import type { PartView } from "../../../runtime/kernel/part";
import { addressText } from "../../../runtime/kernel/records";
import { LIT } from "../../../runtime/parts/display/view";
import { drawPixel } from "./displays";

const PIXELS_IN_A_ROW = 30;

/** A Braille letter has two columns of four dots. This is the bit of each, row by row. */
const BRAILLE = { blank: 0x2800, bits: [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80] } as const;

function drawPixels(pixels: readonly number[][], width: number): string[] {
  const dots = pixels.map(([red, green, blue, white = 0]) =>
    drawPixel([red, green, blue].map((level) => Math.min(255, level + white))),
  );
  return Array.from({ length: Math.ceil(dots.length / width) }, () =>
    dots.splice(0, width).join(" "),
  );
}

function drawRows(rows: readonly string[]): string[] {
  const letter = (left: number, top: number): string =>
    String.fromCharCode(
      BRAILLE.bits.reduce<number>(
        (code, bit, i) => (rows[top + (i >> 1)]?.[left + (i & 1)] === LIT ? code | bit : code),
        BRAILLE.blank,
      ),
    );
  return Array.from({ length: Math.ceil(rows.length / 4) }, (_, y) =>
    Array.from({ length: rows[0].length / 2 }, (_, x) => letter(2 * x, 4 * y)).join(""),
  );
}

export function drawParts(parts: readonly PartView[] = []): string[] {
  return parts.flatMap(({ kind, pin, address, pixels, rows, ...rest }) => {
    const place = pin ?? (address === undefined ? undefined : addressText(address));
    const facts = Object.entries(rest).map(
      ([key, value]) => `${key} ${typeof value === "string" ? value : JSON.stringify(value)}`,
    );
    const width = typeof rest.width === "number" ? rest.width : PIXELS_IN_A_ROW;
    return [
      [pc.dim(place ? `${kind} at ${place}` : kind), ...facts].join("  "),
      ...(pixels ? drawPixels(pixels as number[][], width) : []),
      ...(rows ? drawRows(rows as string[]) : []),
    ];
  });
}
