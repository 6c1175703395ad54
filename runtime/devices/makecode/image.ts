import bitmaps from "../../generated/microbit-bitmaps.json";
import { UserError, words } from "../../words";
import { clamp } from "./clamp";

/** LEDs along each side of the display. */
export const SIDE = 5;
export const FULL = 255;

/** Anything that the display can show a part of. Outside its edges it is dark. */
export interface Strip {
  readonly width: number;
  readonly height: number;
  get(x: number, y: number): number;
}

export class LedImage implements Strip {
  readonly levels: Uint8Array;

  constructor(
    readonly width: number = SIDE,
    readonly height: number = SIDE,
  ) {
    this.levels = new Uint8Array(width * height);
  }

  static fromRows(rows: readonly string[]): LedImage {
    const image = new LedImage(rows[0]?.length ?? 0, rows.length);
    const dots = rows.join("");
    for (let i = 0; i < dots.length; i++) if ("#*1".includes(dots[i])) image.levels[i] = FULL;
    return image;
  }

  /** Reads a picture as a program writes it: a line a row, `#` for lit and `.` for dark. */
  static parse(text: string): LedImage {
    const rows = text.replace(/[ \t\r]/g, "").match(/.+/g) ?? [];
    if (rows.some((row) => /[^#*1._0]/.test(row) || row.length !== rows[0]?.length)) {
      throw new UserError(
        words(
          "Draw a picture with # and . only, and make all its rows the same length.",
          "Zeichne ein Bild nur mit # und . und mache alle Zeilen gleich lang.",
        ),
      );
    }
    return LedImage.fromRows(rows);
  }

  get(x: number, y: number): number {
    return this.levels[this.indexOf(x, y)] ?? 0;
  }

  set(x: number, y: number, level: number): void {
    const index = this.indexOf(x, y);
    if (index >= 0) this.levels[index] = clamp(0, FULL, level);
  }

  clear(): void {
    this.levels.fill(0);
  }

  /** Copies `columns` columns of `source`, from its column `from` on, to column `to` on. */
  paste(source: Strip, from: number, columns: number, to: number): void {
    const rows = Math.min(source.height, this.height);
    for (let x = Math.max(0, to); x < Math.min(this.width, to + columns); x++) {
      for (let y = 0; y < rows; y++) this.set(x, y, source.get(from + x - to, y));
    }
  }

  /** Moves the picture to the left, or to the right if `columns` is negative. */
  shift(columns: number): void {
    for (let i = 0; i < this.width; i++) {
      const x = columns > 0 ? i : this.width - 1 - i;
      for (let y = 0; y < this.height; y++) this.set(x, y, this.get(x + columns, y));
    }
  }

  rows(): number[][] {
    return Array.from({ length: this.height }, (_, y) => [
      ...this.levels.subarray(y * this.width, (y + 1) * this.width),
    ]);
  }

  private indexOf(x: number, y: number): number {
    const column = x | 0;
    const row = y | 0;
    const inside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return inside ? row * this.width + column : -1;
  }
}

const FIRST_CHARACTER = 32;
const CHARACTER_WIDTH = SIDE + 1;

/** Text in the board's font, drawn only as it comes into view. What the font lacks is blank. */
export function textStrip(text: string): Strip {
  return {
    width: text.length * CHARACTER_WIDTH - 1,
    height: SIDE,
    get(x, y): number {
      const glyph = text.charCodeAt(Math.floor(x / CHARACTER_WIDTH)) - FIRST_CHARACTER;
      const row = bitmaps.font[glyph * SIDE + y] ?? 0;
      return row & (0b10000 >> (x % CHARACTER_WIDTH)) ? FULL : 0;
    },
  };
}

export function hasGlyphs(text: string): boolean {
  return /^[ -~\r\n]*$/.test(text);
}
