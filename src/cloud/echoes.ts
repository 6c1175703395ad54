/** A broker that hasn't sent a message back by now never will. */
const PATIENCE_MS = 30_000;

/**
 * The messages that we have published and not yet heard back. A broker sends each to all who
 * subscribe, its sender too, and MQTT 3.1.1 has no way to ask it not to.
 */
export class Echoes {
  private awaited: { readonly key: string; readonly until: number }[] = [];

  constructor(private readonly now: () => number = (): number => performance.now()) {}

  expect(topic: string, payload: string): void {
    const now = this.now();
    while (this.awaited[0]?.until < now) this.awaited.shift();
    this.awaited.push({ key: `${topic}\0${payload}`, until: now + PATIENCE_MS });
  }

  /** Says whether this is one of them, and crosses it off. */
  take(topic: string, payload: string): boolean {
    const [wanted, now] = [`${topic}\0${payload}`, this.now()];
    const index = this.awaited.findIndex(({ key, until }) => key === wanted && until >= now);
    if (index >= 0) this.awaited.splice(index, 1);
    return index >= 0;
  }

  clear(): void {
    this.awaited = [];
  }
}
