/** Questions that come within this time get one answer, as when a whole class connects at once. */
const GATHER_MS = 200;

/** Does a thing once, a moment after it was first asked for, however often it is asked meanwhile. */
export class Gathering {
  private readonly timers: Map<string, ReturnType<typeof setTimeout>> = new Map();

  soon(subject: string, action: () => void): void {
    if (this.timers.has(subject)) return;
    const act = (): void => {
      this.timers.delete(subject);
      action();
    };
    this.timers.set(subject, setTimeout(act, GATHER_MS));
  }

  cancel(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
  }
}
