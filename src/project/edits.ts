// Changes to a project's programs and devices. Each gives a new project that still fits together.
import { deviceKind } from "../../runtime/devices";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Faults } from "../../runtime/kernel/faults";
import { fitsRobots } from "../../runtime/world/robot-models";
import type { Spot } from "../../runtime/world/spots";
import { objectionToWire } from "../../runtime/world/wires";
import { kindsIn } from "./device-kinds";
import {
  isInHall,
  isOnFloor,
  keepingSeats,
  spotAmong,
  spotsOf,
  standersOf,
  tilesOf,
} from "./floor-places";
import type { Check, Program, Project, ProjectDevice } from "./project";
import { placesFor } from "./shapes";
import { without } from "./stored-bench";

function firstFree(taken: readonly { id: string }[], idFor: (count: number) => string): string {
  const ids = new Set(taken.map(({ id }) => id));
  let count = 1;
  while (ids.has(idFor(count))) count++;
  return idFor(count);
}

export function freeProgramId({ programs }: Project, base: string): string {
  return firstFree(programs, (count) => (count === 1 ? base : `${base} ${count}`));
}

export function freeCheckName(
  { checks = [] }: Project,
  nameFor: (count: number) => string,
): string {
  return firstFree(
    checks.map(({ name }) => ({ id: name })),
    nameFor,
  );
}

function kindRunning({ programs }: Project, program: string): DeviceKind {
  return deviceKind(programs.find(({ id }) => id === program)!.device);
}

function freeCell(project: Project): ProjectDevice["at"] {
  const taken = new Set(tilesOf(project).map(({ at }) => at?.join()));
  return placesFor("field", taken.size + 1).find((at) => !taken.has(at.join()));
}

/** None while all lie on the desk, which has a seat for one more. */
function freeSpot(project: Project): Spot | undefined {
  if (!standersOf(project).some(({ at }) => at)) return undefined;
  const size = project.floor?.size;
  const isAllowed = (spot: Spot): boolean => (size ? isInHall(spot, size) : isOnFloor(spot));
  return spotAmong([...spotsOf(project).values()], isAllowed);
}

function freePlace(project: Project, program: string): Pick<ProjectDevice, "at"> {
  const at = kindRunning(project, program).tiled ? freeCell(project) : freeSpot(project);
  return at ? { at } : {};
}

export function addDevice(project: Project, program: string): Project {
  const { at } = freePlace(project, program);
  return { ...project, devices: withNewDevices(project.devices, [at], program) };
}

/** One at each place. They take the lowest numbers that no device has. */
export function withNewDevices(
  devices: readonly ProjectDevice[],
  places: readonly ProjectDevice["at"][],
  program: string,
): ProjectDevice[] {
  const used = new Set(devices.map(({ id }) => id));
  let number = 0;
  const added = places.map((at) => {
    while (used.has(String(++number)));
    return { id: String(number), program, ...(at && { at }) };
  });
  return [...devices, ...added];
}

function withEach(
  project: Project,
  ids: ReadonlySet<string>,
  change: (device: ProjectDevice) => ProjectDevice,
): Project {
  const devices = project.devices.map((device) => (ids.has(device.id) ? change(device) : device));
  return { ...project, devices };
}

/** The device without these keys. */
/** An empty name takes theirs away. */
export function withName(project: Project, ids: ReadonlySet<string>, name: string): Project {
  return withEach(project, ids, (device) =>
    name ? { ...device, name } : without(device, ["name"]),
  );
}

export function withWandering(
  project: Project,
  ids: ReadonlySet<string>,
  wanders: boolean,
): Project {
  return withEach(project, ids, (device) =>
    wanders ? { ...device, wanders } : without(device, ["wanders"]),
  );
}

