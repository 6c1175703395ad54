import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { sortedOut } from "../../blocks/catalogue/waiting-stacks";
import type { Viewport } from "../../blocks/workspace/block-editor";
import { generateSource, type BlockProblem } from "../../codegen/generate/generate";
import type { Generated, WorkspaceJson } from "../../codegen/generate/generate";
import { sourceHash } from "../../codegen/source-hash";
import type { Extensions } from "../../runtime/api/package";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import type { Problem, Span } from "../../runtime/problem";
import type { Program } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import type { ExtensionsAtHand } from "../compiler/extensions";
import type { Reading } from "../compiler/service";
import { TypingBursts } from "../widgets/typing-bursts";
import { hasCodeForExtensions } from "./code-for-extensions";

/** Blocks, and how they relate to a source. */
export interface Rendition {
  readonly blocks: WorkspaceJson;
  /** The source that they stand for. Unknown for blocks from a file that have not been read yet. */
  readonly source?: string;
  readonly spans: Readonly<Record<string, Span>>;
  readonly problems: readonly BlockProblem[];
  /** Fresh from the text, and so not laid out yet. */
  readonly isRebuilt?: boolean;
  /** For as long as the user has placed no stack: what the editor laid them out for. */
  readonly arranged?: Fit;
}

export interface Fit {
  readonly paneWidth: number;
  readonly paneHeight: number;
  readonly scale: number;
}

export interface DraftHost {
  read(
    program: Program,
    previous: WorkspaceJson,
    lenient: boolean,
    extensions: Extensions | undefined,
  ): Promise<Reading>;
  /** The user has changed the program. Changes in a row with one `group` are one step to undo. */
  edited(program: Program, group?: string): void;
  /** Something else about the draft is new. */
  updated(): void;
}

const READING_DELAY_MS = 250;

const NO_BLOCKS: Rendition = { blocks: {}, spans: {}, problems: [] };

/** `before` stays on show until the source has been read, if the program's own blocks won't do. */
function storedRendition(
  program: Program,
  environment: Environment,
  before?: Rendition,
): Rendition {
  if (!program.blocks) return before ?? NO_BLOCKS;
  const blocks = sortedOut(program.blocks, catalogueFor(environment));
  const generated = generateSource(blocks, environment);
  const isExact = generated.source === program.source && !hasCodeForExtensions(blocks, environment);
  return isExact ? { blocks, ...generated } : (before ?? { blocks, spans: {}, problems: [] });
}

/** More than a key makes: a paste, a cut, a completion, or the end of a line. */
export function isMoreThanAKey(before: string, after: string): boolean {
  const lines = (text: string): number => text.split("\n").length;
  return Math.abs(after.length - before.length) > 2 || lines(after) !== lines(before);
}

/** One program while it is being edited. Its source is the truth, and its blocks follow. */
export class Draft {
  /** While other extensions are being read, it is still the one before. */
  environment: Environment;
  program: Program;
  rendition: Rendition;
  /** Why the blocks can't follow the source. It lasts until the next reading. */
  fault?: Problem;
  viewport?: Viewport;
  /** The last scale that the editor chose. Any other is the user's choice. */
  fitted?: Fit;
  /** The blocks that were on show with each earlier state, so that undoing needs no reading. */
  private earlier: WeakMap<Program, Rendition> = new WeakMap();
  private readonly bursts: TypingBursts = new TypingBursts();
  private timer?: ReturnType<typeof setTimeout>;
  private isReading: boolean = false;
  private awaitsExtensions: boolean;
  /** A source that has had blocks, and so keeps them although an extension has gone. */
  private trustedSource?: string;

  constructor(
    program: Program,
    private readonly host: DraftHost,
    extensions?: ExtensionsAtHand,
  ) {
    this.awaitsExtensions = extensions === "reading";
    this.environment = environmentOf(program, extensions === "reading" ? undefined : extensions);
    this.program = program;
    this.rendition = this.awaitsExtensions ? NO_BLOCKS : storedRendition(program, this.environment);
    this.catchUp(0);
  }

  /** Only then may the blocks be edited, or an edit would overwrite what was typed. */
  get isInStep(): boolean {
    return !this.awaitsExtensions && this.rendition.source === this.program.source;
  }

