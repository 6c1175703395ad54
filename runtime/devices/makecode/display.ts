import type { Task } from "../../kernel/task";
import { words, type Words } from "../../words";
import type { Board } from "./board";
import { clamp } from "./clamp";
import { FULL, hasGlyphs, LedImage, SIDE, textStrip, type Strip } from "./image";

/** Pictures that wait their turn without a fiber are dropped past this many. */
const QUEUE_LENGTH = 1000;

/** Text that comes round again within this many milliseconds is not announced anew. */
const REPEAT_MS = 100;
const PICTURE_REPEAT_MS = 5000;

interface Turn {
  /** The display idles this long before a turn that had to wait. */
  readonly interval: number;
  begin?: () => void;
  cancelled?: boolean;
}

/** The 25 LEDs. Calls that show something take turns, with the timing of MakeCode's simulator. */
export class Display {
  readonly image: LedImage = new LedImage();
  brightness: number = FULL;
  greyscale: boolean = false;
  enabled: boolean = true;

  private turns: Turn[] = [];
  private readonly picturesShown: Map<Words, number> = new Map();
  private lastText: { readonly text: string; readonly endedAt: number } | undefined;

  constructor(private readonly board: Board) {}

  /** As the eye sees them. */
  levels(): number[][] {
    const most = this.enabled ? this.brightness : 0;
    const seen = (level: number): number =>
      this.greyscale || level === 0 ? Math.min(level, most) : most;
    return this.image.rows().map((row) => row.map(seen));
  }

  set(x: number, y: number, level: number): void {
    this.image.set(x, y, level);
    this.board.changed();
  }

  setDimmed(x: number, y: number, brightness: number): void {
    const level = clamp(0, this.brightness, brightness | 0);
    if (level !== 0 && level !== FULL) this.greyscale = true;
    this.set(x, y, level);
  }

  setBrightness(brightness: number): void {
    this.brightness = clamp(0, FULL, brightness | 0);
    this.board.changed();
  }

  clear(): void {
    this.image.clear();
    this.board.changed();
  }

  /** Draws without pausing: now, or else once the calls before it have had their turns. */
  plot(strip: Strip, offset: number): void {
    if (this.turns.length === 0) return this.paste(strip, offset, SIDE, 0);
    if (this.turns.length >= QUEUE_LENGTH) return;
    const turn: Turn = {
      interval: 0,
      begin: () => {
        if (turn.cancelled) return;
        this.paste(strip, offset, SIDE, 0);
        this.endTurn();
      },
    };
    this.turns.push(turn);
  }

  *show(strip: Strip, offset: number, interval: number): Task {
    yield* this.animate(interval, 1, () => this.paste(strip, offset, SIDE, 0));
  }

  /** Brings the strip in from the right, `step` columns a frame; from the left if negative. */
  *scroll(strip: Strip, step: number, interval: number): Task {
    const stride = step | 0 || 1;
    const size = Math.abs(stride);
    yield* this.animate(interval, Math.ceil(strip.width / size), (frame) => {
      const from = frame * stride + (stride > 0 ? 0 : strip.width - 1);
      this.image.shift(stride);
      this.paste(strip, from, Math.min(size, strip.width - from), stride > 0 ? SIDE - stride : 0);
    });
  }

  *showText(text: string, interval: number): Task {
    const step = Math.max(1, interval | 0);
    this.announce(text);
    if (text.length > 1) {
      yield* this.scroll(textStrip(`${text} `), 1, step);
    } else if (text.length === 1) {
      yield* this.show(textStrip(text), 0, step * SIDE);
    } else {
      this.clear();
      yield this.board.ticks(step * SIDE);
    }
    this.lastText = { text, endedAt: this.board.time };
  }

  /** Tells a screen reader of a picture, unless it is one that keeps coming round. */
  announcePicture(name: Words): void {
    const { time } = this.board;
    const lastShown = this.picturesShown.get(name) ?? -Infinity;
    this.picturesShown.set(name, time);
    if (time - lastShown > PICTURE_REPEAT_MS) this.board.announce(name.en, name.de);
  }

  /** Ends every call that is showing something or waiting to, and clears the display. */
  stop(): void {
    for (const turn of this.turns.splice(0)) {
      turn.cancelled = true;
      turn.begin?.();
    }
    this.clear();
  }

  private *animate(interval: number, frames: number, draw: (frame: number) => void): Task {
    const turn: Turn = { interval: interval | 0 };
    if (this.turns.push(turn) > 1) yield* this.sleep(turn);
    for (let frame = 0; frame < frames && !turn.cancelled; frame++) {
      draw(frame);
      this.beginLater(turn);
      yield* this.sleep(turn);
    }
    if (!turn.cancelled) this.endTurn();
  }

  private *sleep(turn: Turn): Task {
    yield (wake): void => {
      turn.begin = wake;
    };
  }

  private beginLater(turn: Turn): void {
    this.board.after(this.board.ticks(turn.interval), () => {
      const { begin } = turn;
      // Taken away first, so that `stop` can't wake the same fiber a second time.
      turn.begin = undefined;
      if (!turn.cancelled) begin?.();
    });
  }

  private endTurn(): void {
    this.turns.shift();
    if (this.turns.length > 0) this.beginLater(this.turns[0]);
  }

  private paste(strip: Strip, from: number, columns: number, to: number): void {
    const { levels } = this.image;
    this.image.paste(strip, from | 0, columns, to);
    if (this.greyscale && this.brightness < FULL) {
      levels.forEach((level, i) => (levels[i] = Math.min(level, this.brightness)));
    }
    this.board.changed();
  }

  private announce(text: string): void {
    if (!hasGlyphs(text)) {
      this.board.warn(
        "font",
        words(
          "The board has no picture for letters such as ä or é, so it leaves a gap for them.",
          "Die Platine hat kein Bild für Buchstaben wie ä oder ß und lässt dafür eine Lücke. Schreibe ae oder ss.",
        ),
      );
    }
    const last = this.lastText;
    const repeated = last?.text === text && this.board.time - last.endedAt < REPEAT_MS;
    if (repeated || text.trim() === "") return;
    this.board.announce(text.trim());
  }
}
