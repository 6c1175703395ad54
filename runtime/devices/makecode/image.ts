import bitmaps from "../../generated/microbit-bitmaps.json";
import { UserError, words } from "../../words";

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
  /** On a board, a picture from the source stays in flash; a screenshot takes memory. */
  isScreenshot: boolean = false;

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
        words("Draw a picture with # and . only, and make all its rows the same length."),
      );
    }
    return LedImage.fromRows(rows);
  }

  get(x: number, y: number): number {
    return this.levels[this.indexOf(x, y)] ?? 0;
  }

  has(x: number, y: number): boolean {
    return this.indexOf(x, y) >= 0;
  }

  /** A level has 8 bits, so 256 is dark again. */
  set(x: number, y: number, level: number): void {
    const index = this.indexOf(x, y);
    if (index >= 0) this.levels[index] = level;
  }

  clear(): void {
    this.levels.fill(0);
  }

  /** Puts the left edge of `source` at a column. What it doesn't cover stays as it was. */
  paste(source: Strip, column: number): void {
    const left = int16(column);
    const right = Math.min(this.width, left + source.width);
    const rows = Math.min(source.height, this.height);
    for (let x = Math.max(0, left); x < right; x++) {
      for (let y = 0; y < rows; y++) this.levels[y * this.width + x] = source.get(x - left, y);
    }
  }

  shiftLeft(columns: number): void {
    for (let x = 0; x < this.width && columns > 0; x++) {
      for (let y = 0; y < this.height; y++) this.set(x, y, this.get(x + columns, y));
    }
  }

  rows(): number[][] {
    return Array.from({ length: this.height }, (_, y) => [
      ...this.levels.subarray(y * this.width, (y + 1) * this.width),
    ]);
  }

  private indexOf(x: number, y: number): number {
    const column = int16(x);
    const row = int16(y);
    const inside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return inside ? row * this.width + column : -1;
  }
}

/** The firmware keeps places in 16 bits. */
export function int16(value: number): number {
  return (value << 16) >> 16;
}

const FIRST_CHARACTER = 32;

/** A character in the board's font, if it has one for that code. */
export function glyphOf(code: number): Strip | undefined {
  const top = (code - FIRST_CHARACTER) * SIDE;
  if (bitmaps.font[top] === undefined) return undefined;
  return {
    width: SIDE,
    height: SIDE,
    get: (x, y): number => (bitmaps.font[top + y] & (0b10000 >> x) ? FULL : 0),
  };
}

export function hasGlyphs(text: string): boolean {
  return /^[ -~\r\n]*$/.test(text);
}