/** A cell is no place on the floor, so one that becomes a tile or stops being one is placed anew. */
export function giveProgram(project: Project, ids: ReadonlySet<string>, program: string): Project {
  const strangers = kindRunning(project, program).tiled ? standersOf(project) : tilesOf(project);
  const movers = new Set(strangers.filter(({ id }) => ids.has(id)));
  const others = project.devices.filter((device) => !movers.has(device));
  let placed: Project = { ...project, devices: keepingSeats(project, others) };
  for (const mover of movers) {
    const bare = without(mover, ["at", "turn", "heading", "wanders"]);
    const devices = [...placed.devices, { ...bare, program, ...freePlace(placed, program) }];
    placed = { ...placed, devices };
  }
  const byId = new Map(placed.devices.map((device) => [device.id, device]));
  const inOrder = { ...project, devices: project.devices.map(({ id }) => byId.get(id)!) };
  const lost = fitsRobots(kindRunning(project, program)) ? [] : ["robot"];
  const given = withEach(inOrder, ids, (device) => ({ ...without(device, lost), program }));
  return withDevices(project, given.devices);
}

/** The others stay where they are. But the last two on a desk just close up, and stay without places. */
export function removeDevices(project: Project, ids: ReadonlySet<string>): Project {
  const left = project.devices.filter(({ id }) => !ids.has(id));
  const areFew = standersOf({ ...project, devices: left }).length <= 2;
  return withDevices(project, areFew ? left : keepingSeats(project, left));
}

/** With one device to run it. */
export function addProgram(project: Project, program: Program): Project {
  return addDevice({ ...project, programs: [...project.programs, program] }, program.id);
}

export function replaceProgram(project: Project, program: Program): Project {
  const programs = project.programs.map((each) => (each.id === program.id ? program : each));
  return { ...project, programs };
}

export function renameProgram(project: Project, from: string, to: string): Project {
  const { programs, devices, lesson } = project;
  const follow = <T extends { readonly program?: string }>(each: T): T =>
    each.program === from ? { ...each, program: to } : each;
  // A removed program may have left its start under the new name.
  const start = lesson?.start?.filter(({ program }) => from === to || program !== to).map(follow);
  return {
    ...project,
    ...(lesson && {
      lesson: { ...lesson, steps: lesson.steps.map(follow), start },
    }),
    programs: programs.map((each) => (each.id === from ? { ...each, id: to } : each)),
    devices: devices.map(follow),
  };
}

/** A project with nothing wrong has no `faults` at all. */
export function withFaults(project: Project, change: Faults): Project {
  const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : !!value);
  const kept = Object.entries({ ...project.faults, ...change }).filter(([, value]) => isSet(value));
  return { ...project, faults: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

function withoutLooseWires(project: Project): Project {
  const { wires, ...unwired } = project;
  if (!wires) return project;
  const kindOf = kindsIn(project);
  const kept = wires.filter((wire) => !objectionToWire(wire, kindOf));
  if (kept.length === wires.length) return project;
  return kept.length > 0 ? { ...project, wires: kept } : unwired;
}

/** A device's wires and faults go with it, or the next device to get its id would have them. */
export function withDevices(project: Project, devices: readonly ProjectDevice[]): Project {
  const { faults } = project;
  const wired = withoutLooseWires({ ...project, devices });
  if (!faults) return wired;
  const ids = new Set(devices.map(({ id }) => id));
  const stays = (id: string): boolean => ids.has(id);
  return withFaults(wired, {
    switchedOff: faults.switchedOff?.filter(stays),
    outOfRange: faults.outOfRange?.filter(stays),
    deadLinks: faults.deadLinks?.filter((link) => link.every(stays)),
    oneWayLinks: faults.oneWayLinks?.filter((link) => link.every(stays)),
  });
}

/** With the devices that run it. */
export function removeProgram(project: Project, program: string): Project {
  const runners = project.devices.filter((device) => device.program === program);
  return {
    ...removeDevices(project, new Set(runners.map(({ id }) => id))),
    programs: project.programs.filter(({ id }) => id !== program),
  };
}

/** Adds a check, or puts it in the place of an earlier one, whose lesson steps then follow it. */
export function keepCheck(project: Project, check: Check, earlier?: Check): Project {
  const { checks = [], lesson } = project;
  if (!earlier || !checks.includes(earlier)) return { ...project, checks: [...checks, check] };
  const steps = lesson?.steps.map((step) =>
    step.check === earlier.name ? { ...step, check: check.name } : step,
  );
  return {
    ...project,
    checks: checks.with(checks.indexOf(earlier), check),
    ...(lesson && steps && { lesson: { ...lesson, steps } }),
  };
}
