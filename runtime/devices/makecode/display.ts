import type { Task } from "../../kernel/task";
import { words, type Words } from "../../words";
import { Animator, type Frames } from "./animator";
import type { Board } from "./board";
import { clamp } from "./clamp";
import { FULL, glyphOf, hasGlyphs, int16, LedImage, SIDE, type Strip } from "./image";

export const displayModes = { blackAndWhite: 0, greyscale: 1, sensingLight: 2 } as const;

/** What the firmware gives for the brightness of a place that it doesn't have. */
const NO_SUCH_PLACE = -1001;

/** A character and the gap after it. */
const CHARACTER_WIDTH = SIDE + 1;

/** Text that comes round again within this many milliseconds is not announced anew. */
const REPEAT_MS = 100;
const PICTURE_REPEAT_MS = 5000;

const BACKWARDS = words(
  "The board can't scroll by less than 0: it shows nothing, and waits here for a very long time.",
);

/** The 25 LEDs, as the firmware drives them. */
export class Display {
  /** Twice as wide as what is seen. Scrolling text comes in from the hidden half. */
  readonly image: LedImage = new LedImage(2 * SIDE, SIDE);
  readonly animator: Animator;
  brightness: number = FULL;
  mode: number = displayModes.blackAndWhite;

  private readonly picturesShown: Map<Words, number> = new Map();
  private lastText: { readonly text: string; readonly endedAt: number } | undefined;

  constructor(private readonly board: Board) {
    this.animator = new Animator(board);
  }

  screenshot(): LedImage {
    const copy = new LedImage();
    copy.isScreenshot = true;
    copy.paste(this.image, 0);
    return copy;
  }

  /** As the eye sees them. */
  levels(): number[][] {
    const most = this.animator.enabled ? this.brightness : 0;
    const hasShades = this.mode === displayModes.greyscale;
    const seen = (level: number): number =>
      hasShades || level === 0 ? Math.min(level, most) : most;
    return this.screenshot()
      .rows()
      .map((row) => row.map(seen));
  }

  levelAt(x: number, y: number): number {
    return this.image.has(x, y) ? this.image.get(x, y) : NO_SUCH_PLACE;
  }

  set(x: number, y: number, level: number): void {
    this.image.set(x, y, level);
    this.board.changed();
  }

  setDimmed(x: number, y: number, brightness: number): void {
    const level = clamp(0, FULL, brightness | 0);
    if (level !== 0 && level !== FULL) this.mode = displayModes.greyscale;
    this.set(x, y, level);
  }

  /** One that is out of range changes nothing. */
  setBrightness(brightness: number): void {
    const level = brightness | 0;
    if (level >= 0 && level <= FULL) this.brightness = level;
    this.board.changed();
  }

  setMode(mode: number): void {
    if (mode !== this.mode) this.board.changed();
    this.mode = mode;
  }

  clear(): void {
    this.image.clear();
    this.board.changed();
  }

  /** Ends what is being shown, and clears the display. */
  stop(): void {
    this.animator.stop();
    this.clear();
  }

  /** Pauses only if the display is busy. */
  *plot(strip: Strip, offset: number): Task {
    if (this.animator.isBusy) yield* this.animator.waitUntilFree();
    this.paste(strip, -offset);
  }

  /** `name` is for a screen reader. */
  *show(strip: Strip, offset: number, ms: number, name?: Words): Task {
    const interval = ms | 0;
    if (interval < 0) return;
    yield* this.animator.waitUntilFree();
    if (name) this.announcePicture(name);
    this.paste(strip, -offset);
    if (interval > 0) yield* this.animator.play(still(), interval);
  }

  /** Moves the strip to the left, `step` columns a frame, from where its first `step` columns show. */
  *scroll(strip: Strip, step: number, ms: number): Task {
    const interval = ms | 0;
    if (interval <= 0) return;
    yield* this.animator.waitUntilFree();
    // The firmware keeps the stride, which points the other way, in 8 bits.
    const stride = (-step << 24) >> 24;
    if (stride > 0) this.board.warn("backwards", BACKWARDS);
    const frames = this.slide(strip, int16(SIDE - (step | 0)), stride);
    yield* this.animator.play(frames, stride === 0 ? 0 : interval);
  }

  *showText(text: string, ms: number): Task {
    const interval = Math.max(1, ms | 0);
    if (text === "") {
      this.clear();
      yield this.board.ticks(interval * SIDE);
    } else {
      yield* this.animator.waitUntilFree();
      this.announce(text);
      if (text.length > 1) {
        yield* this.animator.play(this.scrollText(text), interval);
      } else {
        this.print(text, 0);
        yield* this.animator.play(still(), interval * SIDE);
      }
    }
    this.lastText = { text, endedAt: this.board.time };
  }

  /** What has been pushed off the left edge leaves its last columns behind on the right. */
  private *slide(strip: Strip, start: number, stride: number): Frames {
    let column = start;
    do {
      if (column > 0) this.image.shiftLeft(-stride);
      this.paste(strip, column);
      column = int16(column + stride);
      yield;
    } while (stride !== 0 && column > SIDE + stride - strip.width);
  }

  private *scrollText(text: string): Frames {
    for (let frame = 0; frame < text.length * CHARACTER_WIDTH + SIDE; frame++) {
      if (frame % CHARACTER_WIDTH === 0) this.print(text[frame / CHARACTER_WIDTH] ?? " ", SIDE);
      this.image.shiftLeft(1);
      yield;
    }
  }

  /** A character that the font lacks leaves the display as it is. */
  private print(character: string, column: number): void {
    const glyph = glyphOf(character.charCodeAt(0) & 0xff);
    if (glyph) this.paste(glyph, column);
  }

  private paste(strip: Strip, column: number): void {
    this.image.paste(strip, column);
    this.board.changed();
  }

  /** Unless it is one that keeps coming round. */
  private announcePicture(name: Words): void {
    const { time } = this.board;
    const lastShown = this.picturesShown.get(name) ?? -Infinity;
    this.picturesShown.set(name, time);
    if (time - lastShown > PICTURE_REPEAT_MS) this.board.announce(name);
  }

  private announce(text: string): void {
    if (!hasGlyphs(text)) {
      this.board.warn(
        "font",
        words("The board has no picture for letters such as ä or é, so it leaves a gap for them."),
      );
    }
    const last = this.lastText;
    const repeated = last?.text === text && this.board.time - last.endedAt < REPEAT_MS;
    if (repeated || text.trim() === "") return;
    this.board.announce(text.trim());
  }
}

function* still(): Frames {
  yield;
}
