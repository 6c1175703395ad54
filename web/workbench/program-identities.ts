import type { Program } from "../../src/project/project";

/**
 * A program's id is its name, which can change, and can pass to another program. What the
 * editor remembers of a program, such as its scrolling, belongs to its identity.
 */
export class ProgramIdentities {
  private programs: readonly Program[] = [];
  private byId: ReadonlyMap<string, object> = new Map();

  constructor(programs: readonly Program[]) {
    this.follow(programs);
  }

  of(id: string): object | undefined {
    return this.byId.get(id);
  }

  idOf(identity: object | undefined): string | undefined {
    return [...this.byId].find(([, each]) => each === identity)?.[0];
  }

  follow(programs: readonly Program[]): void {
    const ids = new Set(programs.map(({ id }) => id));
    const earlierSelf = ({ id, device, source }: Program, index: number): Program | undefined =>
      this.programs.find((old) => old.id === id && old.device === device) ??
      [this.programs.at(index)].find(
        (old) => old && !ids.has(old.id) && old.device === device && old.source === source,
      );
    this.byId = new Map(
      programs.map((program, index) => {
        const old = earlierSelf(program, index);
        return [program.id, old ? this.byId.get(old.id)! : {}];
      }),
    );
    this.programs = programs;
  }
}
