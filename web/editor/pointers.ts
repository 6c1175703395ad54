import type { Marks } from "../../blocks/workspace/marks";
import type { BlockProblem } from "../../codegen/generate/generate";
import type { Problem, Span } from "../../runtime/problem";
import { currentLanguage, say } from "../../speech/reader";
import type { Draft } from "./draft";
import { blockAt } from "./spans";
import type { TextView } from "./text/text-view";

interface Scene {
  readonly draft: Draft;
  /** Each is absent while its view is hidden. */
  readonly marks?: Marks;
  readonly text?: TextView;
  readonly problems: readonly Problem[];
  readonly highlight: readonly Span[];
}

function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}

/** All that points at a block or a line: problems, highlights, the selection and the cursor. */
export class Pointers {
  private scene?: Scene;
  /** What each kind of pointer was last drawn from. */
  private readonly drawn: Map<string, readonly unknown[]> = new Map();
  /** A problem's offsets go stale with the next edit, but its block stays the same. */
  private readonly blocksAtFault: WeakMap<Problem, string | undefined> = new WeakMap();
  private selected?: string;
  private builds: number = 0;

  update(scene: Scene): void {
    const { draft, marks, text, problems, highlight } = scene;
    if (draft !== this.scene?.draft) this.selected = undefined;
    this.scene = scene;
    const forProblems = [draft, currentLanguage(), ...problems];
    const forBlocks = [marks, this.builds, draft.isInStep];
    if (this.isNew("markers", [text, ...forProblems])) text?.showProblems(problems);
    if (this.isNew("notes", [...forBlocks, ...forProblems])) this.showNotes(scene);
    if (this.isNew("selection", [text, draft.rendition])) this.markSelection();
    const spans = highlight.flatMap(({ start, end }) => [start, end]);
    if (this.isNew("highlight", [text, marks, draft, this.builds, ...spans])) this.highlight(scene);
  }

  blocksRebuilt(): void {
    this.builds++;
  }

  blockSelected(id: string | undefined): void {
    this.selected = id;
    if (id !== undefined && this.scene?.highlight.length === 0) this.scene.marks?.mark([]);
    this.markSelection();
  }

  cursorMoved(offset: number): void {
    this.markBlocks([{ start: offset, end: offset }]);
  }

  /** Returns whether it has one. */
  revealBlockOf(problem: Problem): boolean {
    const block = this.blockOf(problem);
    if (block !== undefined) this.scene?.marks?.reveal(block);
    return block !== undefined;
  }

  private isNew(name: string, from: readonly unknown[]): boolean {
    const before = this.drawn.get(name);
    this.drawn.set(name, from);
    return !before || !isSameList(before, from);
  }

  private get spans(): Readonly<Record<string, Span>> {
    const draft = this.scene?.draft;
    return draft?.isInStep ? draft.rendition.spans : {};
  }

  private markSelection(): void {
    if (!this.scene) return;
    const { selected, spans } = this;
    const isMarked = selected !== undefined && Object.hasOwn(spans, selected);
    this.scene.text?.mark(isMarked ? [spans[selected]] : this.scene.highlight);
  }

  private markBlocks(spans: readonly Span[]): void {
    const marks = this.scene?.marks;
    if (!marks) return;
    const ids = spans.flatMap((span) => blockAt(this.spans, span) ?? []);
    marks.mark(ids);
    if (ids.length > 0) marks.reveal(ids[0]);
  }

  private highlight({ highlight, text }: Scene): void {
    this.markBlocks(highlight);
    if (highlight.length > 0) text?.mark(highlight);
    else this.markSelection();
  }

  private blockOf(problem: BlockProblem): string | undefined {
    if (problem.block !== undefined) return problem.block;
    const known = this.blocksAtFault.get(problem);
    if (known !== undefined && Object.hasOwn(this.spans, known)) return known;
    const block = problem.place && blockAt(this.spans, problem.place);
    this.blocksAtFault.set(problem, block);
    return block;
  }

  private showNotes({ marks, problems }: Scene): void {
    marks?.showNotes(
      problems.flatMap((problem) => {
        const block = this.blockOf(problem);
        const { severity, message } = problem;
        return block === undefined ? [] : { block, severity, text: say(message) };
      }),
    );
  }
}
