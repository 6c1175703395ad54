import type { CompiledProgram } from "../../runtime/kernel/plan";
import type { Problem } from "../../runtime/problem";
import type { Project } from "../../src/project/project";
import { loadExtensions } from "../compiler/extensions";
import type { ProjectStore } from "../storage/project-store";
import { buildProgram, isBuildOf, type Build } from "./builds";
import { withDrawerName } from "./drawer-names";

export interface BuilderOwner {
  /** Every program is compiled as the project now has it. */
  caughtUp(): void;
  fail(): void;
}

/** Keeps a project's programs compiled. Edits that arrive meanwhile are taken together afterwards. */
export class Builder {
  private builds: ReadonlyMap<string, Build> = new Map();
  private built: Project | undefined;
  private debug: boolean = false;
  private building: boolean = false;
  private closed: boolean = false;

  constructor(
    private readonly store: ProjectStore,
    private readonly owner: BuilderOwner,
  ) {}

  get hasCaughtUp(): boolean {
    return this.built === this.store.project;
  }

  close(): void {
    this.closed = true;
  }

  /** The debugger takes other code. */
  setDebug(debug: boolean): void {
    this.debug = debug;
    this.built = undefined;
  }

  /** The next `follow` asks again for what the compiler never answered. */
  forgetUnanswered(): void {
    if ([...this.builds.values()].some((build) => build.unanswered)) this.built = undefined;
  }

  async follow(): Promise<void> {
    if (this.building) return;
    this.building = true;
    try {
      while (!this.hasCaughtUp && !this.closed) await this.build();
    } catch (error) {
      reportError(error);
      this.owner.fail();
    } finally {
      this.building = false;
    }
  }

  isBehind(program: string): boolean {
    return this.builds.get(program)?.current === false;
  }

  /** Of the programs that a device runs. */
  runnablePrograms(): CompiledProgram[] {
    const used = new Set(this.store.project.devices.map((device) => device.program));
    return [...used].flatMap((id) => this.builds.get(id)?.runnable ?? []);
  }

  /** The compiler's, and then a run's, which keep their places only in the source that ran. */
  problemsWith(ofRun: readonly Problem[]): Problem[] {
    const compiled = [...this.builds.values()].flatMap((build) => build.problems);
    const running = ofRun.map((problem) => {
      const program = this.store.project.programs.find(({ id }) => id === problem.program);
      const build = program && this.builds.get(program.id);
      const placed = program && isBuildOf(build, program) && build.current;
      return placed ? problem : { ...problem, place: undefined };
    });
    return [...compiled, ...running].map((problem) =>
      withDrawerName(problem, this.builds.get(problem.program ?? "")?.extensions),
    );
  }

  private async build(): Promise<void> {
    const { debug } = this;
    const { project } = this.store;
    const builds = new Map<string, Build>();
    for (const program of project.programs) {
      const extensions = await loadExtensions(project, program);
      const before = this.builds.get(program.id);
      builds.set(program.id, await buildProgram(program, before, debug, extensions));
    }
    this.builds = builds;
    if (debug !== this.debug) return;
    this.built = project;
    if (this.hasCaughtUp && !this.closed) this.owner.caughtUp();
  }
}
