import type { Log } from "../../../runtime/kernel/log";
import type { SerialLine } from "../../../runtime/kernel/records";
import type { Problem } from "../../../runtime/problem";
import { words } from "../../../runtime/words";
import { inEnglish } from "../../../speech/speaker";
import type { FlowNode } from "./node";

/** A program that prints without a pause must not choke Node-RED, so lines wait their turn. */
const LINES_PER_STEP = 20;
const LINES_WAITING = 10_000;

export function describe({ message, place }: Problem): string {
  return inEnglish(
    place ? words("Line {line}: {reason}", { line: place.line, reason: message }) : message,
  );
}

/** Node-RED's debug sidebar, which gets each line and each problem once, in order. */
export class Sidebar {
  private readonly waiting: { text: string; level: "warn" | "error" }[] = [];
  private readonly told: Set<Problem> = new Set();
  private leftOut: number = 0;

  constructor(
    private readonly node: FlowNode,
    serial: Log<SerialLine>,
  ) {
    serial.listeners.push(({ text }) => {
      if (this.waiting.length < LINES_WAITING) this.waiting.push({ text, level: "warn" });
      else this.leftOut++;
    });
  }

  step(problems: readonly Problem[]): void {
    if (this.leftOut > 0) {
      const text = `Lines left out, because the program prints too fast: ${this.leftOut}.`;
      this.waiting.push({ text, level: "warn" });
      this.leftOut = 0;
    }
    for (const problem of problems.filter((each) => !this.told.has(each))) {
      this.told.add(problem);
      const level = problem.severity === "error" ? "error" : "warn";
      this.waiting.push({ text: describe(problem), level });
    }
    for (const { text, level } of this.waiting.splice(0, LINES_PER_STEP)) this.node[level](text);
  }
}
