// Puts a pupil's programs on the bench that some checks were made for.
import { deviceKind } from "../../runtime/devices";
import { conditionsOf, type Conditions } from "../../runtime/kernel/conditions";
import { devicesNamedBy } from "../../runtime/kernel/fault-inputs";
import type { Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import type { Start } from "../project/lesson";
import { startOf } from "../project/lesson-start";
import { checkBench } from "../project/check-bench";
import { freeProgramId } from "../project/edits";
import { givenKeys } from "../project/given-packages";
import type { Check, Program, Project } from "../project/project";
import { cast, type Seat } from "./casting";
import { devicesLookedAt } from "./message-pattern";

/** Plain data, and nothing of the teacher's solution. */
export interface CheckedBench extends Conditions {
  readonly devices: Seat[];
  /** What a lesson gives its pupils, which stands in for a program that one of them lacks. */
  readonly start?: readonly Start[];
  /** Those that the start uses. A pupil's own of the same key come first. */
  readonly packages?: Project["packages"];
}

export interface Seated {
  readonly project: Project;
  /** Warnings that the marks can't be understood without. */
  readonly problems: readonly Problem[];
}

export function benchOf(project: Project): CheckedBench {
  const { programs, devices, lesson } = project;
  const kinds = new Map(programs.map(({ id, device }) => [id, device]));
  const given = lesson?.start && givenKeys(project);
  const packages = Object.entries(project.packages ?? {}).filter(([key]) => given?.has(key));
  return {
    devices: devices.map((device) => ({ ...device, kind: kinds.get(device.program)! })),
    ...conditionsOf(project),
    start: lesson?.start?.map(({ program, device, source, uses, files }) => ({
      program,
      device,
      source,
      uses,
      files,
    })),
    ...(packages.length > 0 && { packages: Object.fromEntries(packages) }),
  };
}

/** What a bare source file is taken to be for: it doesn't say, as a sketch does by its calls. */
export function onlyKindOf(bench: CheckedBench | undefined): string | undefined {
  const kinds = new Set(bench?.devices.map(({ kind }) => kind));
  return kinds.size === 1 ? [...kinds][0] : undefined;
}

/**
 * The project with the bench's devices and conditions in place of its own. It keeps its own if the
 * checks can't have been made for this bench. Throws a `UserError` if its programs can't be told apart.
 */
export function onBench(
  project: Project,
  bench: CheckedBench | undefined,
  checks: readonly Check[],
): Seated {
  const named = devicesNamedIn(checks);
  if (!bench || !canTake(bench, named, checks)) return { project, problems: [] };
  const chosen = cast(project, bench.devices, named);
  if (chosen.size === 0) return { project, problems: [forOtherDevices(bench)] };
  const programs = [...project.programs];
  const standIns = new Map<string, Program>();
  const standInFor = ({ program: role, kind }: Seat): Program => {
    if (!standIns.has(role)) {
      const id = freeProgramId({ ...project, programs }, role);
      const { source = "", uses, files } = startOf(bench.start ?? [], role, kind) ?? {};
      programs.push({ id, device: kind, source, ...(uses && { uses }), ...(files && { files }) });
      standIns.set(role, programs.at(-1)!);
    }
    return standIns.get(role)!;
  };
  const devices = bench.devices.map((seat) => {
    const { id, at, turn, heading, wanders, name, label, robot, parts } = seat;
    const program = (chosen.get(id) ?? standInFor(seat)).id;
    return { id, program, at, turn, heading, wanders, name, label, robot, parts };
  });
  const lent = standIns.size > 0 && bench.packages;
  const packages = lent && { packages: { ...lent, ...project.packages } };
  const seated = { ...project, ...packages, programs, devices, ...conditionsOf(bench) };
  checkBench(seated);
  return { project: seated, problems: [...standIns].map(([role, each]) => missing(role, each)) };
}

export function devicesNamedIn(checks: readonly Check[]): Set<string> {
  return new Set(
    checks.flatMap(({ inputs = [], expect = [] }) => [
      ...inputs.flatMap(devicesInInput),
      ...expect.flatMap(devicesLookedAt),
    ]),
  );
}

/** It may be one that can't be read, which the check itself will say. */
function devicesInInput(text: string): string[] {
  const [, device, action = "", ...args] = text.trim().split(/\s+/);
  return device === undefined ? [] : devicesNamedBy({ device, action: action.toLowerCase(), args });
}

function canTake(
  { devices }: CheckedBench,
  named: ReadonlySet<string>,
  checks: readonly Check[],
): boolean {
  const ids = new Set(devices.map(({ id }) => id));
  const compares = checks.some(({ expect }) => expect?.some((each) => each.sameLeds !== undefined));
  return ids.size >= (compares ? 2 : 1) && [...named].every((id) => ids.has(id));
}

function forOtherDevices({ devices }: CheckedBench): Problem {
  const kind = deviceKind(devices[0].kind).name;
  const message = words(
    "The checks were made for another device ({kind}), so this project runs on its own bench.",
    { kind },
  );
  return { severity: "warning", message };
}

function missing(role: string, { source }: Program): Problem {
  const standIn = source ? words("the lesson's start") : words("an empty one");
  const message = words(
    "This project has no program for “{role}”, so {standIn} runs in its place.",
    { role, standIn },
  );
  return { severity: "warning", message };
}
