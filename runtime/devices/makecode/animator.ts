import type { Task } from "../../kernel/task";
import { words } from "../../words";
import type { Board } from "./board";

/** Draws a little each time that it is asked. Each `yield` stays on the display for one interval. */
export type Frames = Generator<void, void, void>;

interface Animation {
  readonly frames: Frames;
  readonly interval: number;
  onEnd?: () => void;
}

/** The firmware keeps an interval in 16 bits. */
const LONGEST_INTERVAL = 0xffff;

const SWITCHED_OFF = words(
  "The display is switched off, so the board waits here until it is on again.",
);

/**
 * Whose turn it is on the display. As in the firmware, the end of a turn wakes just one waiting call,
 * which goes to the back again if another has been quicker.
 */
export class Animator {
  private running: boolean = true;
  private current: Animation | undefined;
  /** One whose next frame fell due while the display was off. */
  private stalled: Animation | undefined;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly board: Board) {}

  get isBusy(): boolean {
    return this.current !== undefined;
  }

  get enabled(): boolean {
    return this.running;
  }

  enable(on: boolean): void {
    const { stalled } = this;
    this.running = on;
    this.stalled = undefined;
    if (stalled) this.advanceLater(stalled);
    this.board.changed();
  }

  *waitUntilFree(): Task {
    while (this.current) yield (wake): void => void this.waiting.push(wake);
  }

  /** For a free display. A timer draws the frames, whatever the program's other fibers do. */
  *play(frames: Frames, interval: number): Task {
    const animation: Animation = { frames, interval: interval & LONGEST_INTERVAL };
    this.current = animation;
    if (!this.running) this.board.warn("display off", SWITCHED_OFF);
    this.board.events.noteListening();
    frames.next();
    this.board.changed();
    this.advanceLater(animation);
    yield (wake): void => {
      animation.onEnd = wake;
    };
  }

  stop(): void {
    if (this.current) this.end(this.waiting.length);
  }

  private advanceLater(animation: Animation): void {
    this.board.after(this.board.ticks(animation.interval), () => {
      if (this.current !== animation || this.board.scheduler.isStopped) return;
      if (!this.running) this.stalled = animation;
      else if (animation.frames.next().done) this.end(1);
      else this.advanceLater(animation);
      this.board.changed();
    });
  }

  private end(woken: number): void {
    const { onEnd } = this.current!;
    this.current = undefined;
    onEnd?.();
    for (const wake of this.waiting.splice(0, woken)) wake();
  }
}
