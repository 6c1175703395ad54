/** So many a second. */
export class Allowance {
  private since: number = -Infinity;
  private used: number = 0;

  constructor(private readonly perSecond: number) {}

  /** Says whether there was enough left. */
  take(amount: number = 1): boolean {
    const now = performance.now();
    if (now - this.since >= 1000) [this.since, this.used] = [now, 0];
    this.used += amount;
    return this.used <= this.perSecond;
  }
}
