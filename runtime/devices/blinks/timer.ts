const NEVER = 0xffff_ffff;

/** blinklib's `Timer`: a moment on the tile's 32-bit clock. A new one has already run out. */
export class Timer {
  private endsAt: number = 0;

  set(now: number, ms: number): void {
    this.endsAt = (now + (ms >>> 0)) >>> 0;
  }

  add(ms: number): void {
    this.endsAt = Math.min(this.endsAt + (ms & 0xffff), NEVER);
  }

  never(): void {
    this.endsAt = NEVER;
  }

  isExpired(now: number): boolean {
    return now > this.endsAt;
  }

  remaining(now: number): number {
    return Math.max(this.endsAt - now, 0);
  }
}
