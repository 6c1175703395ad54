import pc from "picocolors";

const WIDTH = 30;
const REDRAW_MS = 100;
/** Work that ends sooner shows no bar. */
const PATIENCE_MS = 400;

/** A bar on the terminal's last line. It draws nothing into a pipe or a file. */
export class ProgressBar {
  private nextDraw: number = performance.now() + PATIENCE_MS;
  private drawn: boolean = false;

  show(fraction: number, label: string): void {
    if (!process.stderr.isTTY || performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_MS;
    const done = Math.round(fraction * WIDTH);
    this.clear();
    process.stderr.write(`${pc.magenta("█".repeat(done))}${"░".repeat(WIDTH - done)} ${label}`);
    this.drawn = true;
  }

  clear(): void {
    if (!this.drawn) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
    this.drawn = false;
  }
}
