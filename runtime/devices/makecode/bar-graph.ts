import { boardText } from "../../language/values";
import type { Board } from "./board";
import { FULL, SIDE } from "./image";

const STEPS = 16;
const STEPS_A_ROW = 3;
const MIDDLE = 2;

/** A graph with no top of its own keeps its largest value as the top for this long. */
const PEAK_MS = 10_000;

/** Lights the display from the bottom up, and each row from the middle outward. */
export class BarGraph {
  prints: boolean = true;
  private top: number = 0;
  private topSince: number = 0;

  plot(board: Board, value: number, high: number, print: boolean = this.prints): void {
    if (print) board.writeSerial(`${boardText(value)}\n`);
    if (isNaN(value)) return board.display.clear();
    const share = Math.abs(value) / this.topFor(Math.abs(value), high, board.millis);
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0; x < SIDE; x++) {
        const step = (SIDE - 1 - y) * STEPS_A_ROW + Math.abs(x - MIDDLE);
        board.display.set(x, y, step / STEPS > share ? 0 : FULL);
      }
    }
  }

  private topFor(size: number, high: number, now: number): number {
    if (high > 0) {
      this.top = high;
    } else if (size > this.top || now - this.topSince > PEAK_MS) {
      this.top = size;
      this.topSince = now;
    }
    if (this.top < STEPS * Number.EPSILON) this.top = 1;
    return this.top;
  }
}
