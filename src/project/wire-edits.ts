// Changes to a project's wires. Each gives the very same project where there is nothing to change.
import type { Wire } from "../../runtime/kernel/conditions";
import { formatEnd, parseEnd } from "../../runtime/world/wires";
import type { Project } from "./project";

/** Whichever way round, and in whatever letter case, their pins are written. */
function isSameWire(a: Wire, b: Wire): boolean {
  const [ours, theirs] = [a, b].map((wire) =>
    wire.flatMap((end) => parseEnd(end) ?? []).map(formatEnd),
  );
  return ours.length === 2 && ours.every((end) => theirs.includes(end));
}

export function hasWire({ wires = [] }: Project, wire: Wire): boolean {
  return wires.some((each) => isSameWire(each, wire));
}

export function addWire(project: Project, wire: Wire): Project {
  return hasWire(project, wire) ? project : { ...project, wires: [...(project.wires ?? []), wire] };
}

export function removeWire(project: Project, wire: Wire): Project {
  if (!hasWire(project, wire)) return project;
  const left = project.wires!.filter((each) => !isSameWire(each, wire));
  return { ...project, wires: left.length > 0 ? left : undefined };
}

/** It keeps its place in the list, and so its colour. */
export function moveWire(project: Project, wire: Wire, moved: Wire): Project {
  if (hasWire(project, moved) || !hasWire(project, wire)) return project;
  const wires = project.wires!.map((each) => (isSameWire(each, wire) ? moved : each));
  return { ...project, wires };
}
