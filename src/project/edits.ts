// Changes to a project's programs and devices. Each gives a new project that still fits together.
import { deviceKind } from "../../runtime/devices";
import type { Program, Project, ProjectDevice } from "./project";
import { placesFor } from "./shapes";

function firstFree(taken: readonly { id: string }[], idFor: (count: number) => string): string {
  const ids = new Set(taken.map(({ id }) => id));
  let count = 1;
  while (ids.has(idFor(count))) count++;
  return idFor(count);
}

export function freeProgramId({ programs }: Project, base: string): string {
  return firstFree(programs, (count) => (count === 1 ? base : `${base} ${count}`));
}

function freePlace(devices: readonly ProjectDevice[]): ProjectDevice["at"] {
  const taken = new Set(devices.map(({ at }) => at?.join()));
  return placesFor("field", devices.length + 1).find((at) => !taken.has(at.join()));
}

export function addDevice(project: Project, program: string): Project {
  const { devices, programs } = project;
  const { tiled } = deviceKind(programs.find(({ id }) => id === program)!.device);
  const added = {
    id: firstFree(devices, String),
    program,
    ...(tiled && { at: freePlace(devices) }),
  };
  return { ...project, devices: [...devices, added] };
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
  const { programs, devices } = project;
  return {
    ...project,
    programs: programs.map((each) => (each.id === from ? { ...each, id: to } : each)),
    devices: devices.map((each) => (each.program === from ? { ...each, program: to } : each)),
  };
}

/** With the devices that run it. */
export function removeProgram(project: Project, program: string): Project {
  return {
    ...project,
    programs: project.programs.filter(({ id }) => id !== program),
    devices: project.devices.filter((device) => device.program !== program),
  };
}