  /** Takes the program as the project has it: our own last edit, or a change from elsewhere. */
  receive(program: Program, extensions?: ExtensionsAtHand): void {
    const [before, awaited] = [this.program, this.awaitsExtensions];
    if (this.isInStep) this.trustedSource = before.source;
    this.awaitsExtensions = extensions === "reading";
    if (this.awaitsExtensions) this.fault = undefined;
    if (program !== before) this.earlier.set(before, this.rendition);
    this.program = program;
    // Loose blocks are not in the source, so they can be all that has changed.
    const hasSameBlocks = isSameData(program.blocks, before.blocks);
    const shown = hasSameBlocks && this.rendition !== NO_BLOCKS ? this.rendition : undefined;
    if (extensions !== "reading" && (awaited || extensions?.id !== this.extensions?.id)) {
      this.changeExtensions(extensions, shown);
    } else if (extensions === "reading" && !hasSameBlocks) {
      this.rendition = NO_BLOCKS;
    } else if (!hasSameBlocks || program.source !== before.source) {
      this.rendition =
        this.earlier.get(program) ?? storedRendition(program, this.environment, shown);
    } else return;
    this.catchUp(0);
  }

  get extensions(): Extensions | undefined {
    return this.environment.extensions;
  }

  type(source: string): void {
    if (source === this.program.source) return;
    const standsAlone = isMoreThanAKey(this.program.source, source);
    if (standsAlone) this.bursts.end();
    const group = standsAlone ? undefined : `typing ${this.bursts.keyed()}`;
    this.become(source, this.rendition, group, READING_DELAY_MS);
  }

  /** The blocks now say something else, so the source is written anew. */
  editBlocks(blocks: WorkspaceJson, generated: Generated, group: string): void {
    this.become(generated.source, { blocks, ...generated }, group);
  }

  /** The blocks say what they said, so the source stays as it is, to the byte. */
  moveBlocks(blocks: WorkspaceJson, generated: Generated, group: string): void {
    const { source } = this.program;
    const spans = generated.source === source ? generated.spans : this.rendition.spans;
    this.become(source, { blocks, source, spans, problems: generated.problems }, group);
  }

  /** The same blocks, as the workspace has laid them out. That is no edit. */
  settle(blocks: WorkspaceJson, arranged?: Fit): void {
    this.rendition = { ...this.rendition, blocks, isRebuilt: false, arranged };
  }

  /** For when the blocks are wanted now, and not once the typing has ended. */
  hurry(): void {
    this.catchUp(0);
  }

  /** For blocks from a file that turn out to be damaged. */
  rebuild(): void {
    this.rendition = { ...this.rendition, source: undefined };
    this.catchUp(0);
  }

  /** Gives up what was typed since the blocks last followed. It can be undone. */
  returnToBlocks(): void {
    const { rendition } = this;
    this.become(
      rendition.source ?? generateSource(rendition.blocks, this.environment).source,
      rendition,
    );
  }

  /** What the blocks on show said may no longer be what they say, so they stand for no source. */
  private changeExtensions(extensions: Extensions | undefined, shown?: Rendition): void {
    this.environment = environmentOf(this.program, extensions);
    this.earlier = new WeakMap();
    this.fault = undefined;
    const blocks = shown && sortedOut(shown.blocks, catalogueFor(this.environment));
    const before = blocks && { ...NO_BLOCKS, blocks, arranged: shown.arranged };
    this.rendition = storedRendition(this.program, this.environment, before);
  }

  private become(source: string, rendition: Rendition, group?: string, delayMs: number = 0): void {
    this.earlier.set(this.program, this.rendition);
    const stored = rendition.source !== undefined && {
      blocks: rendition.blocks,
      blocksFor: sourceHash(rendition.source),
    };
    this.program = { ...this.program, source, ...stored };
    this.rendition = rendition;
    this.catchUp(delayMs);
    this.host.edited(this.program, group);
  }

  private catchUp(delayMs: number): void {
    clearTimeout(this.timer);
    if (this.isInStep) this.fault = undefined;
    else this.timer = setTimeout(() => void this.read(), delayMs);
  }

  /** One reading at a time. An answer about a source or blocks that have changed since is dropped. */
  private async read(): Promise<void> {
    if (this.isReading || this.awaitsExtensions) return;
    const { program, rendition, environment } = this;
    const hadBlocks = rendition.blocks.blocks !== undefined;
    const lenient =
      !hadBlocks ||
      program.blocksFor === sourceHash(program.source) ||
      (program.source === this.trustedSource && rendition.source === undefined);
    this.isReading = true;
    const reading = await this.host
      .read(program, rendition.blocks, lenient, environment.extensions)
      .finally(() => (this.isReading = false));
    const isStale =
      program.source !== this.program.source ||
      rendition !== this.rendition ||
      environment !== this.environment;
    if (isStale || this.awaitsExtensions || this.isInStep) return this.catchUp(0);
    this.fault = reading.problems.find(({ lacks }) => lacks) ?? reading.problems.at(0);
    if (reading.blocks) {
      const { blocks, spans } = reading.blocks;
      const [{ source }, { arranged }] = [program, rendition];
      this.rendition = { blocks, spans, source, problems: [], isRebuilt: true, arranged };
    }
    this.host.updated();
  }
}
