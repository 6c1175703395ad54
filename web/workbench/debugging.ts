import type { DebugView } from "../../runtime/kernel/debugger";
import type { Place } from "../../runtime/problem";
import { furtherFile, keyOfPath } from "../../src/project/further-files";
import { isHiddenIn } from "../../src/project/lesson";
import type { Program } from "../../src/project/project";
import { extensionsAtHand } from "../compiler/extensions";
import type { Workbench } from "./workbench";
import { Signal } from "../widgets/signal";
import { movedLines } from "./moved-lines";

export const DEBUG_PANEL = "debug";

/** What the editor shows of the debugger, for one file of a program. */
export interface DebugMarks {
  /** The statements that can have a breakpoint. */
  readonly stops: readonly Place[];
  readonly breakpoints: ReadonlySet<number>;
  readonly running: readonly Place[];
  readonly halt?: Place;
  toggle(line: number): void;
}

interface Breakpoints {
  /** The text that the lines are counted in. */
  readonly source: string;
  readonly lines: ReadonlySet<number>;
}

/** What a step does at the edge of a package. */
export type Stride = "over" | "into" | "out";

/** Absent for a program's main file. */
type File = Place["file"];

const NONE: ReadonlySet<number> = new Set();

const stopsByFile = new WeakMap<readonly Place[], Map<File, Place[]>>();

/** The same list each time, so that the editor needn't draw its dots again. */
function stopsIn(stops: readonly Place[] | undefined, file: File): readonly Place[] {
  if (!stops) return [];
  if (!stopsByFile.has(stops)) stopsByFile.set(stops, new Map());
  const byFile = stopsByFile.get(stops)!;
  const own = byFile.get(file) ?? stops.filter((stop) => stop.file === file);
  byFile.set(file, own);
  return own;
}

/** The debugger is on from when its panel is opened until the drawer is closed. */
export class Debugging {
  /** Its marks in the editor. Up to once a frame. */
  readonly changed: Signal = new Signal();
  isOn: boolean = false;

  /** By the program's identity, so that they outlast a rename. */
  private breakpoints: WeakMap<object, Map<File, Breakpoints>> = new WeakMap();
  private stride: Stride = "over";
  private chosen: string | undefined;
  private ordersSent: string | undefined;
  private marksShown: string | undefined;
  private haltShown: string | undefined;

  constructor(private readonly workbench: Workbench) {
    workbench.changed.on(() => this.follow());
    workbench.bench.updated.on(() => this.onUpdate());
  }

  /** The chosen device if it runs the open program, or else the first that does. */
  get watched(): string | undefined {
    const { bench, program } = this.workbench;
    const runners = bench.shownDevices.filter((device) => device.program === program.id);
    return (runners.find(({ id }) => id === this.chosen) ?? runners[0])?.id;
  }

  /** Nothing while the bench's latest answer is still about the device that was watched before. */
  get view(): DebugView | undefined {
    const { debugView } = this.workbench.bench;
    return debugView?.watched === this.watched ? debugView : undefined;
  }

  get hasBreakpoints(): boolean {
    return this.workbench.project.programs.some(
      (program) => this.filesWithStops(program).length > 0,
    );
  }

  /** Whether the open program has a package whose insides can be seen. */
  get canStepInto(): boolean {
    const { project, program } = this.workbench;
    return this.packagesOf(program).some((key) => !isHiddenIn(project, key));
  }

  /** Plays on up to the watched device's next statement. */
  step(stride: Stride): void {
    this.stride = stride;
    this.follow();
    this.workbench.bench.resume(this.watched);
  }

  watch(device: string): void {
    this.chosen = device;
    const { program } = this.workbench.project.devices.find(({ id }) => id === device) ?? {};
    this.workbench.arrange(program === undefined ? {} : { program });
  }

  clearBreakpoints(): void {
    this.breakpoints = new WeakMap();
    this.workbench.changed.emit();
  }

