// Which of a pupil's programs runs on which device of the teacher's bench.
import { deviceKind } from "../../runtime/devices";
import { quotedList, UserError, words } from "../../runtime/words";
import type { Program, Project, ProjectDevice } from "../project/project";

/** A device of the teacher's. The name of its `program` is a role for one of the pupil's to fill. */
export type Seat = ProjectDevice & { readonly kind: string };

interface Role {
  readonly name: string;
  readonly kind: string;
  readonly seats: string[];
}

function fits({ device }: Program, kind: string): boolean {
  const familyOf = (id: string): string => deviceKind(id).family ?? id;
  return familyOf(device) === familyOf(kind);
}

const folded = (name: string): string => name.trim().toLowerCase();
const only = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

function rolesOf(seats: readonly Seat[]): Role[] {
  const roles = new Map<string, Role>();
  for (const { id, program: name, kind } of seats) {
    if (!roles.has(name)) roles.set(name, { name, kind, seats: [] });
    roles.get(name)!.seats.push(id);
  }
  return [...roles.values()];
}

/** By the device's id. A device that no program is left for has none. */
export function cast(
  project: Project,
  seats: readonly Seat[],
  checked: ReadonlySet<string>,
): Map<string, Program> {
  const casting = new Casting(project, rolesOf(seats));
  return casting.asOnOwnBench() ?? casting.byRole(checked);
}

class Casting {
  /** What each of the pupil's own devices runs. */
  private readonly own: Map<string, Program>;
  private readonly running: Set<Program>;
  private readonly filled: Map<Role, Program> = new Map();
  private readonly taken: Set<Program> = new Set();

  constructor(
    private readonly project: Project,
    private readonly roles: readonly Role[],
  ) {
    const byId = new Map(project.programs.map((program) => [program.id, program]));
    this.own = new Map(project.devices.map(({ id, program }) => [id, byId.get(program)!]));
    this.running = new Set(this.own.values());
  }

  /** If she has all of the devices herself, she has said what runs where, unless names say otherwise. */
  asOnOwnBench(): Map<string, Program> | undefined {
    const isSettled = (role: Role): boolean => {
      const there = role.seats.map((id) => this.own.get(id));
      const namesake = this.namesake(role);
      const isElsewhere = namesake && this.running.has(namesake) && !there.includes(namesake);
      return !isElsewhere && there.every((program) => program && fits(program, role.kind));
    };
    if (!this.roles.every(isSettled)) return undefined;
    return new Map(this.roles.flatMap(({ seats }) => seats).map((id) => [id, this.own.get(id)!]));
  }

  /** From the surest sign to the weakest. `checked` are the devices that the checks name. */
  byRole(checked: ReadonlySet<string>): Map<string, Program> {
    const titled = this.roles.filter((role) => this.isInTitle(role));
    this.fill((role) => this.leftOver(role, titled));
    this.fill((role) => [this.namesake(role)].find((each) => each && this.running.has(each)));
    this.fill((role) => this.leftOver(role, this.open));
    this.fill((role) => this.namesake(role));
    this.fill((role) => (this.running.size > 1 ? this.onItsDevices(role) : undefined));
    this.fill((role) => this.leftOver(role, this.open));
    const looked = this.open.filter(({ seats }) => seats.some((id) => checked.has(id)));
    this.fill((role) => this.leftOver(role, looked));
    const unclear = this.open.find((role) => this.candidates(role).length > 0);
    if (unclear) throw this.ambiguity(unclear);
    return new Map(
      [...this.filled].flatMap(([{ seats }, program]) => seats.map((id) => [id, program] as const)),
    );
  }

  private get open(): Role[] {
    return this.roles.filter((role) => !this.filled.has(role));
  }

  private fill(choose: (role: Role) => Program | undefined): void {
    for (const role of this.open) {
      const program = choose(role);
      if (!program || this.taken.has(program)) continue;
      this.filled.set(role, program);
      this.taken.add(program);
    }
  }

  /** A lone hex's program is always "main", so the file's name has to say what it is. */
  private isInTitle({ name }: Role): boolean {
    const spaced = (text: string): string => ` ${folded(text).replace(/[^\p{L}\p{N}]+/gu, " ")} `;
    const { programs, name: title } = this.project;
    return only(programs)?.id === "main" && spaced(title).includes(spaced(name));
  }

  private namesake({ name, kind }: Role): Program | undefined {
    const fitting = this.project.programs.filter((program) => fits(program, kind));
    const alike = fitting.filter(({ id }) => folded(id) === folded(name));
    return alike.find(({ id }) => id === name) ?? only(alike);
  }

  /** Those that she runs count before those that she has put aside. */
  private candidates({ kind }: Role): Program[] {
    const free = this.project.programs.filter((each) => fits(each, kind) && !this.taken.has(each));
    const running = free.filter((each) => this.running.has(each));
    return running.length > 0 ? running : free;
  }

  /** The one program that is left, if this is the one role among `rivals` that it fits. */
  private leftOver(role: Role, rivals: readonly Role[]): Program | undefined {
    const program = only(this.candidates(role));
    const wanting = program ? rivals.filter(({ kind }) => fits(program, kind)) : [];
    return only(wanting) === role ? program : undefined;
  }

  private onItsDevices(role: Role): Program | undefined {
    const there = new Set(role.seats.map((id) => this.own.get(id)));
    return only(this.candidates(role).filter((each) => there.has(each)));
  }

  private ambiguity(role: Role): UserError {
    const programs = this.candidates(role);
    const roles = this.open.filter(({ kind }) => fits(programs[0], kind)).map(({ name }) => name);
    const [wanted, given] = [roles, programs.map(({ id }) => id)].map(quotedList);
    return new UserError(
      words(
        "It isn't clear which program to check: the checks are for {wanted}, and this project has {given}. Give a program the name that the checks have for it.",
        { wanted, given },
      ),
    );
  }
}
