import type { Problem } from "../../runtime/problem";
import { verbatim, type Words } from "../../runtime/words";
import { UserError } from "../../runtime/words";
import { onBench, onlyKindOf, type Seated } from "../../src/checks/checked-bench";
import type { Marks } from "../../src/checks/marks";
import { withLoan } from "../../src/lessons/handed-out";
import type { Project } from "../../src/project/project";
import { projectOf } from "../../src/project/project-file";
import { readLink } from "../../src/project/share-link";
import { runChecks } from "../checks/run-checks";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { storedWords } from "../storage/stored-words";
import { Signal } from "../widgets/signal";
import { classList, type Scheme } from "./class-list";
import type { Work } from "./rows";

/** Runs the teacher's checks on each pupil's work, one after another, while the table is open. */
class Marker {
  readonly changed: Signal = new Signal();
  private marks: WeakMap<Work, Marks> = new WeakMap();
  private scheme: Scheme | undefined;
  private running: AbortController | undefined;

  marksOf(work: Work): Marks | undefined {
    if (work.fault) return failedWith(storedWords(work.fault));
    return this.scheme === classList.scheme ? this.marks.get(work) : undefined;
  }

  /** Whether each pupil's latest work has its marks. */
  get isDone(): boolean {
    return classList.rows.every(({ latest }) => this.marksOf(latest));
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
    const next = (): Work | undefined => {
      const { rows } = classList;
      const inOrder = [...rows.map((row) => row.latest), ...rows.flatMap((row) => row.earlier)];
      return inOrder.find((work) => !this.marksOf(work));
    };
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

/** A bare source file keeps the built-in extensions that it calls. */
function forKind({ name, programs: [{ source, uses }] }: Project, kind: string): Project {
  const project = projectOf(name, kind, source);
  return uses ? { ...project, programs: [{ ...project.programs[0], uses }] } : project;
}

/** One that does without is lent nothing: a package acts as it starts, which could change the marks. */
async function needsLoan(project: Project): Promise<boolean> {
  const [program] = project.programs;
  return !(await compiler.compile(program, await loadExtensions(project, program))).program;
}

/** A pupil's work on the bench that it is marked on. Throws a `UserError` if it can't be put there. */
export async function asMarked(work: Work, scheme: Scheme | undefined): Promise<Seated> {
  const { link, isBareSource, notes = [] } = work;
  const { project: given, problems } = readLink(link!);
  const kind = isBareSource && onlyKindOf(scheme?.bench);
  const own = kind ? forKind(given, kind) : given;
  const loan = isBareSource && scheme?.loan;
  const project = loan && (await needsLoan(own)) ? withLoan(own, loan) : own;
  const seated = onBench(project, scheme?.bench, scheme?.checks ?? []);
  // Her programs are marked all the same.
  const leftOut = [...notes, ...errorsIn(problems)].map((message): Problem => ({
    severity: "warning",
    message,
  }));
  return { ...seated, problems: [...leftOut, ...seated.problems] };
}

export function errorsIn(problems: readonly Problem[]): Words[] {
  return problems.filter(({ severity }) => severity === "error").map(({ message }) => message);
}

async function mark(work: Work, scheme: Scheme, signal: AbortSignal): Promise<Marks> {
  try {
    const { project, problems } = await asMarked(work, scheme);
    const marks = await runChecks(project, scheme.checks, { seeds: scheme.seeds, signal });
    return { ...marks, problems: [...problems, ...marks.problems] };
  } catch (error) {
    return failedWith(wordsFor(error));
  }
}

/** Whatever goes wrong with one pupil's work stays in that pupil's row. */
export function wordsFor(error: unknown): Words {
  return error instanceof UserError ? error.words : verbatim(String(error));
}

export const marker: Marker = new Marker();