  marksFor(program: Program, file?: File): DebugMarks | undefined {
    if (!this.isOn) return undefined;
    const { id } = program;
    const { bench } = this.workbench;
    const view = bench.isBehind(id) ? undefined : bench.debugView;
    const compiled = view && bench.run?.plan.programs.find((each) => each.id === id);
    const breakpoints = this.linesOf(program, file);
    const { halt } = view ?? {};
    return {
      stops: stopsIn(compiled?.stops, file),
      breakpoints,
      running: (view && this.view?.running.filter((place) => place.file === file)) ?? [],
      halt: halt?.program === id && halt.place.file === file ? halt.place : undefined,
      toggle: (line): void => {
        const lines = new Set(breakpoints);
        if (!lines.delete(line)) lines.add(line);
        this.setLines(program, file, lines);
        this.workbench.changed.emit();
      },
    };
  }

  private packagesOf(program: Program): string[] {
    const extensions = extensionsAtHand(this.workbench.project, program);
    if (extensions === "reading") return [...(program.uses ?? [])];
    return extensions?.packages.flatMap(({ key, role }) => (role === "used" ? key : [])) ?? [];
  }

  private textOf(program: Program, file: File): string | undefined {
    if (file === undefined) return program.source;
    const { project } = this.workbench;
    const extensions = extensionsAtHand(project, program);
    const read = extensions === "reading" ? undefined : extensions;
    return furtherFile(project, program, file, read)?.text;
  }

  private setsOf({ id }: Program): Map<File, Breakpoints> {
    const identity = this.workbench.identities.of(id) ?? {};
    if (!this.breakpoints.has(identity)) this.breakpoints.set(identity, new Map());
    return this.breakpoints.get(identity)!;
  }

  private filesWithStops(program: Program): File[] {
    return [...this.setsOf(program).keys()].filter((file) => this.linesOf(program, file).size > 0);
  }

  /** Counted in the file's present text. */
  private linesOf(program: Program, file: File): ReadonlySet<number> {
    const set = this.setsOf(program).get(file);
    const source = set?.lines.size ? this.textOf(program, file) : undefined;
    if (!set || source === undefined) return NONE;
    return set.source === source ? set.lines : movedLines(set.lines, set.source, source);
  }

  private setLines(program: Program, file: File, lines: ReadonlySet<number>): void {
    const source = this.textOf(program, file);
    if (source !== undefined) this.setsOf(program).set(file, { source, lines });
  }

  /** Unless a step is to go into them: all packages but the open one and those with a breakpoint. */
  private steppedOver(): string[] {
    const { project, program: open, file } = this.workbench;
    const keysOf = (program: Program, files: readonly File[]): (string | undefined)[] =>
      files.map((each) => each && keyOfPath(program, each));
    const entered = [
      ...keysOf(open, [file]),
      ...project.programs.flatMap((program) => keysOf(program, this.filesWithStops(program))),
    ];
    const isEntered = (key: string): boolean =>
      this.stride === "into" || (this.stride === "over" && entered.includes(key));
    const keys = new Set(project.programs.flatMap((program) => this.packagesOf(program)));
    return [...keys].filter((key) => isHiddenIn(project, key) || !isEntered(key));
  }

  private follow(): void {
    const { layout, project, bench } = this.workbench;
    this.isOn = layout.panel === DEBUG_PANEL || (this.isOn && layout.panel !== undefined);
    for (const program of project.programs) {
      for (const file of this.setsOf(program).keys())
        this.setLines(program, file, this.linesOf(program, file));
    }
    const breakpoints = project.programs.flatMap((program) =>
      this.filesWithStops(program).map(
        (file) => [program.id, [...this.linesOf(program, file)], file] as const,
      ),
    );
    const orders = this.isOn
      ? { breakpoints, watched: this.watched, stepsOver: this.steppedOver() }
      : undefined;
    if (JSON.stringify(orders) === this.ordersSent) return;
    this.ordersSent = JSON.stringify(orders);
    bench.setDebugOrders(orders);
  }

  private onUpdate(): void {
    const { watched, running, halt } = this.workbench.bench.debugView ?? {};
    const halted = JSON.stringify(halt);
    if (halted !== this.haltShown) {
      this.haltShown = halted;
      this.chosen = halt?.device ?? this.chosen;
      if (halt) {
        const { program, place } = halt;
        this.stride = "over";
        this.workbench.arrange({ program, file: place.file, panel: DEBUG_PANEL, playing: false });
      }
    }
    const marks = JSON.stringify([watched, running, halt?.place]);
    if (marks !== this.marksShown) this.changed.emit();
    this.marksShown = marks;
  }
}
