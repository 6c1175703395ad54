import { roomLimits, type RadioNote } from "./protocol";

/** The latest radio packets that this computer has sent, for those who were cut off meanwhile. */
export class Outbox {
  sent: number = 0;
  private readonly kept: { readonly wave: string; readonly until: number }[] = [];

  add(wave: string): void {
    this.sent++;
    this.kept.push({ wave, until: performance.now() + roomLimits.keptForMs });
    if (this.kept.length > roomLimits.packetsKept) this.kept.shift();
  }

  /** The packets from this number on, as far as they are kept. */
  since(number: number): Pick<RadioNote, "first" | "oldest" | "waves"> {
    while (this.kept[0]?.until < performance.now()) this.kept.shift();
    const oldest = this.sent - this.kept.length;
    const first = Math.min(Math.max(number, oldest), this.sent);
    return { first, oldest, waves: this.kept.slice(first - oldest).map(({ wave }) => wave) };
  }
}
