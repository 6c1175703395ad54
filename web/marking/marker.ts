import type { Words } from "../../runtime/words";
import { UserError } from "../../runtime/words";
import type { Marks } from "../../src/checks/marks";
import { fromLinkHash } from "../../src/project/share-link";
import { runChecks } from "../checks/run-checks";
import { Signal } from "../widgets/signal";
import { classList, type Scheme, type Work } from "./class-list";

/** Runs the teacher's checks on each pupil's work, one after another, while the table is open. */
class Marker {
  readonly changed: Signal = new Signal();
  private marks: WeakMap<Work, Marks> = new WeakMap();
  private scheme: Scheme | undefined;
  private running: AbortController | undefined;

  marksOf(work: Work): Marks | undefined {
    if (work.fault) return failedWith(work.fault);
    return this.scheme === classList.scheme ? this.marks.get(work) : undefined;
  }

  catchUp(): void {
    if (this.scheme !== classList.scheme) {
      this.stop();
      [this.scheme, this.marks] = [classList.scheme, new WeakMap()];
    }
    if (this.running || !this.scheme) return;
    this.running = new AbortController();
    void this.markAll(this.scheme, this.running.signal);
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
  }

  private async markAll(scheme: Scheme, signal: AbortSignal): Promise<void> {
    const next = (): Work | undefined => classList.all.find((work) => !this.marksOf(work));
    for (let work = next(); work; work = next()) {
      const marks = await mark(work, scheme, signal);
      if (signal.aborted) return;
      this.marks.set(work, marks);
      this.changed.emit();
    }
    this.running = undefined;
  }
}

function failedWith(message: Words): Marks {
  return { problems: [{ severity: "error", message }], checks: [] };
}

async function mark(work: Work, { checks, seeds }: Scheme, signal: AbortSignal): Promise<Marks> {
  try {
    return await runChecks(fromLinkHash(work.link!), checks, { seeds, signal });
  } catch (error) {
    return failedWith(wordsFor(error));
  }
}

/** Whatever goes wrong with one pupil's work stays in that pupil's row. */
export function wordsFor(error: unknown): Words {
  return error instanceof UserError ? error.words : { en: String(error), de: String(error) };
}

export const marker: Marker = new Marker();
