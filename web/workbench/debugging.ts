import type { DebugView } from "../../runtime/kernel/debugger";
import type { Place } from "../../runtime/problem";
import type { Program } from "../../src/project/project";
import type { Workbench } from "./workbench";
import { Signal } from "../widgets/signal";
import { movedLines } from "./moved-lines";

export const DEBUG_PANEL = "debug";

/** What the editor shows of the debugger, for one program. */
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

const NONE: ReadonlySet<number> = new Set();

/** The debugger is on from when its panel is opened until the drawer is closed. */
export class Debugging {
  /** Its marks in the editor. Up to once a frame. */
  readonly changed: Signal = new Signal();
  isOn: boolean = false;

  /** By the program's identity, so that they outlast a rename. */
  private breakpoints: WeakMap<object, Breakpoints> = new WeakMap();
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
    return this.workbench.project.programs.some((program) => this.linesOf(program).size > 0);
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

  marksFor(program: Program): DebugMarks | undefined {
    if (!this.isOn) return undefined;
    const { id } = program;
    const { bench } = this.workbench;
    const view = bench.isBehind(id) ? undefined : bench.debugView;
    const compiled = view && bench.run?.plan.programs.find((each) => each.id === id);
    const breakpoints = this.linesOf(program);
    return {
      stops: compiled?.stops ?? [],
      breakpoints,
      running: (view && this.view?.running) ?? [],
      halt: view?.halt?.program === id ? view.halt.place : undefined,
      toggle: (line): void => {
        const lines = new Set(breakpoints);
        if (!lines.delete(line)) lines.add(line);
        this.setLines(program, lines);
        this.workbench.changed.emit();
      },
    };
  }

  /** Counted in the program's present text. */
  private linesOf({ id, source }: Program): ReadonlySet<number> {
    const identity = this.workbench.identities.of(id);
    const set = identity && this.breakpoints.get(identity);
    if (!set?.lines.size) return NONE;
    return set.source === source ? set.lines : movedLines(set.lines, set.source, source);
  }

  private setLines({ id, source }: Program, lines: ReadonlySet<number>): void {
    const identity = this.workbench.identities.of(id);
    if (identity) this.breakpoints.set(identity, { source, lines });
  }

  private follow(): void {
    const { layout, project, bench } = this.workbench;
    this.isOn = layout.panel === DEBUG_PANEL || (this.isOn && layout.panel !== undefined);
    for (const program of project.programs) this.setLines(program, this.linesOf(program));
    const breakpoints = project.programs
      .map((program) => [program.id, [...this.linesOf(program)]] as const)
      .filter(([, lines]) => lines.length > 0);
    const orders = this.isOn ? { breakpoints, watched: this.watched } : undefined;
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
      if (halt)
        this.workbench.arrange({ program: halt.program, panel: DEBUG_PANEL, playing: false });
    }
    const marks = JSON.stringify([watched, running, halt?.place]);
    if (marks !== this.marksShown) this.changed.emit();
    this.marksShown = marks;
  }
}
