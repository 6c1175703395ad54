import bitmaps from "../../generated/microbit-bitmaps.json";
import type { Device } from "../../kernel/device";
import { spend } from "../../language/values";
import { OFF, WHITE } from "./colours";
import type { Command, Patch } from "./commands";
import { SIZE } from "./view";

const GLYPH_SIZE = 5;
const GLYPH_TOP = 1;
const FIRST_GLYPH = 32;
const LAST_GLYPH = 126;

/** For speeds 1 to 5, as in Node-RED. */
const MS_PER_COLUMN = [160, 130, 100, 70, 40];

export interface TextStyle {
  readonly colour: number;
  readonly background: number;
  readonly speed: number;
}

const PLAIN_TEXT: TextStyle = { colour: WHITE, background: OFF, speed: 3 };

function isInk(text: string, column: number, row: number): boolean {
  const [index, x] = [Math.floor(column / (GLYPH_SIZE + 1)), column % (GLYPH_SIZE + 1)];
  if (column < 0 || index >= text.length || x === GLYPH_SIZE) return false;
  if (row < 0 || row >= GLYPH_SIZE) return false;
  const code = text.charCodeAt(index);
  const glyph = code >= FIRST_GLYPH && code <= LAST_GLYPH ? code : "?".charCodeAt(0);
  const bits = bitmaps.font[(glyph - FIRST_GLYPH) * GLYPH_SIZE + row];
  return ((bits >> (GLYPH_SIZE - 1 - x)) & 1) === 1;
}

function everyPixel(colourAt: (x: number, y: number) => number): number[] {
  return Array.from({ length: SIZE * SIZE }, (_, i) => colourAt(i % SIZE, Math.floor(i / SIZE)));
}

function isOnDisplay(x: number, y: number): boolean {
  return x >= 0 && x < SIZE && y >= 0 && y < SIZE;
}

/** The 8×8 LEDs. Every change but the brightness cuts scrolling text short, as in Node-RED. */
export class Display {
  lowLight: boolean = false;
  private pixels: number[] = everyPixel(() => OFF);
  private quarterTurns: number = 0;
  /** Counts changes, so that a scroll can tell that it has been cut short. */
  private version: number = 0;

  constructor(private readonly device: Device) {}

  /** Row by row, as someone in front of the board sees them. */
  shown(): number[] {
    let shown = this.pixels;
    for (let turn = 0; turn < this.quarterTurns; turn++) {
      const before = shown;
      shown = everyPixel((x, y) => before[(SIZE - 1 - x) * SIZE + y]);
    }
    return [...shown];
  }

  pixel(x: number, y: number): number {
    return isOnDisplay(x, y) ? this.pixels[(y | 0) * SIZE + (x | 0)] : OFF;
  }

  setPixel(x: number, y: number, colour: number): void {
    if (isOnDisplay(x, y)) this.pixels[(y | 0) * SIZE + (x | 0)] = colour & WHITE;
    this.touch();
  }

  paint(colourAt: (x: number, y: number) => number): void {
    spend(this.device, SIZE ** 3);
    this.pixels = everyPixel((x, y) => colourAt(x, y) & WHITE);
    this.touch();
  }

  /** Clockwise, from upright. */
  rotate(degrees: number): void {
    this.quarterTurns = Math.round(degrees / 90) & 3;
    this.touch();
  }

  flip(sideways: boolean): void {
    const last = SIZE - 1;
    this.paint((x, y) => (sideways ? this.pixel(last - x, y) : this.pixel(x, last - y)));
  }

  dim(low: boolean): void {
    this.lowLight = low;
    this.device.changed();
  }

  /** One character stands still; more scroll once. Returns how many milliseconds that takes. */
  showText(text: string, style: TextStyle): number {
    this.device.announce(text);
    if (text.length <= 1) {
      this.showColumnsFrom(-1, text, style);
      return 0;
    }
    const stepMs = MS_PER_COLUMN[Math.min(Math.max(style.speed | 0, 1), 5) - 1];
    const end = text.length * (GLYPH_SIZE + 1);
    const scrollTo = (column: number): void => {
      this.showColumnsFrom(column, text, style);
      const { version } = this;
      if (column < end)
        this.device.after(stepMs, () => version === this.version && scrollTo(column + 1));
    };
    scrollTo(-SIZE);
    return (end + SIZE) * stepMs;
  }

  obey(command: Command): void {
    if (command.type === "pixels") for (const patch of command.patches) this.fillPatch(patch);
    else if (command.type === "rotate") this.rotate(command.degrees);
    else if (command.type === "flip") this.flip(command.sideways);
    else if (command.type === "light") this.dim(command.low);
    else this.showText(command.text, PLAIN_TEXT);
  }

  private fillPatch({ x: [left, right], y: [top, bottom], colour }: Patch): void {
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) this.setPixel(x, y, colour);
    }
  }

  private showColumnsFrom(column: number, text: string, style: TextStyle): void {
    this.paint((x, y) =>
      isInk(text, column + x, y - GLYPH_TOP) ? style.colour : style.background,
    );
  }

  private touch(): void {
    this.version++;
    this.device.changed();
  }
}
