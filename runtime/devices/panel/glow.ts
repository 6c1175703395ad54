/** The eye blends what happens within this time. */
const GLANCE_MS = 20;

/** An LED that changes more often than this in a glance looks dimmed, not blinking. */
const BLENDED_CHANGES = 2;

/** An LED's brightness as the eye sees it, 0 to 255, even when a loop switches it very quickly. */
export class Glow {
  private level: number = 0;
  /** The mean of the last whole glance, if that was a busy one. */
  private blend: number | undefined;
  private glance: number = 0;
  private changes: number = 0;
  /** The light given in this glance up to `countedUntil`, in levels times milliseconds. */
  private light: number = 0;
  private countedUntil: number = 0;

  /** `lookAgain` is asked for a call of `seenAt` after a delay: a blend starts or ends unasked. */
  constructor(private readonly lookAgain: (ms: number) => void) {}

  set(level: number, time: number): void {
    if (level === this.level) return;
    this.advance(time);
    this.level = level;
    if (++this.changes === BLENDED_CHANGES + 1) this.lookAgain(2 * GLANCE_MS);
  }

  seenAt(time: number): number {
    this.advance(time);
    return this.blend ?? this.level;
  }

  private advance(time: number): void {
    if (time <= this.countedUntil) return;
    const glance = Math.floor(time / GLANCE_MS);
    if (glance > this.glance) {
      this.countUntil((this.glance + 1) * GLANCE_MS);
      const blended = glance === this.glance + 1 && this.changes > BLENDED_CHANGES;
      this.blend = blended ? Math.round(this.light / GLANCE_MS) : undefined;
      this.glance = glance;
      this.changes = 0;
      this.light = 0;
      this.countedUntil = glance * GLANCE_MS;
    }
    this.countUntil(time);
  }

  private countUntil(time: number): void {
    this.light += this.level * (time - this.countedUntil);
    this.countedUntil = time;
  }
}
