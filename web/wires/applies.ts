// When the page offers leads. This is part of the first load; all else here is fetched later.
import { deviceKind } from "../../runtime/devices";
import type { Project } from "../../src/project/project";
import { isPlayOnly } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";

export function hasPins({ programs }: Project): boolean {
  return programs.some(({ device }) => deviceKind(device).terminals);
}

export function mayChangeLeads({ layout }: Workbench): boolean {
  return !isPlayOnly && !layout.playing;
}

/** It has leads, or a program that could do with one. */
export function wantsLeads({ wires, programs }: Project): boolean {
  return (
    !!wires?.length ||
    programs.some(
      ({ device, source }) => deviceKind(device).terminals && /\bpins\.|Pin\.[PC]\d/.test(source),
    )
  );
}
