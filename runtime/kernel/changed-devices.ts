/** The devices whose pictures are out of date. */
export class ChangedDevices {
  private readonly ids: Set<string> = new Set();
  /** A loop of pin calls adds one id millions of times, and the set would be most of its cost. */
  private latest: string | undefined = undefined;

  add(id: string): void {
    if (id !== this.latest) this.ids.add((this.latest = id));
  }

  /** Those that have changed since the last call. */
  take(): string[] {
    const ids = [...this.ids];
    this.ids.clear();
    this.latest = undefined;
    return ids;
  }
}
