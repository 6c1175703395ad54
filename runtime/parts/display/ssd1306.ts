// The controller of a 128 × 64 OLED: its commands, its memory, and what the glass shows of that.
import { DARK, HEIGHT, LIT, WIDTH } from "./view";

const PAGES = HEIGHT / 8;

const modes = { across: 0, down: 1, page: 2 } as const;

/** Of a write's control byte. */
const IS_DATA = 0x40;
const ONE_BYTE_ONLY = 0x80;

/** How many arguments follow each command that has any. Those from 26 to 2D and A3 scroll. */
const ARGUMENTS: Readonly<Partial<Record<number, number>>> = {
  ...{ 0x20: 1, 0x21: 2, 0x22: 2, 0x23: 1, 0x81: 1, 0x8d: 1, 0xa8: 1, 0xad: 1 },
  ...{ 0xd3: 1, 0xd5: 1, 0xd6: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 },
  ...{ 0x26: 6, 0x27: 6, 0x29: 5, 0x2a: 5, 0xa3: 2 },
};

/** The columns or the pages that data goes to, and the one that is next. */
class Span {
  first: number = 0;
  last: number;
  at: number = 0;

  constructor(private readonly size: number) {
    this.last = size - 1;
  }

  set(first: number, last: number): void {
    this.at = this.first = first % this.size;
    this.last = last % this.size;
  }

  /** Says whether it has gone back to the first. */
  step(): boolean {
    const wraps = this.at === this.last;
    this.at = wraps ? this.first : (this.at + 1) % this.size;
    return wraps;
  }
}

export class Ssd1306 {
  isOn: boolean = false;
  contrast: number = 0x7f;
  private readonly memory: Uint8Array = new Uint8Array(WIDTH * PAGES);
  private readonly columns: Span = new Span(WIDTH);
  private readonly pages: Span = new Span(PAGES);
  /** A command whose arguments are yet to come, perhaps in later writes. */
  private pending: number[] = [];
  private mode: number = modes.page;
  private isInverted: boolean = false;
  private isAllLit: boolean = false;
  private isZoomed: boolean = false;
  /** The glass is mounted so that both of these must be set for an upright picture. */
  private flipsColumns: boolean = false;
  private flipsRows: boolean = false;
  private startLine: number = 0;
  private offset: number = 0;
  private height: number = HEIGHT;

  write(bytes: Uint8Array): void {
    for (let i = 0; i < bytes.length;) {
      const control = bytes[i++];
      const end = control & ONE_BYTE_ONLY ? Math.min(i + 1, bytes.length) : bytes.length;
      for (; i < end; i++) {
        if (control & IS_DATA) this.store(bytes[i]);
        else this.takeCommand(bytes[i]);
      }
    }
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) => this.row(y));
  }

  private row(y: number): string {
    if (!this.isOn || this.isAllLit) return (this.isOn ? LIT : DARK).repeat(WIDTH);
    const scanned = this.flipsRows ? y : this.height - 1 - y;
    const line = ((this.isZoomed ? scanned >> 1 : scanned) + this.startLine + this.offset) % HEIGHT;
    const [start, bit] = [(line >> 3) * WIDTH, 1 << (line & 7)];
    const row: string[] = [];
    for (let x = 0; x < WIDTH; x++) {
      const isSet = (this.memory[start + (this.flipsColumns ? x : WIDTH - 1 - x)] & bit) !== 0;
      row.push(isSet === this.isInverted ? DARK : LIT);
    }
    return row.join("");
  }

  private store(byte: number): void {
    const { columns, pages, mode } = this;
    this.memory[pages.at * WIDTH + columns.at] = byte;
    if (mode === modes.down) {
      if (pages.step()) columns.step();
    } else if (columns.step() && mode === modes.across) pages.step();
  }

  private takeCommand(byte: number): void {
    this.pending.push(byte);
    const [command, first, second] = this.pending;
    if (this.pending.length <= (ARGUMENTS[command] ?? 0)) return;
    this.pending = [];
    this.obey(command, first, second);
  }

  private obey(command: number, first: number, second: number): void {
    const { columns, pages } = this;
    const isOdd = (command & 1) === 1;
    if (command < 0x10) columns.at = (columns.at & 0x70) | command;
    else if (command < 0x20) columns.at = (columns.at & 0x0f) | ((command & 7) << 4);
    else if (command === 0x20) this.mode = (first & 3) === 3 ? this.mode : first & 3;
    else if (command === 0x21) columns.set(first, second);
    else if (command === 0x22) pages.set(first, second);
    else if (command >= 0x40 && command < 0x80) this.startLine = command - 0x40;
    else if (command === 0x81) this.contrast = first;
    else if (command === 0xa0 || command === 0xa1) this.flipsColumns = isOdd;
    else if (command === 0xa4 || command === 0xa5) this.isAllLit = isOdd;
    else if (command === 0xa6 || command === 0xa7) this.isInverted = isOdd;
    else if (command === 0xa8)
      this.height = first % HEIGHT >= 15 ? (first % HEIGHT) + 1 : this.height;
    else if (command === 0xae || command === 0xaf) this.isOn = isOdd;
    else if (command >= 0xb0 && command < 0xb8) pages.at = command - 0xb0;
    else if (command >= 0xc0 && command < 0xd0) this.flipsRows = command >= 0xc8;
    else if (command === 0xd3) this.offset = first % HEIGHT;
    else if (command === 0xd6) this.isZoomed = (first & 1) === 1;
  }
}
