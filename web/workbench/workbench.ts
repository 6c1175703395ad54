import type { ExtensionWish } from "../../blocks/base/extension-wish";
import { deviceKind } from "../../runtime/devices";
import type { Place, Span } from "../../runtime/problem";
import { furtherFile, keyOfPath } from "../../src/project/further-files";
import { isHiddenIn } from "../../src/project/lesson";
import type { Program, Project } from "../../src/project/project";
import type { Change } from "../../src/project/take-back";
import { extensionsArrived, extensionsAtHand, type ExtensionsAtHand } from "../compiler/extensions";
import { BenchController, type RestartOptions } from "../running/bench-controller";
import { benchViewFor, isCrowded, type BenchView } from "./bench-views";
import { Debugging } from "./debugging";
import { libraryChanged } from "../storage/library";
import type { ProjectStore } from "../storage/project-store";
import { Signal, type Unsubscribe } from "../widgets/signal";
import { ProgramIdentities } from "./program-identities";
import { firstSide, sideWith, type Side } from "./sides";

export type EditorView = "blocks" | "both" | "text" | "cpp";

/** In a program's main file, unless it names another. */
export type Mark = Span & Pick<Place, "file">;

/** What is on show. None of it is saved with the project. */
export interface Layout {
  /** The id of the program whose tab is open. */
  readonly program: string;
  /** One of its further files, or of a package's, if that is open in place of its main one. */
  readonly file?: string;
  readonly view: EditorView;
  /** The bench fills the window. */
  readonly playing: boolean;
  /** The id of the drawer's open panel. */
  readonly panel: string | undefined;
  /** What a phone shows. */
  readonly side: Side;
  /** Marked in the open program. */
  readonly highlight: readonly Mark[];
  readonly markedDevices: ReadonlySet<string>;
  /** Chosen on the floor, to be worked on together. */
  readonly chosenDevices: ReadonlySet<string>;
  /** Set once the user has chosen. Until then it follows the project. */
  readonly benchView?: BenchView;
  /** The toolbox is whole, although the lesson has a smaller one. */
  readonly allBlocks?: boolean;
}

/** An open project with its running bench: all that a panel or a tool is given to work on. */
export class Workbench {
  /** The project, its saving, the layout, or the bench's state or problems. Not each frame. */
  readonly changed: Signal = new Signal();
  /** The project is being left. */
  readonly closed: Signal = new Signal();
  /** The user has given the open program these. */
  readonly extensionsAdded: Signal<ExtensionWish> = new Signal();
  readonly bench: BenchController;
  readonly debugging: Debugging;
  readonly identities: ProgramIdentities;
  layout: Layout;
  private wasCrowded: boolean;

  constructor(readonly store: ProjectStore) {
    this.identities = new ProgramIdentities(store.project.programs);
    this.wasCrowded = isCrowded(store.project);
    this.layout = {
      program: store.project.programs[0].id,
      view: "blocks",
      playing: false,
      panel: undefined,
      side: firstSide(store.project),
      highlight: [],
      markedDevices: new Set(),
      chosenDevices: new Set(),
    };
    // First, so that all who hear of a change find the identities and the layout up to date.
    this.closed.on(store.changed.on(() => this.followStore()));
    this.bench = new BenchController(store, (program) => this.markSpans(program, []));
    this.debugging = new Debugging(this);
    this.bench.changed.on(() => this.changed.emit());
    const subscriptions: Unsubscribe[] = [
      store.stepped.on((change) => this.showChange(change)),
      extensionsArrived.on(() => this.changed.emit()),
      libraryChanged.on((id) => id === store.id && void store.catchUp()),
    ];
    for (const stop of subscriptions) this.closed.on(stop);
  }

  get project(): Project {
    return this.store.project;
  }

  /** The program whose tab is open. */
  get program(): Program {
    const { programs } = this.project;
    return programs.find(({ id }) => id === this.layout.program) ?? programs[0];
  }

  /** Those of the open program. */
  get extensions(): ExtensionsAtHand {
    return extensionsAtHand(this.project, this.program);
  }

  /** The main file stands in for one that is gone, or that a lesson hides. */
  get file(): string | undefined {
    const { file } = this.layout;
    return file !== undefined && this.canOpen(file) ? file : undefined;
  }

  canOpen(path: string): boolean {
    const { project, program, extensions } = this;
    const key = keyOfPath(program, path);
    if (extensions === "reading") return key === undefined || !isHiddenIn(project, key);
    return furtherFile(project, program, path, extensions) !== undefined;
  }

  /** A program that has no C++ shows its blocks alone. */
  get view(): EditorView {
    const { view } = this.layout;
    return view === "cpp" && deviceKind(this.program.device).dialect !== "cpp" ? "blocks" : view;
  }

  /** The editor stands in for a lesson that is gone, and for a drawer that is closed. */
  get side(): Side {
    const { side, panel, playing } = this.layout;
    if (playing) return "bench";
    const isGone = side === "lesson" ? !this.project.lesson : side === "tools" && !panel;
    return isGone ? "editor" : side;
  }

  get showsFloor(): boolean {
    return benchViewFor(this.project, this.layout.benchView) === "floor";
  }

  /** Opening a panel turns a phone to it. */
  arrange(change: Partial<Layout>): void {
    const side = change.panel ? sideWith(change.panel) : this.layout.side;
    this.layout = { ...this.layout, side, ...change };
    this.changed.emit();
  }

  /** Opens a program's tab, and marks the blocks and lines at these spans until the next edit. */
  markSpans(program: string, spans: readonly Mark[]): void {
    const file = spans.at(0)?.file;
    this.arrange({ program, file, highlight: spans, playing: false, side: "editor" });
  }

  markDevices(devices: Iterable<string>): void {
    this.arrange({ markedDevices: new Set(devices) });
  }

  chooseDevices(devices: Iterable<string>): void {
    this.arrange({ chosenDevices: new Set(devices) });
  }

  /** Opens a run on the timeline, paused at a moment, with some devices marked. */
  openRun(run: RestartOptions & { readonly at: number }, marked: Iterable<string> = []): void {
    this.bench.restart(run);
    this.arrange({ panel: "time", markedDevices: new Set(marked), playing: false });
  }

  close(): void {
    this.bench.close();
    this.closed.emit();
  }

  private followStore(): void {
    const open = this.identities.of(this.layout.program);
    this.identities.follow(this.project.programs);
    const { chosenDevices } = this.layout;
    const left = this.project.devices.map(({ id }) => id).filter((id) => chosenDevices.has(id));
    // Cards that were chosen for two devices are no wish for thirty.
    const hasFilled = !this.wasCrowded && isCrowded(this.project);
    this.wasCrowded = isCrowded(this.project);
    this.arrange({
      ...(hasFilled && { benchView: undefined }),
      program: this.identities.idOf(open) ?? this.program.id,
      chosenDevices: left.length < chosenDevices.size ? new Set(left) : chosenDevices,
    });
  }

  /** An undo in a program that is not on show would seem to do nothing. */
  private showChange({ before, after }: Change): void {
    const changed = after.programs.filter((program) => !before.programs.includes(program));
    const isShown = changed.length === 0 || changed.includes(this.program);
    this.arrange({ highlight: [], ...(!isShown && { program: changed[0].id }) });
    const now = this.program;
    const was = before.programs.find(({ id }) => id === now.id);
    if (!was || was === now) return;
    const file = Object.entries(now.files ?? {}).find(([name, text]) => was.files?.[name] !== text);
    if (file || was.source !== now.source) this.arrange({ file: file?.[0] });
  }
}
